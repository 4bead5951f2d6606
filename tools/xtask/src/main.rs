//! Builds and tests every part of the project: `cargo xtask --help`.

mod android;
mod bindings;
mod cache;
mod icons;
mod ios;
mod licences;
mod rust;
mod speed;
mod std_source;
mod suite;
mod web;

use std::path::Path;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use xshell::Shell;

/// Builds and tests every part of the project.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what is missing, then run every linter and test
    Test {
        /// Test this part alone
        part: Option<Part>,
    },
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
    /// Remake the launcher icons and store pictures from core/art
    Icons,
    /// On a Mac, build the XCFramework and the bindings for ios/Baghchal.xcodeproj
    Ios,
    /// Rewrite the list of licences that the About page shows
    Licences,
    /// Compare the speed of perft and of the search with that of an earlier commit
    Speed {
        /// The commit; the first release by default
        #[arg(default_value = "d9b51ba")]
        commit: String,
    },
    /// A step of the Gradle build
    #[command(hide = true)]
    KotlinBindings,
    /// A step of the Gradle build
    #[command(hide = true)]
    AndroidLibraries,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// For everyday work: the lints and the quicker unit tests of the Rust part
    Quick,
    Rust,
    Web,
    Android,
    #[value(alias = "swift")]
    Ios,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = &Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Test { part: Some(part) } => test(sh, part),
        Task::Test { part: None } => suite::run(sh),
        Task::Web(options) => web::run(sh, &options),
        Task::Android => android::build(sh),
        Task::Screenshots { publish } => android::screenshots(sh, publish),
        Task::Icons => icons::write(sh),
        Task::Ios => ios::build(sh),
        Task::Licences => licences::write(sh),
        Task::Speed { commit } => speed::compare(sh, &commit),
        Task::KotlinBindings => android::kotlin_bindings(sh),
        Task::AndroidLibraries => android::libraries::build(sh),
    }
}

fn test(sh: &Shell, part: Part) -> Result<()> {
    match part {
        Part::Quick => rust::test_quickly(sh),
        Part::Rust => rust::test(sh),
        Part::Web => web::test(sh),
        Part::Android => android::test(sh),
        Part::Ios => ios::test(sh),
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
