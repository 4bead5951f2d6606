//! The Swift package in `ios/Kit`: the generated bindings, and all of the shell that is not a view.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;

use super::{Toolchain, files};
use crate::{bindings, step};

pub const HEADERS: &str = "ios/Kit/Generated/Headers";
const SOURCES: &str = "ios/Kit/Generated/Swift";

/// Puts the bindings where `Package.swift` expects them, and returns the library for this computer.
pub fn generate(sh: &Shell) -> Result<PathBuf> {
    let raw = bindings::cargo_target_dir(sh).join("swift/bindings");
    let library = bindings::generate(sh, "swift", &raw)?;
    for source in files(sh, &raw, "swift")? {
        update(sh, &Path::new(SOURCES).join(name(&source)?), &sh.read_file(&source)?)?;
    }
    // A library has one module map, under this name, however many crates it holds.
    let mut map = String::new();
    for header in files(sh, &raw, "h")? {
        let file = name(&header)?;
        update(sh, &Path::new(HEADERS).join(file), &sh.read_file(&header)?)?;
        let module = file.trim_end_matches(".h");
        writeln!(map, "module {module} {{\n    header \"{file}\"\n    export *\n}}")?;
    }
    update(sh, &Path::new(HEADERS).join("module.modulemap"), &map)?;
    Ok(library)
}

/// Builds and tests the package, and returns the folder of what was built.
pub fn test(sh: &Shell, swift: &Toolchain) -> Result<PathBuf> {
    let library = generate(sh)?;
    step("Swift: tests against the Rust library");
    let scratch = bindings::cargo_target_dir(sh).join("swift/build");
    swift
        .command(sh, "swift")
        .args(["test", "--package-path", "ios/Kit", "-Xswiftc", "-warnings-as-errors"])
        .arg("--scratch-path")
        .arg(&scratch)
        .env("BAGHCHAL_HOST_LIBRARY", library.parent().context("the library has no folder")?)
        .run()?;
    Ok(scratch.join("debug"))
}

/// Leaves an unchanged file alone, so that Swift does not compile it again.
fn update(sh: &Shell, path: &Path, text: &str) -> Result<()> {
    if !sh.read_file(path).is_ok_and(|old| old == text) {
        sh.write_file(path, text)?;
    }
    Ok(())
}

fn name(path: &Path) -> Result<&str> {
    path.file_name().and_then(|name| name.to_str()).context("a generated file has no plain name")
}
