//! Finds or installs a JDK, Gradle and an Android SDK, and runs the build in `android/` with them.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::fallback;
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
    pub fn in_project(&self, project: &str) -> Cmd<'a> {
        let program = &self.program;
        cmd!(self.sh, "{program} --console=plain --project-dir {project}")
            .env("JAVA_HOME", &self.jdk)
    }

    /// Gradle, ready to run tasks of the app's build.
    pub fn app(&self) -> Result<Cmd<'a>> {
        let gradle = self.in_project("android").env_remove("ANDROID_SDK_ROOT");
        Ok(match installed_sdk() {
            Some(sdk) => gradle.env("ANDROID_HOME", sdk),
            None => gradle
                .env("ANDROID_HOME", fallback::sdk(self)?)
                .arg("-Pandroid.builder.sdkDownload=false"),
        })
    }

    pub fn keytool(&self) -> Cmd<'a> {
        self.sh.cmd(self.jdk.join("bin/keytool"))
    }
}

/// Google's SDK, named by the environment or lying where Android Studio puts it.
pub fn installed_sdk() -> Option<PathBuf> {
    let named =
        ["ANDROID_HOME", "ANDROID_SDK_ROOT"].map(|name| env::var_os(name).map(PathBuf::from));
    let usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"]
        .map(|path| dirs::home_dir().map(|home| home.join(path)));
    named.into_iter().chain(usual).flatten().find(|sdk| sdk.join("licenses").is_dir())
}

fn jdk(sh: &Shell) -> Result<PathBuf> {
    if let Some(jdk) = installed_jdks().find(|jdk| java_release(jdk) >= Some(OLDEST_JAVA)) {
        return Ok(jdk);
    }
    ensure!(cache::has_conda(), "install JDK {OLDEST_JAVA} or later, and set JAVA_HOME to it");
    let prefix = cache::conda(sh, "openjdk-25.0.2", &[OPENJDK])?;
    prefix.join("lib/jvm").canonicalize().context("the installed JDK is not where it should be")
}

fn installed_jdks() -> impl Iterator<Item = PathBuf> {
    let named = env::var_os("JAVA_HOME").map(PathBuf::from);
    let on_path = which::which("javac")
        .ok()
        .and_then(|javac| Some(javac.canonicalize().ok()?.parent()?.parent()?.to_path_buf()));
    let android_studio = [
        "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
        "C:/Program Files/Android/Android Studio/jbr",
        "/opt/android-studio/jbr",
    ];
    let system = [("/usr/lib/jvm", ""), ("/Library/Java/JavaVirtualMachines", "Contents/Home")]
        .into_iter()
        .flat_map(|(folder, home)| subfolders(Path::new(folder)).map(move |jdk| jdk.join(home)));
    named.into_iter().chain(on_path).chain(android_studio.map(PathBuf::from)).chain(system)
}

/// The Java release of a JDK; nothing for a bare runtime.
fn java_release(jdk: &Path) -> Option<u32> {
    let release = fs::read_to_string(jdk.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    let major = version.split(['.', '"', '-']).next()?.parse().ok();
    major.filter(|_| jdk.join("lib/ct.sym").exists())
}

pub fn subfolders(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
