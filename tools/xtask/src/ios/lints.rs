//! Checks that read files and compile nothing.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::Toolchain;
use crate::cache::{self, CondaPackage};
use crate::step;

const ACTIONLINT: CondaPackage = CondaPackage {
    build: "actionlint=1.7.12=h8bc977c_0",
    sha256: "1fff5ee0d83045ef90104ca83f52b4c44feb4ab2036fc7903fe9733f50721209",
};

pub fn swift(sh: &Shell, swift: &Toolchain) -> Result<()> {
    step("Swift: format");
    let sources = ["App", "UITests", "Kit/Package.swift", "Kit/Sources", "Kit/Tests"];
    let lint = swift.command(sh, "swift").args(["format", "lint", "--strict", "--recursive"]);
    Ok(lint.args(sources.map(|source| format!("ios/{source}"))).run()?)
}

pub fn property_lists(sh: &Shell, swift: &Toolchain) -> Result<()> {
    step("iOS: property lists");
    let mut lists = vec![
        PathBuf::from("ios/Info.plist"),
        PathBuf::from("ios/App/PrivacyInfo.xcprivacy"),
        PathBuf::from("ios/Baghchal.xcodeproj/project.pbxproj"),
    ];
    lists.extend(super::files(sh, "ios/App", "lproj")?.iter().map(|l| l.join("InfoPlist.strings")));
    // On Linux, plutil needs the dashes, and reports success whatever it finds.
    let report = swift.command(sh, "plutil").args(["-lint", "--"]).args(&lists).read()?;
    let sound = report.lines().filter(|line| line.ends_with(": OK")).count();
    ensure!(sound == lists.len(), "a property list is malformed:\n{report}");
    Ok(())
}

pub fn workflows(sh: &Shell) -> Result<()> {
    step("GitHub Actions: lint");
    let actionlint = match which::which("actionlint") {
        Ok(own) => own,
        Err(_) => {
            ensure!(cache::has_conda(), "put actionlint on the PATH (`brew install actionlint`)");
            cache::conda(sh, "actionlint-1.7.12", &[ACTIONLINT])?.join("bin/actionlint")
        }
    };
    let workflows = super::files(sh, ".github/workflows", "yml")?;
    Ok(cmd!(sh, "{actionlint} {workflows...}").run()?)
}
