//! The core as a WebAssembly module.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::{PACKAGE, WORK};
use crate::{cache, root, std_source, step};

const TARGET: &str = "wasm32-unknown-unknown";

/// Returns the folder of the module and of the JavaScript that calls it.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    step("Web: the core as WebAssembly");
    cargo(sh, "rustc")?.args(["--crate-type", "cdylib"]).run()?;
    let work = root().join(WORK);
    let (module, glue) = (work.join(TARGET).join("web/baghchal_web.wasm"), work.join("glue"));
    cmd!(sh, "cargo run --locked --quiet --package baghchal-web-bindgen --features generator")
        .env("CARGO_TARGET_DIR", work.join("bindgen"))
        .args([&module, &glue])
        .run()?;
    Ok(glue)
}

/// The workspace's lints pass over what is compiled only for browsers.
pub fn lint(sh: &Shell) -> Result<()> {
    step("Web: the module's lints");
    Ok(cargo(sh, "clippy")?.args(["--", "-D", "warnings"]).run()?)
}

/// Uses rustup's standard library where that is installed or there is no other, and else builds one.
fn cargo<'a>(sh: &'a Shell, command: &str) -> Result<Cmd<'a>> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?;
    let cargo = if Path::new(&libraries).exists() {
        cmd!(sh, "cargo {command}")
    } else if cache::has_conda() {
        std_source::cargo(sh)?.args([command, "-Zbuild-std=std,panic_abort"])
    } else {
        cmd!(sh, "rustup target add {TARGET}").run()?;
        cmd!(sh, "cargo {command}")
    };
    Ok(cargo
        .args(["--locked", "--package", PACKAGE, "--lib", "--profile", "web", "--target", TARGET])
        .env("CARGO_TARGET_DIR", root().join(WORK)))
}
