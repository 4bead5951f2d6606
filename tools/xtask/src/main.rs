//! Builds and tests every part of the project: `cargo xtask --help`.

mod android;
mod bindings;
mod cache;
mod icons;
mod ios;
mod licences;
mod rust;
mod std_source;
mod suite;
mod system;
mod web;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

use suite::Part;

/// Builds and tests every part of the project.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what is missing, then run every linter and test
    Test {
        /// Test this part alone
        part: Option<Part>,
    },
    /// Build and check what is published: the release APK, the library for iOS and the list of licences
    ReleaseCheck,
    /// Build the browser app into target/web, and serve it to this computer
    Web(web::Options),
    /// Build, sign and check target/android/baghchal.apk
    Android,
    /// Render the Android app's screens to target/screenshots
    Screenshots {
        /// Also remake docs/images and the store listing's screenshots
        #[arg(long)]
        publish: bool,
    },
    /// Remake the launcher icons and store pictures from app/art
    Icons,
    /// On a Mac, build the XCFramework and the bindings for ios/Baghchal.xcodeproj
    Ios,
    /// Rewrite the list of licences that the About page shows
    Licences,
    /// A step of the Gradle build
    #[command(hide = true)]
    KotlinBindings,
    /// A step of the Gradle build
    #[command(hide = true)]
    AndroidLibraries,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = &Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Test { part: Some(part) } => part.test(sh),
        Task::Test { part: None } => suite::test(sh),
        Task::ReleaseCheck => suite::release_check(sh),
        Task::Web(options) => web::run(sh, &options),
        Task::Android => android::build(sh),
        Task::Screenshots { publish } => android::screenshots(sh, publish),
        Task::Icons => icons::write(sh),
        Task::Ios => ios::build(sh),
        Task::Licences => licences::write(sh),
        Task::KotlinBindings => android::kotlin_bindings(sh),
        Task::AndroidLibraries => android::libraries::build(sh),
    }
}

/// The top of the checkout, where every task's shell starts.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lives in tools/xtask")
}

/// Announces a step, so that a long run shows where it is.
fn step(title: &str) {
    eprintln!("\n==> {title}");
}
