//! The linters and tests of the Rust workspace.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{licences, step};

/// The workspace's own build turns on several features at once, which would hide a missing `cfg`.
const CORE_FEATURES: [&str; 4] = ["", "app", "uniffi", "internals"];

pub fn test(sh: &Shell) -> Result<()> {
    step("Rust: format");
    cmd!(sh, "cargo fmt --all --check").run()?;
    step("Rust: lints");
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    step("Rust: the fuzz targets' format and lints");
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    cmd!(sh, "cargo clippy --locked --manifest-path fuzz/Cargo.toml -- -D warnings").run()?;
    step("Rust: each feature of the core alone");
    for features in CORE_FEATURES {
        cmd!(sh, "cargo clippy --locked --package baghchal-core --no-default-features")
            .args(["--features", features, "--", "-D", "warnings"])
            .run()?;
    }
    step("Rust: tests");
    cmd!(sh, "cargo test --locked --workspace").run()?;
    step("Rust: the list of licences");
    licences::check(sh)
}
