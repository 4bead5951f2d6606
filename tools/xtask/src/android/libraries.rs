//! The Rust library, built for each kind of processor that Android runs on.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::{OUT, fallback, gradle};
use crate::bindings::{LIBRARY, PACKAGE};
use crate::{std_source, step};

pub struct Abi {
    /// Android's name for it.
    pub name: &'static str,
    /// Rust's name for it.
    pub target: &'static str,
    /// The NDK's name for it, with the oldest API level that the app supports.
    clang_target: &'static str,
}

const ABIS: [Abi; 3] = [
    Abi {
        name: "arm64-v8a",
        target: "aarch64-linux-android",
        clang_target: "aarch64-linux-android26",
    },
    Abi {
        name: "armeabi-v7a",
        target: "armv7-linux-androideabi",
        clang_target: "armv7a-linux-androideabi26",
    },
    Abi { name: "x86_64", target: "x86_64-linux-android", clang_target: "x86_64-linux-android26" },
];

/// Leaves the libraries where the Gradle build looks for them.
pub fn build(sh: &Shell) -> Result<()> {
    let ndk = installed_ndk();
    let target_dir = std_source::phones_target_dir(sh);
    let file = format!("lib{LIBRARY}.so");
    for abi in &ABIS {
        let cargo = match &ndk {
            Some(ndk) => cargo_with_ndk(sh, ndk, abi)?,
            None => fallback::cargo(sh, abi)?,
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

/// What every build tells the linker, whichever linker it is.
pub fn linker_options() -> [String; 3] {
    // The second size aligns the end of RELRO, the part that the loader makes read-only.
    let [segments, relro] = ["max", "common"].map(|size| format!("-z{size}-page-size=16384"));
    [format!("-soname=lib{LIBRARY}.so"), segments, relro]
}

/// Sets the compiler's flags, which may hold spaces.
pub fn with_rustflags<'a>(cargo: Cmd<'a>, flags: &[String]) -> Cmd<'a> {
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
}

pub fn installed_ndk() -> Option<PathBuf> {
    let named = ["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"].into_iter().find_map(env::var_os);
    named
        .map(PathBuf::from)
        .or_else(|| gradle::subfolders(&gradle::installed_sdk()?.join("ndk")).max())
}

fn cargo_with_ndk<'a>(sh: &'a Shell, ndk: &Path, abi: &Abi) -> Result<Cmd<'a>> {
    let Abi { target, clang_target, .. } = abi;
    let tools = gradle::subfolders(&ndk.join("toolchains/llvm/prebuilt"))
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
