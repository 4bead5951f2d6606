//! Finds Swift: the computer's own, or else Debian 13's, in a folder of its own.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{bindings, cache, root};

const PACKAGES: &str = "swiftlang,swiftlang-dev,libc6-dev,libstdc++-14-dev,g++,git";

pub enum Toolchain {
    Own,
    /// The root of a Debian 13 system, which has the Swift that Debian 12 lacks.
    Debian(PathBuf),
}

impl Toolchain {
    pub fn find(sh: &Shell) -> Result<Self> {
        if which::which("swift").is_ok() {
            return Ok(Self::Own);
        }
        ensure!(
            which::which("apt-get").is_ok(),
            "the iOS app's tests need Swift 6 on the PATH: see https://www.swift.org/install"
        );
        apt_install(sh, "bwrap", "bubblewrap")?;
        let system = cache::install("swift-6.0-trixie", |dir| {
            apt_install(sh, "mmdebstrap", "mmdebstrap")?;
            Ok(cmd!(sh, "mmdebstrap --variant=apt --include={PACKAGES} trixie {dir}").run()?)
        })?;
        Ok(Self::Debian(system))
    }

    /// A command of the toolchain, which sees the checkout and the build folder at their usual paths.
    pub fn command<'a>(&self, sh: &'a Shell, program: &str) -> Cmd<'a> {
        let Self::Debian(system) = self else { return sh.cmd(program) };
        let (checkout, target) = (root(), bindings::cargo_target_dir(sh));
        cmd!(
            sh,
            "bwrap --die-with-parent --ro-bind {system}/usr /usr --ro-bind {system}/etc /etc
                --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64
                --proc /proc --dev /dev --tmpfs /tmp --unsetenv TMPDIR
                --bind {checkout} {checkout} --bind {target} {target}
                --setenv PATH /usr/bin:/usr/libexec/swift/bin --setenv HOME {target}/swift
                {program}"
        )
    }
}

fn apt_install(sh: &Shell, program: &str, package: &str) -> Result<()> {
    if which::which(program).is_ok() {
        return Ok(());
    }
    // A package source that is out of reach is no failure as long as Debian's own answers.
    cmd!(sh, "apt-get update").ignore_status().run()?;
    cmd!(sh, "apt-get install --yes --no-install-recommends {package}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
        .with_context(|| format!("put Swift 6 on the PATH, or run this as root to get {package}"))
}
