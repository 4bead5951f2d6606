//! The Swift of the manual.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::Shell;

use super::{Toolchain, files, package};
use crate::bindings::{self, LIBRARY};
use crate::step;

/// Compiles and runs it, with the bindings that the package's build has left in `built`.
pub fn run(sh: &Shell, swift: &Toolchain, built: &Path) -> Result<()> {
    step("Swift: the example");
    let (program, rust) = (built.join("example"), bindings::cargo_target_dir(sh).join("debug"));
    swift
        .command(sh, "swiftc")
        .args(["-swift-version", "6", "-I", package::HEADERS, "-I"])
        .arg(built.join("Modules"))
        .arg("bindings/examples/example.swift")
        .args(files(sh, built.join("BaghchalCore.build"), "o")?)
        .args([format!("-L{}", rust.display()), format!("-l{LIBRARY}")])
        .args(["-Xlinker", "-rpath", "-Xlinker"])
        .arg(&rust)
        .arg("-o")
        .arg(&program)
        .run()?;
    let printed = swift.command(sh, &program.to_string_lossy()).read()?;
    let expected = sh.read_file("bindings/examples/output.txt")?;
    ensure!(printed.lines().eq(expected.lines()), "the example printed:\n{printed}");
    Ok(())
}
