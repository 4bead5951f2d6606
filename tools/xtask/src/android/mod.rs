//! Builds, checks and photographs the Android app.

mod abi;
mod gallery;
mod gradle;
mod installed;
pub mod libraries;
mod signing;
mod without_ndk;

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use self::gradle::Gradle;
use crate::{bindings, licences, root, step};

/// Where the Gradle build finds what Cargo made, and where the finished app is left.
const OUT: &str = "target/android";
const SCREENSHOTS: &str = "target/screenshots";

/// The tasks that read the release APK, and the one that runs its ARM libraries under `unidbg`.
const INSPECT: &str = ":apk-check:test";
const EMULATE: &str = ":apk-check:emulate";

pub fn test(sh: &Shell) -> Result<()> {
    let gradle = Gradle::set_up(sh)?;
    step("Android: lints, and the app's tests on API 26 and 36");
    let tasks = [
        "ktlint",
        ":app:testDebugUnitTest",
        ":app:compileDebugAndroidTestKotlin",
        ":app:lintDebug",
    ];
    Ok(gradle.app()?.arg("--continue").args(tasks).run()?)
}

/// Builds the release APK and bundle, reads them, and runs their code as far as a desktop can.
pub fn check_release(sh: &Shell) -> Result<()> {
    let gradle = Gradle::set_up(sh)?;
    step("Android: the release APK, and its checks");
    signing::with_development_key(&gradle, gradle.app()?)?
        .args([
            "--continue",
            ":app:assembleDebugAndroidTest",
            INSPECT,
            EMULATE,
            ":shrunk-check:test",
        ])
        .run()?;
    licences::check_maven_groups(&sh.read_file("android/app/build/shipped-groups.txt")?)
}

/// Builds and checks the APK and, given the builder's key, leaves the bundle for Play beside it.
pub fn build(sh: &Shell) -> Result<()> {
    let for_release = signing::has_builders_key(sh)?;
    let gradle = Gradle::set_up(sh)?;
    let mut build = gradle.app()?;
    if !for_release {
        build = signing::with_development_key(&gradle, build)?;
    }
    step("Android: the release APK, and its checks");
    // Our own way of linking needs the proof that it runs. The NDK's does not, and `unidbg` may fail on it.
    build.arg(INSPECT).args(installed::ndk().is_none().then_some(EMULATE)).run()?;
    deliver(sh, "apk/release/app-release.apk", "baghchal.apk")?;
    if for_release {
        return deliver(sh, "bundle/release/app-release.aab", "baghchal.aab");
    }
    eprintln!("It is signed with a development key. To publish, see docs/publishing.md.");
    Ok(sh.remove_path(Path::new(OUT).join("baghchal.aab"))?)
}

fn deliver(sh: &Shell, built: &str, name: &str) -> Result<()> {
    sh.copy_file(Path::new("android/app/build/outputs").join(built), Path::new(OUT).join(name))?;
    eprintln!("Built {OUT}/{name}");
    Ok(())
}

pub fn screenshots(sh: &Shell, publish: bool) -> Result<()> {
    let gradle = Gradle::set_up(sh)?;
    step("Android: screenshots");
    sh.remove_path(SCREENSHOTS)?;
    gradle.app()?.args([":app:testDebugUnitTest", "--tests", "*.ScreenshotTest"]).run()?;
    eprintln!("The screenshots are in {SCREENSHOTS}");
    if publish { gallery::write(sh) } else { Ok(()) }
}

/// Generates the Kotlin, and leaves beside it the library that the tests load on this computer.
pub fn kotlin_bindings(sh: &Shell) -> Result<()> {
    let out = root().join(OUT);
    let library = bindings::generate(sh, "kotlin", &out.join("kotlin"))?;
    Ok(sh.copy_file(library, sh.create_dir(out.join("host"))?)?)
}
