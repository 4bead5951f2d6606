//! What the tests need beyond Rust: two browsers, fonts and the linters.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::step;

/// Each program, with the Debian packages that bring it.
const PROGRAMS: [(&str, &[&str]); 3] = [
    ("chromium", &["chromium", "fonts-noto-core"]),
    ("WebKitWebDriver", &["webkit2gtk-driver"]),
    ("Xvfb", &["xvfb"]),
];

pub fn install(sh: &Shell) -> Result<()> {
    let missing: Vec<&str> = (PROGRAMS.iter())
        .filter(|(program, _)| which::which(program).is_err())
        .filter(|(program, _)| *program != "chromium" || sh.var_os("CHROMIUM").is_none())
        .flat_map(|(_, packages)| packages.iter().copied())
        .collect();
    if !missing.is_empty() {
        let can_install = which::which("apt-get").is_ok() && cmd!(sh, "id -u").read()? == "0";
        ensure!(
            can_install,
            "the browser tests need these. On Debian: sudo apt-get install {}",
            missing.join(" ")
        );
        step("Web: installing the browsers");
        cmd!(sh, "apt-get update --quiet").run()?;
        cmd!(sh, "apt-get install --quiet --yes --no-install-recommends {missing...}")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    which::which("npm").context("the browser tests need Node.js 20 or later, with npm")?;
    let _web = sh.push_dir("web");
    Ok(cmd!(sh, "npm ci --prefer-offline --no-audit --no-fund").run()?)
}
