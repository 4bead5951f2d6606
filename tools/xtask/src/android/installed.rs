//! Finds the Android and Java tools that a computer already has.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Google's SDK, named by the environment or lying where Android Studio puts it.
pub fn sdk() -> Option<PathBuf> {
    let named =
        ["ANDROID_HOME", "ANDROID_SDK_ROOT"].map(|name| env::var_os(name).map(PathBuf::from));
    let usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"]
        .map(|path| dirs::home_dir().map(|home| home.join(path)));
    named.into_iter().chain(usual).flatten().find(|sdk| sdk.join("licenses").is_dir())
}

pub fn ndk() -> Option<PathBuf> {
    let named = ["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"].into_iter().find_map(env::var_os);
    named.map(PathBuf::from).or_else(|| subfolders(&sdk()?.join("ndk")).max())
}

pub fn jdks() -> impl Iterator<Item = PathBuf> {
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
pub fn java_release(jdk: &Path) -> Option<u32> {
    let release = fs::read_to_string(jdk.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    let major = version.split(['.', '"', '-']).next()?.parse().ok();
    major.filter(|_| jdk.join("lib/ct.sym").exists())
}

pub fn subfolders(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
