# Builds both apps with their makers' own tools, and plays each on a virtual device.
# A tag such as v1.2.3 also publishes the APK.
name: Apps

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: apps-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  ios:
    # Its default Xcode has the iOS 26 SDK, which App Store Connect requires.
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: brew install actionlint
      - name: Test the Swift package, and build the XCFramework and the app
        run: cargo xtask test ios
      - name: Build for a device
        run: >-
          xcodebuild build -quiet -project ios/Baghchal.xcodeproj -scheme Baghchal
          -configuration Release -destination 'generic/platform=iOS' CODE_SIGNING_ALLOWED=NO
      - name: Launch and play on an iPhone and an iPad
        run: |
          sdk=$(xcrun --sdk iphonesimulator --show-sdk-version)
          for kind in iPhone iPad; do
            device=$(xcrun simctl list devices available --json |
              jq -er --arg runtime "iOS-${sdk//./-}" --arg kind "$kind" '
                [.devices | to_entries[] | select(.key | endswith($runtime)) | .value[]
                  | select(.name | startswith($kind))][0].udid')
            xcodebuild test -project ios/Baghchal.xcodeproj -scheme Baghchal \
              -destination "id=$device" -derivedDataPath target/xcode \
              -resultBundlePath "target/ui-tests/$kind.xcresult"
          done
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: ios-ui-tests
          path: target/ui-tests

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Free the disk space that the emulator needs
        run: sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
      - name: Build with the SDK, the NDK and the publisher's key
        if: github.ref_type == 'tag'
        env:
          BAGHCHAL_SITE: ${{ vars.BAGHCHAL_SITE }}
          KEYSTORE_BASE64: ${{ secrets.BAGHCHAL_KEYSTORE_BASE64 }}
          BAGHCHAL_KEYSTORE: ${{ runner.temp }}/release.p12
          BAGHCHAL_KEYSTORE_PASSWORD: ${{ secrets.BAGHCHAL_KEYSTORE_PASSWORD }}
          BAGHCHAL_KEY_ALIAS: ${{ secrets.BAGHCHAL_KEY_ALIAS }}
        run: |
          grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml ||
            { echo "::error::$GITHUB_REF_NAME is not the version in Cargo.toml"; exit 1; }
          : "${BAGHCHAL_SITE:?set the variable that docs/publishing.md names}"
          trap 'rm -f "$BAGHCHAL_KEYSTORE"' EXIT
          base64 --decode <<<"${KEYSTORE_BASE64:?set the secrets that docs/publishing.md names}" >"$BAGHCHAL_KEYSTORE"
          cargo xtask android
      - name: Build with the SDK, the NDK and a development key
        if: github.ref_type != 'tag'
        run: cargo xtask android
      - name: Let the emulator use hardware virtualisation
        run: sudo chmod a+rw /dev/kvm
      - name: Launch the release APK on an emulator, and play the debug build
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          script: |
            .github/launch-apk.sh target/android/baghchal.apk
            android/gradlew -p android :app:connectedDebugAndroidTest
      - uses: actions/upload-artifact@v7
        with:
          name: apk
          path: target/android/baghchal.apk
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: android-ui-tests
          path: android/app/build/reports/androidTests

  # Publishes the very file that the emulator launched.
  release:
    if: github.ref_type == 'tag'
    needs: android
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: apk
      - run: gh release create "$GITHUB_REF_NAME" baghchal.apk --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
