#!/usr/bin/env bash
# Installs an APK on the attached English emulator, and fails unless its home screen appears.
set -euo pipefail

adb install "$1"
# The debug build has another signature, so it could not be installed over this one.
trap 'adb uninstall app.baghchal' EXIT
adb shell am start -W -n app.baghchal/.MainActivity
for _ in {1..30}; do
  # These words come from the Rust library, through the shrunk bindings.
  screen=$(adb exec-out uiautomator dump /dev/tty || true)
  if [[ $screen == *"Play the computer"* ]]; then exit 0; fi
  sleep 2
done
adb logcat -d -s AndroidRuntime DEBUG baghchal
echo "The home screen of $1 did not appear." >&2
exit 1
