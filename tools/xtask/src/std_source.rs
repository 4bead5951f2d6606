//! A compiler that can build its own standard library, for a target that rustup cannot supply.

use std::path::PathBuf;
use std::{env, iter};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::bindings::cargo_target_dir;
use crate::cache::{self, CondaPackage};

const RUST: [CondaPackage; 3] = [
    CondaPackage {
        build: "rust=1.95.0=h53717f1_1",
        sha256: "0f7965acec00e5b35d7b4748ea0da57249ab3db2177d13eb87909c0a142148b5",
    },
    CondaPackage {
        build: "rust-src=1.95.0=unix_1",
        sha256: "a7b1e29ef7ed01394b4df8a74dc26a75b51107cad1a9a3140b784ae12e78c97e",
    },
    CondaPackage {
        build: "rust-std-x86_64-unknown-linux-gnu=1.95.0=h2c6d0dc_1",
        sha256: "5d2e2b38a6d2a7653afc93706da04a5a14a6de9834cd34c0a2f4d7af619a3bc6",
    },
];

/// A `cargo` that takes `-Zbuild-std`. Give it a target folder of its own.
pub fn cargo(sh: &Shell) -> Result<Cmd<'_>> {
    let bin = toolchain(sh)?.join("bin");
    // With the path that `cargo run` sets, this compiler would load rustup's driver and take its root too.
    let cargo = sh.cmd(bin.join("cargo")).env_remove("LD_LIBRARY_PATH");
    // Its own clippy must be found before rustup's.
    let others = sh.var_os("PATH").unwrap_or_default();
    let path = env::join_paths(iter::once(bin.clone()).chain(env::split_paths(&others)))?;
    Ok(cargo.env("PATH", path).env("RUSTC", bin.join("rustc")).env("RUSTC_BOOTSTRAP", "1"))
}

/// One target folder for both phones, which can then share their macros and build scripts.
pub fn phones_target_dir(sh: &Shell) -> PathBuf {
    cargo_target_dir(sh).join("phones")
}

/// That compiler's root.
pub fn toolchain(sh: &Shell) -> Result<PathBuf> {
    if cache::has_conda() {
        return cache::conda(sh, "rust-1.95.0", &RUST);
    }
    cmd!(sh, "rustup component add rust-src").run()?;
    Ok(cmd!(sh, "rustc --print sysroot").read()?.into())
}
