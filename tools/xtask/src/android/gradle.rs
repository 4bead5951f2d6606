//! Finds or installs a JDK, Gradle and an Android SDK, and runs the build in `android/` with them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::installed;
use crate::cache::{self, CondaPackage};
use crate::root;

/// Robolectric needs this release to run Android 16.
const OLDEST_JAVA: u32 = 21;

const OPENJDK: CondaPackage = CondaPackage {
    build: "openjdk=25.0.2=h1602c4f_26",
    sha256: "703aa71462f1b7b8804e1ba6f2663073c47808c693e8a912eb0ce3191ebe90fb",
};

/// The version that `android/gradle/wrapper` pins too.
const GRADLE: CondaPackage = CondaPackage {
    build: "gradle=9.3.1=h707e725_0",
    sha256: "b6a6e817bec22eef67e046b4b4f6cf023cabafd8b20a8872b6bcfe66967b3299",
};

pub struct Gradle<'a> {
    sh: &'a Shell,
    program: PathBuf,
    jdk: PathBuf,
}

impl<'a> Gradle<'a> {
    pub fn set_up(sh: &'a Shell) -> Result<Self> {
        let program = if cache::has_conda() {
            cache::conda(sh, "gradle-9.3.1", &[GRADLE])?.join("bin/gradle")
        } else {
            root().join("android").join(if cfg!(windows) { "gradlew.bat" } else { "gradlew" })
        };
        Ok(Self { sh, program, jdk: jdk(sh)? })
    }

    /// Gradle, ready to run tasks of the build in `project`.
    fn in_project(&self, project: &str) -> Cmd<'a> {
        let program = &self.program;
        cmd!(self.sh, "{program} --console=plain --project-dir {project}")
            .env("JAVA_HOME", &self.jdk)
    }

    /// Gradle, ready to run tasks of the app's build.
    pub fn app(&self) -> Result<Cmd<'a>> {
        let gradle = self.in_project("android").env_remove("ANDROID_SDK_ROOT");
        Ok(match installed::sdk() {
            Some(sdk) => gradle.env("ANDROID_HOME", sdk),
            None => gradle
                .env("ANDROID_HOME", self.stand_in_sdk()?)
                .arg("-Pandroid.builder.sdkDownload=false"),
        })
    }

    /// As much of an SDK as the Gradle plugin reads.
    fn stand_in_sdk(&self) -> Result<PathBuf> {
        cache::install("stand-in-sdk-36", |sdk| {
            let build = self.in_project("android/stand-in-sdk");
            Ok(build.arg("run").arg(format!("-Psdk={}", sdk.display())).run()?)
        })
    }

    pub fn keytool(&self) -> Cmd<'a> {
        self.sh.cmd(self.jdk.join("bin/keytool"))
    }
}

fn jdk(sh: &Shell) -> Result<PathBuf> {
    if let Some(jdk) =
        installed::jdks().find(|jdk| installed::java_release(jdk) >= Some(OLDEST_JAVA))
    {
        return Ok(jdk);
    }
    ensure!(cache::has_conda(), "install JDK {OLDEST_JAVA} or later, and set JAVA_HOME to it");
    let prefix = cache::conda(sh, "openjdk-25.0.2", &[OPENJDK])?;
    prefix.join("lib/jvm").canonicalize().context("the installed JDK is not where it should be")
}
