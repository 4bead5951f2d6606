//! Building without Google's NDK. Whoever has that never runs this code.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::OUT;
use super::abi::{Abi, linker_options, with_rustflags};
use crate::std_source;

/// `cargo rustc`, set to build the standard library for `abi` and to link with Rust's own linker.
pub fn cargo<'a>(sh: &'a Shell, abi: &Abi) -> Result<Cmd<'a>> {
    let toolchain = std_source::toolchain(sh)?;
    let rustc = toolchain.join("bin/rustc");
    let host = cmd!(sh, "{rustc} --print host-tuple").read()?;
    let linker = toolchain.join("lib/rustlib").join(host).join("bin/rust-lld");
    let mut flags = vec![
        format!("-Clinker={}", linker.display()),
        "-Clinker-flavor=ld.lld".into(),
        format!("-Lnative={}", system_libraries(sh, &linker, abi)?.display()),
    ];
    // The stubs define nothing, so the linker would otherwise drop them as unused.
    let options = ["--no-as-needed", "-lc", "-lm", "-ldl", "-llog", "-Bsymbolic"].map(String::from);
    flags.extend(
        options.iter().chain(&linker_options()).map(|option| format!("-Clink-arg={option}")),
    );

    let cargo = std_source::cargo(sh)?;
    let cargo = if abi.name == "armeabi-v7a" {
        // No unwinder for 32-bit ARM is to be had, so a panic ends the process. The standard library
        // still names two functions of one, for backtraces that an app never asks for, and Android 8
        // refuses an unknown name.
        flags.push("-Cpanic=abort".into());
        let unused = ["_Unwind_Backtrace", "_Unwind_VRS_Get"];
        flags.extend(unused.map(|name| format!("-Clink-arg=--defsym={name}=0")));
        cargo.args(["rustc", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features="])
    } else {
        let unwinding = ["-Zbuild-std-features=panic-unwind", "--features", "own-unwinder"];
        cargo.args(["rustc", "-Zbuild-std=std,panic_unwind"]).args(unwinding)
    };
    Ok(with_rustflags(cargo, &flags))
}

/// Empty libraries with the names of Android's own. The checks of the APK look for missing symbols.
fn system_libraries(sh: &Shell, linker: &Path, abi: &Abi) -> Result<PathBuf> {
    let folder = sh.create_dir(Path::new(OUT).join("stubs").join(abi.name))?;
    let empty = folder.join("libunwind.a");
    sh.write_file(&empty, "!<arch>\n")?;
    let machine = match abi.name {
        "arm64-v8a" => "aarch64linux",
        "armeabi-v7a" => "armelf_linux_eabi",
        _ => "elf_x86_64",
    };
    for name in ["libc.so", "libm.so", "libdl.so", "liblog.so"] {
        let stub = folder.join(name);
        cmd!(sh, "{linker} -flavor gnu -m {machine} -shared -soname {name} {empty} -o {stub}")
            .quiet()
            .run()?;
    }
    Ok(folder)
}
