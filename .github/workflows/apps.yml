# Builds both apps with their makers' own tools, and plays each on a virtual device.
name: Apps

on:
  push:
    branches: [main]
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
    runs-on: macos-15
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
      - uses: actions/upload-artifact@v4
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
      - name: Build with the SDK and the NDK
        run: cargo xtask android
      - name: Let the emulator use hardware virtualisation
        run: sudo chmod a+rw /dev/kvm
      - name: Launch and play on an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          script: android/gradlew -p android :app:connectedDebugAndroidTest
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: android-ui-tests
          path: android/app/build/reports/androidTests
