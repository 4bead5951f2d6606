//! Finds Swift: the computer's own, or else Debian 13's, in a folder of its own.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::system::{self, Program};
use crate::{bindings, cache, root};

const PACKAGES: &str = "swiftlang,swiftlang-dev,libc6-dev,libstdc++-14-dev,g++,git,dash";

/// What it takes to use Debian 13's Swift; nothing on a computer that has its own.
pub fn system_programs() -> Vec<Program> {
    let programs: [Program; 2] = [("bwrap", &["bubblewrap"]), ("mmdebstrap", &["mmdebstrap"])];
    programs.into_iter().filter(|_| which::which("swift").is_err()).collect()
}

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
        system::require(sh, &system_programs())?;
        let root = cache::install("swift-6.0-debian-13", |dir| {
            // The packages are only unpacked, which takes no root and runs none of their scripts.
            let unpack =
                cmd!(sh, "mmdebstrap --mode=chrootless --variant=extract --include={PACKAGES}");
            Ok(unpack.arg("trixie").arg(dir).run()?)
        })?;
        Ok(Self::Debian(root))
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
