//! The build on a Mac, with Apple's own tools.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::package::{self, HEADERS};
use crate::bindings::{self, LIBRARY, PACKAGE};
use crate::step;

pub const DEVICE: &str = "aarch64-apple-ios";
const SIMULATORS: [&str; 2] = ["aarch64-apple-ios-sim", "x86_64-apple-ios"];
const PROJECT: &str = "ios/Baghchal.xcodeproj";
const XCFRAMEWORK: &str = "ios/Kit/Generated/BaghchalRust.xcframework";
const NEEDS: &str = "building the iOS app needs a Mac with Xcode 26 or later and its iOS SDK";

/// Makes the XCFramework and the bindings, which are all that the Xcode project lacks.
pub fn build(sh: &Shell) -> Result<()> {
    ensure!(cfg!(target_os = "macos"), "{NEEDS}; `cargo xtask test ios` runs without one");
    cmd!(sh, "xcrun --sdk iphoneos --show-sdk-version").run().with_context(|| {
        format!("{NEEDS}; choose it with `sudo xcode-select --switch /Applications/Xcode.app`")
    })?;
    cmd!(sh, "rustup target add {DEVICE} {SIMULATORS...}").run()?;
    package::generate(sh)?;

    let device = static_library(sh, DEVICE)?;
    let halves = SIMULATORS.map(|target| static_library(sh, target));
    let halves = halves.into_iter().collect::<Result<Vec<_>>>()?;

    step("iOS: XCFramework");
    let simulator = sh.create_dir(bindings::cargo_target_dir(sh).join("ios-simulator"))?;
    let simulator = simulator.join(format!("lib{LIBRARY}.a"));
    cmd!(sh, "lipo -create {halves...} -output {simulator}").run()?;
    sh.remove_path(XCFRAMEWORK)?;
    cmd!(
        sh,
        "xcodebuild -create-xcframework -library {device} -headers {HEADERS}
            -library {simulator} -headers {HEADERS} -output {XCFRAMEWORK}"
    )
    .run()?;
    eprintln!("\nOpen {PROJECT}, and choose your team under Signing & Capabilities.");
    Ok(())
}

/// Compiles the app and its UI test for the simulator.
pub fn compile_app(sh: &Shell) -> Result<()> {
    build(sh)?;
    step("iOS: the app, in Xcode");
    let derived = bindings::cargo_target_dir(sh).join("xcode");
    cmd!(
        sh,
        "xcodebuild build-for-testing -quiet -project {PROJECT} -scheme Baghchal
            -destination 'generic/platform=iOS Simulator' -derivedDataPath {derived}"
    )
    .run()?;
    Ok(())
}

fn static_library(sh: &Shell, target: &str) -> Result<PathBuf> {
    step(&format!("Rust: library for {target}"));
    cmd!(
        sh,
        "cargo rustc --locked --profile phone --package {PACKAGE} --features oslog
            --lib --crate-type staticlib --target {target}"
    )
    .env("IPHONEOS_DEPLOYMENT_TARGET", "17.0")
    .run()?;
    Ok(bindings::cargo_target_dir(sh).join(target).join(format!("phone/lib{LIBRARY}.a")))
}
