//! The linters and tests of the Rust workspace.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::step;

pub fn test(sh: &Shell) -> Result<()> {
    step("Rust: format");
    cmd!(sh, "cargo fmt --all --check").run()?;
    step("Rust: lints");
    cmd!(
        sh,
        "cargo clippy --locked --workspace --all-targets -- -D warnings"
    )
    .run()?;
    step("Rust: tests");
    cmd!(sh, "cargo test --locked --workspace").run()?;
    Ok(())
}
