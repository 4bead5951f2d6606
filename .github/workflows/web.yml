# Tests the browser app, and on request publishes it to GitHub Pages. See docs/publishing.md.
name: Web

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish to GitHub Pages
        type: boolean
        default: true

permissions:
  contents: read

concurrency:
  group: web-${{ github.ref }}

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb fonts-noto-core
      - run: cargo xtask test web

  publish:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - id: pages
        uses: actions/configure-pages@v6
      - run: cargo xtask web --build
        env:
          BAGHCHAL_SITE: ${{ steps.pages.outputs.base_url }}/
          BAGHCHAL_CERTIFICATES: ${{ vars.BAGHCHAL_CERTIFICATES }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web
          # For .well-known.
          include-hidden-files: true
      - id: deployment
        uses: actions/deploy-pages@v5
