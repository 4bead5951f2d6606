//! What the tests need beyond Rust: two browsers, fonts and the linters.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::system::{self, Program};

const PROGRAMS: [Program; 3] = [
    ("chromium", &["chromium", "fonts-noto-core"]),
    ("WebKitWebDriver", &["webkit2gtk-driver"]),
    ("Xvfb", &["xvfb"]),
];

pub fn install(sh: &Shell) -> Result<()> {
    let is_named = |program: &str| program == "chromium" && sh.var_os("CHROMIUM").is_some();
    let needed: Vec<Program> = PROGRAMS.into_iter().filter(|(it, _)| !is_named(it)).collect();
    system::require(sh, "the browser tests", &needed)?;
    which::which("npm").context("the browser tests need Node.js 20 or later, with npm")?;
    let _web = sh.push_dir("web");
    Ok(cmd!(sh, "npm ci --prefer-offline --no-audit --no-fund").run()?)
}
