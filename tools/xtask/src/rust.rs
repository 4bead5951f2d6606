//! The linters and tests of the Rust workspace.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{bindings, step};

pub fn test(sh: &Shell) -> Result<()> {
    lint(sh)?;
    lint_fuzz_targets(sh)?;
    step("Rust: the core without its engine");
    cmd!(
        sh,
        "cargo clippy --locked --package baghchal-core --no-default-features {DENY_WARNINGS...}"
    )
    .run()?;
    step("Rust: tests");
    Ok(cmd!(sh, "cargo test --locked --workspace").run()?)
}

pub fn test_quickly(sh: &Shell) -> Result<()> {
    lint(sh)?;
    step("Rust: unit tests");
    let slow = ["random_events", "data::sliding", "icons::"].map(|name| format!("--skip={name}"));
    Ok(cmd!(sh, "cargo test --locked --workspace --lib --bins -- {slow...}").run()?)
}

const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

fn lint(sh: &Shell) -> Result<()> {
    step("Rust: format and lints");
    cmd!(sh, "cargo fmt --all --check").run()?;
    Ok(cmd!(sh, "cargo clippy --locked --workspace --all-targets {DENY_WARNINGS...}").run()?)
}

fn lint_fuzz_targets(sh: &Shell) -> Result<()> {
    step("Rust: the fuzz targets' format and lints");
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    Ok(cmd!(sh, "cargo clippy --locked --manifest-path fuzz/Cargo.toml {DENY_WARNINGS...}")
        // These two let it reuse what the workspace has built.
        .env("CARGO_TARGET_DIR", bindings::cargo_target_dir(sh))
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        // Nothing is linked, so libFuzzer need not be compiled.
        .env("CUSTOM_LIBFUZZER_PATH", "fuzz/libunused.a")
        .run()?)
}
