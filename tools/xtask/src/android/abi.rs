//! The kinds of processor that Android runs on, and what every build for them has in common.

use xshell::Cmd;

use crate::bindings::LIBRARY;

pub struct Abi {
    /// Android's name for it.
    pub name: &'static str,
    /// Rust's name for it.
    pub target: &'static str,
    /// The NDK's name for it, with the oldest API level that the app supports.
    pub clang_target: &'static str,
}

pub const ABIS: [Abi; 3] = [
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
