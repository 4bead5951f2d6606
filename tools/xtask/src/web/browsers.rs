//! What the tests need beyond Rust: two browsers, fonts and the linters.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::system::{self, Program};

/// Chromium without its windows, which tests in half the time.
const CHROMIUM: &str = "chromium-headless-shell";
const PROGRAMS: [Program; 3] = [
    (CHROMIUM, &[CHROMIUM, "fonts-noto-core"]),
    ("WebKitWebDriver", &["webkit2gtk-driver"]),
    ("Xvfb", &["xvfb"]),
];

pub fn system_programs(sh: &Shell) -> Vec<Program> {
    let is_named = |program: &str| program == CHROMIUM && sh.var_os("CHROMIUM").is_some();
    PROGRAMS.into_iter().filter(|(program, _)| !is_named(program)).collect()
}

pub fn install(sh: &Shell) -> Result<()> {
    system::require(sh, &system_programs(sh))?;
    which::which("npm").context("the browser tests need Node.js 20 or later, with npm")?;
    let _web = sh.push_dir("web");
    Ok(cmd!(sh, "npm ci --prefer-offline --no-audit --no-fund").run()?)
}
