//! Tools that are installed once, outside the checkout, and shared by every clone.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::step;

/// The cache: `BAGHCHAL_CACHE`, or `baghchal-tools` in the user's cache folder.
pub fn dir() -> Result<PathBuf> {
    let dir = match env::var_os("BAGHCHAL_CACHE") {
        Some(dir) => std::path::absolute(dir)?,
        None => dirs::cache_dir()
            .context("this user has no cache folder: set BAGHCHAL_CACHE")?
            .join("baghchal-tools"),
    };
    fs::create_dir_all(&dir).with_context(|| format!("cannot create {}", dir.display()))?;
    Ok(dir)
}

/// The folder of the tool `name`, which `fill` creates on first use.
///
/// Put the version in the name. An install that was cut short is started afresh.
pub fn install(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    install_in(&dir()?, name, fill)
}

fn install_in(cache: &Path, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let tool = cache.join(name);
    let lock = File::create(cache.join(format!("{name}.lock")))?;
    lock.lock()?;
    let finished = tool.join(".installed");
    if !finished.exists() {
        step(&format!("Installing {name} in {}", cache.display()));
        if tool.exists() {
            fs::remove_dir_all(&tool)?;
        }
        fill(&tool).with_context(|| format!("cannot install {name}"))?;
        File::create(finished)?;
    }
    Ok(tool)
}

/// One exact build of a conda-forge package.
pub struct CondaPackage {
    /// `name=version=build`
    pub build: &'static str,
    pub sha256: &'static str,
}

/// Whether [`conda`] can work: it needs `micromamba`, and the pinned builds are for x86-64 Linux.
pub fn has_conda() -> bool {
    cfg!(all(target_os = "linux", target_arch = "x86_64")) && which::which("micromamba").is_ok()
}

/// Installs exactly these packages, without their dependencies, as the tool `name`.
pub fn conda(sh: &Shell, name: &str, packages: &[CondaPackage]) -> Result<PathBuf> {
    install(name, |prefix| {
        let specs =
            packages.iter().map(|package| format!("{}[sha256={}]", package.build, package.sha256));
        let create = cmd!(sh, "micromamba create --yes --no-deps --prefix {prefix}");
        Ok(create.args(["--override-channels", "--channel", "conda-forge"]).args(specs).run()?)
    })
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn an_install_that_failed_starts_afresh_and_a_finished_one_is_kept() -> Result<()> {
        let cache = Shell::new()?.create_temp_dir()?;
        let failed = install_in(cache.path(), "tool", |tool| {
            fs::create_dir_all(tool.join("half"))?;
            bail!("the network went away")
        });
        assert!(failed.is_err());

        let tool = install_in(cache.path(), "tool", |tool| Ok(fs::create_dir(tool)?))?;
        assert!(!tool.join("half").exists());

        let again = install_in(cache.path(), "tool", |_| bail!("installed twice"))?;
        assert_eq!(again, tool);
        Ok(())
    }
}
