//! The bindings built for this computer, and the Kotlin and Swift that are generated from them.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{root, step};

pub const PACKAGE: &str = "baghchal-bindings";
pub const LIBRARY: &str = "baghchal_ffi";

/// Writes the bindings for `language` (`kotlin` or `swift`) to `out`, and returns the shared library
/// that they call on this computer.
pub fn generate(sh: &Shell, language: &str, out: &Path) -> Result<PathBuf> {
    step(&format!("Bindings: {language}"));
    // With the whole workspace and its examples, Cargo picks the features that `cargo test` has built.
    cmd!(sh, "cargo build --locked --workspace --lib --examples --bin uniffi-bindgen").run()?;
    let built = cargo_target_dir(sh).join("debug");
    let library = built.join(format!("{DLL_PREFIX}{LIBRARY}{DLL_SUFFIX}"));
    let bindgen = built.join(format!("uniffi-bindgen{EXE_SUFFIX}"));
    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    cmd!(sh, "{bindgen} generate {library} --no-format --language {language} --out-dir {out}")
        .run()?;
    Ok(library)
}

/// Where Cargo leaves what it builds.
pub fn cargo_target_dir(sh: &Shell) -> PathBuf {
    root().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}
