//! The iPhone and iPad app: its build on a Mac, and all that can be proved of it anywhere.

mod example;
mod lints;
mod package;
mod toolchain;
mod without_xcode;
mod xcode;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::Shell;

use toolchain::Toolchain;

pub use toolchain::system_programs;
pub use xcode::build;

pub fn test(sh: &Shell) -> Result<()> {
    let swift = &Toolchain::find(sh)?;
    lints::swift(sh, swift)?;
    lints::property_lists(sh, swift)?;
    lints::workflows(sh)?;
    let built = package::test(sh, swift)?;
    example::run(sh, swift, &built)?;
    if cfg!(target_os = "macos") {
        xcode::compile_app(sh)
    } else {
        without_xcode::check_views(sh, swift, &built.join("Modules"))
    }
}

/// The library for an iPhone's processor.
pub fn check_release(sh: &Shell) -> Result<()> {
    if cfg!(target_os = "macos") { build(sh) } else { without_xcode::check_library(sh) }
}

/// What lies directly in `dir` with this extension. A check of nothing must not pass, so none is an error.
fn files(sh: &Shell, dir: impl AsRef<Path>, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = sh.read_dir(&dir)?;
    found.retain(|path| path.extension().is_some_and(|own| own == extension));
    ensure!(!found.is_empty(), "{} holds no .{extension}", dir.as_ref().display());
    Ok(found)
}
