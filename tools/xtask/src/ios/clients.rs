//! Other people's Swift: the example of the docs, and the programs written against each release.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell};

use super::{Toolchain, files, package};
use crate::bindings::{self, LIBRARY};
use crate::step;

/// Compiles and runs them, with the bindings that the package's build has left in `built`.
pub fn run(sh: &Shell, swift: &Toolchain, built: &Path) -> Result<()> {
    step("Swift: the example, and programs written against each release");
    let example =
        compile(sh, swift, built, "example", &["bindings/examples/example.swift".into()])?;
    let (printed, expected) = (example.read()?, sh.read_file("bindings/examples/output.txt")?);
    ensure!(printed.lines().eq(expected.lines()), "the example printed:\n{printed}");

    let client =
        compile(sh, swift, built, "client", &files(sh, "tests/clients/v1/swift", "swift")?)?;
    let saves = built.join("client-saves");
    sh.remove_path(&saves)?;
    Ok(client.arg(saves).run()?)
}

/// Returns the command that runs the program.
fn compile<'a>(
    sh: &'a Shell,
    swift: &Toolchain,
    built: &Path,
    name: &str,
    sources: &[PathBuf],
) -> Result<Cmd<'a>> {
    let (program, rust) = (built.join(name), bindings::cargo_target_dir(sh).join("debug"));
    swift
        .command(sh, "swiftc")
        .args(["-swift-version", "6", "-I", package::HEADERS, "-I"])
        .arg(built.join("Modules"))
        .args(sources)
        .args(files(sh, built.join("BaghchalCore.build"), "o")?)
        .args([format!("-L{}", rust.display()), format!("-l{LIBRARY}")])
        .args(["-Xlinker", "-rpath", "-Xlinker"])
        .arg(&rust)
        .arg("-o")
        .arg(&program)
        .run()?;
    Ok(swift.command(sh, &program.to_string_lossy()))
}
