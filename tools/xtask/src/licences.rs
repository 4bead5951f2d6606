//! The licences of everything that the apps ship, as the About page shows them.
//!
//! `cargo-about` finds the crates and their licences, and refuses any that `about.toml` does not accept.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::{Shell, cmd};

use crate::cache;

const FILE: &str = "app/data/licences.txt";
const CARGO_ABOUT: &str = "0.9.3";

/// Each shipped package, with the platforms that it is built for.
const SHIPPED: [&str; 2] = [
    "--manifest-path bindings/Cargo.toml --all-features --target aarch64-linux-android --target aarch64-apple-ios",
    "--manifest-path tools/cli/Cargo.toml --target x86_64-unknown-linux-gnu --target aarch64-apple-darwin --target x86_64-pc-windows-msvc",
];

/// What ships under Apache-2.0 and is not a crate: Rust's own library, and the Android app's libraries
/// by the start of their Maven group.
const STANDARD_LIBRARY: &str = "The Rust standard library (The Rust Project)";
const MAVEN_GROUPS: [(&str, &str); 5] = [
    ("androidx.", "AndroidX and Jetpack Compose (The Android Open Source Project)"),
    ("com.google.guava", "Guava ListenableFuture (The Guava Authors)"),
    ("net.java.dev.jna", "Java Native Access (Timothy Wall and contributors)"),
    ("org.jetbrains", "Kotlin and its libraries (JetBrains)"),
    ("org.jspecify", "JSpecify (The JSpecify Authors)"),
];

/// The part of `cargo-about`'s report that is shown.
#[derive(Deserialize)]
struct Report {
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    name: String,
    text: String,
    used_by: Vec<User>,
}

#[derive(Deserialize)]
struct User {
    #[serde(rename = "crate")]
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    /// None for our own.
    source: Option<String>,
}

pub fn write(sh: &Shell) -> Result<()> {
    Ok(sh.write_file(FILE, notices(sh)?)?)
}

pub fn check(sh: &Shell) -> Result<()> {
    let current = sh.read_file(FILE)?.lines().eq(notices(sh)?.lines());
    ensure!(current, "{FILE} is out of date: run `cargo xtask licences`");
    Ok(())
}

/// Fails unless each of these Maven groups is credited.
pub fn check_maven_groups(groups: &str) -> Result<()> {
    for group in groups.lines() {
        let listed = MAVEN_GROUPS.iter().any(|(start, _)| group.starts_with(start));
        ensure!(listed, "the app ships {group}: add its licence to {}", file!());
    }
    Ok(())
}

/// For each text of a licence: a heading, a line of the libraries that carry it, then a paragraph a line.
fn notices(sh: &Shell) -> Result<String> {
    let mut texts = BTreeMap::<(String, String), BTreeSet<String>>::new();
    for Licence { name, text, used_by } in shipped_licences(sh)? {
        for User { package } in used_by.into_iter().filter(|user| user.package.source.is_some()) {
            texts.entry((name.clone(), paragraphs(&text))).or_default().insert(package.name);
        }
    }
    let apache = texts.iter_mut().find(|((name, _), _)| name == "Apache License 2.0");
    let (_, libraries) = apache.context("no crate supplies the text of Apache-2.0")?;
    libraries.extend(MAVEN_GROUPS.map(|(_, name)| name.into()));
    libraries.insert(STANDARD_LIBRARY.into());
    let sections = texts.into_iter().map(|((name, text), libraries)| {
        format!("# {name}\n{}\n{text}\n", Vec::from_iter(libraries).join(", "))
    });
    Ok(sections.collect())
}

fn shipped_licences(sh: &Shell) -> Result<Vec<Licence>> {
    let tool = cargo_about(sh)?;
    // Offline it reads only the crates' own files, so every machine writes the same list.
    cmd!(sh, "cargo fetch --locked").run()?;
    let mut licences = Vec::new();
    for selection in SHIPPED {
        let generate =
            cmd!(sh, "{tool} generate --frozen --fail --config about.toml --format json");
        let report: Report = serde_json::from_str(&generate.args(selection.split(' ')).read()?)?;
        licences.extend(report.licenses);
    }
    Ok(licences)
}

fn cargo_about(sh: &Shell) -> Result<PathBuf> {
    let folder = cache::install(&format!("cargo-about-{CARGO_ABOUT}"), |folder| {
        // Only its matching of texts repays the time that optimising takes.
        Ok(cmd!(
            sh,
            "cargo install cargo-about --version {CARGO_ABOUT} --locked --features cli --root {folder}
                --debug --config profile.dev.debug=false --config profile.dev.package.spdx.opt-level=2"
        )
        .run()?)
    })?;
    Ok(folder.join("bin/cargo-about"))
}

/// Unwraps the text, since each screen wraps it anew.
fn paragraphs(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).map(|paragraph| {
        let words = paragraph.iter().flat_map(|line| line.split_whitespace());
        // Rules, boxes and headings drawn with characters mean nothing once the lines are rewrapped.
        let words = words.filter(|word| !word.trim_matches(['*', '=', '-', '#']).is_empty());
        words.collect::<Vec<_>>().join(" ")
    });
    paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_becomes_a_paragraph_a_line_and_never_a_heading() {
        let text = "# MIT\r\n=====\r\n \r\nPermission is\r\n  hereby granted\r\n";
        assert_eq!(paragraphs(text), "MIT\nPermission is hereby granted");
    }

    #[test]
    fn an_android_library_that_is_not_credited_is_refused() {
        assert!(check_maven_groups("androidx.core\norg.jetbrains.kotlin").is_ok());
        assert!(check_maven_groups("androidx.core\ncom.example").is_err());
    }
}
