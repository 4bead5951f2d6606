//! What stands in for Xcode's build on a computer that is not a Mac.

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use super::xcode::DEVICE;
use super::{Toolchain, files, package};
use crate::{bindings, std_source, step};

/// Checks the views and the UI test against `ios/Signatures` and the package's real `modules`.
pub fn check_views(sh: &Shell, swift: &Toolchain, modules: &Path) -> Result<()> {
    step("Swift: views, against declarations of Apple's frameworks");
    let cache = bindings::cargo_target_dir(sh).join("swift/signatures");
    // Data races are found only after type checking, on the way to SIL.
    let compiler = || {
        swift
            .command(sh, "swiftc")
            .args(["-emit-sil", "-wmo", "-parse-as-library", "-o", "/dev/null"])
            .args(["-swift-version", "6", "-warnings-as-errors", "-module-name", "Baghchal"])
            .args(["-I", "ios/Signatures", "-I", package::HEADERS, "-I"])
            .arg(modules)
            .arg("-module-cache-path")
            .arg(&cache)
    };
    compiler().args(files(sh, "ios/App", "swift")?).run()?;
    // Apple's XCTest brings this module along.
    let automation = ["-Xfrontend", "-import-module", "-Xfrontend", "XCUIAutomation"];
    Ok(compiler().args(automation).args(files(sh, "ios/UITests", "swift")?).run()?)
}

pub fn check_library(sh: &Shell) -> Result<()> {
    step(&format!("Rust: check for {DEVICE}"));
    Ok(std_source::cargo(sh)?
        .args(["check", "--locked", "-Zbuild-std", "--profile", "phone", "--target", DEVICE])
        .args(["--package", bindings::PACKAGE])
        .env("CARGO_TARGET_DIR", std_source::phones_target_dir(sh))
        .run()?)
}
