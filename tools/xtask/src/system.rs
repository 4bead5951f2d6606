//! Programs that come from the system's own packages. Installing those is all that ever needs root.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::step;

/// A program, with the Debian packages that bring it.
pub type Program = (&'static str, &'static [&'static str]);

/// Installs those of `programs` that are missing if it can, and otherwise says how to.
pub fn require(sh: &Shell, programs: &[Program]) -> Result<()> {
    let missing = programs.iter().filter(|(program, _)| which::which(program).is_err());
    let packages: Vec<&str> = missing.flat_map(|(_, packages)| packages.iter().copied()).collect();
    if packages.is_empty() {
        return Ok(());
    }
    let list = packages.join(" ");
    let can_install = which::which("apt-get").is_ok() && cmd!(sh, "id -u").quiet().read()? == "0";
    ensure!(can_install, "the tests need more programs. On Debian: sudo apt-get install {list}");
    step(&format!("Installing Debian's packages: {list}"));
    // A package source that is out of reach is no failure as long as Debian's own answers.
    cmd!(sh, "apt-get update --quiet").ignore_status().run()?;
    Ok(cmd!(sh, "apt-get install --quiet --yes --no-install-recommends {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?)
}
