//! The Rust library, built for each kind of processor that Android runs on.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::abi::{ABIS, Abi, linker_options, with_rustflags};
use super::{OUT, installed, without_ndk};
use crate::bindings::{LIBRARY, PACKAGE};
use crate::{std_source, step};

/// Leaves the libraries where the Gradle build looks for them.
pub fn build(sh: &Shell) -> Result<()> {
    let ndk = installed::ndk();
    let target_dir = std_source::phones_target_dir(sh);
    let file = format!("lib{LIBRARY}.so");
    for abi in &ABIS {
        let cargo = match &ndk {
            Some(ndk) => cargo_with_ndk(sh, ndk, abi)?,
            None => without_ndk::cargo(sh, abi)?,
        };
        step(&format!("Android: Rust for {}", abi.name));
        cargo
            .args(["--locked", "--package", PACKAGE, "--lib", "--crate-type", "cdylib"])
            .args(["--profile", "phone", "--target", abi.target])
            .env("CARGO_TARGET_DIR", &target_dir)
            .run()?;
        let folder = sh.create_dir(Path::new(OUT).join("jniLibs").join(abi.name))?;
        sh.copy_file(target_dir.join(abi.target).join("phone").join(&file), folder)?;
    }
    Ok(())
}

fn cargo_with_ndk<'a>(sh: &'a Shell, ndk: &Path, abi: &Abi) -> Result<Cmd<'a>> {
    let Abi { target, clang_target, .. } = abi;
    let tools = installed::subfolders(&ndk.join("toolchains/llvm/prebuilt"))
        .next()
        .with_context(|| format!("{} is not an NDK", ndk.display()))?;
    cmd!(sh, "rustup target add {target}").run()?;
    let mut flags = vec![
        format!("-Clinker={}", tools.join("bin/clang").display()),
        format!("-Clink-arg=--target={clang_target}"),
    ];
    flags.extend(linker_options().map(|option| format!("-Clink-arg=-Wl,{option}")));
    Ok(with_rustflags(cmd!(sh, "cargo rustc"), &flags))
}
