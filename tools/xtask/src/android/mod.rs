//! Builds, checks and photographs the Android app.

mod fallback;
mod gallery;
mod gradle;
pub mod libraries;
mod signing;

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use self::gradle::Gradle;
use crate::{bindings, licences, root, step};

/// Where the Gradle build finds what Cargo made, and where the finished app is left.
const OUT: &str = "target/android";
const SCREENSHOTS: &str = "target/screenshots";

pub fn test(sh: &Shell) -> Result<()> {
    let gradle = Gradle::set_up(sh)?;
    step("Android: lints, and the app's tests on API 26 and 36");
    let compile_only = ":app:compileDebugAndroidTestKotlin";
    gradle.app()?.args(["ktlint", ":app:testDebugUnitTest", compile_only]).run()?;
    gradle.app()?.arg(":app:shippedLibraries").run()?;
    licences::check_maven_groups(&sh.read_file("android/app/build/shipped-groups.txt")?)?;
    step("Android: the release APK and bundle, and their checks");
    Ok(signing::with_development_key(&gradle, gradle.app()?)?.arg(":apk-check:test").run()?)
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
    build.arg(":apk-check:test").run()?;
    deliver(sh, "apk/release/app-release.apk", "baghchal.apk")?;
    if for_release {
        return deliver(sh, "bundle/release/app-release.aab", "baghchal.aab");
    }
    eprintln!("It is signed with a development key. To publish, see docs/android.md.");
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
