//! The licences of everything that the apps ship, as the About page shows them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use spdx::{Expression, Licensee, ParseMode};
use xshell::{Shell, cmd};

const FILE: &str = "core/data/licences.txt";

/// What we may ship. Where a library offers a choice, we take the earliest.
const ACCEPTED: [&str; 7] =
    ["MIT", "Apache-2.0", "BSD-3-Clause", "BSD-2-Clause", "Zlib", "Unicode-3.0", "MPL-2.0"];

/// Each shipped package, with the platforms that it is built for.
const SHIPPED: [&str; 2] = [
    "--package baghchal-bindings --features own-unwinder --target aarch64-linux-android --target aarch64-apple-ios",
    "--package baghchal --target x86_64-unknown-linux-gnu --target aarch64-apple-darwin --target x86_64-pc-windows-msvc",
];

/// The Android app's libraries, by the start of their Maven group. All offer Apache-2.0.
const MAVEN_GROUPS: [(&str, &str); 5] = [
    ("androidx.", "AndroidX and Jetpack Compose (The Android Open Source Project)"),
    ("com.google.guava", "Guava ListenableFuture (The Guava Authors)"),
    ("net.java.dev.jna", "Java Native Access (Timothy Wall and contributors)"),
    ("org.jetbrains", "Kotlin and its libraries (JetBrains)"),
    ("org.jspecify", "JSpecify (The JSpecify Authors)"),
];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    source: Option<String>,
    manifest_path: PathBuf,
}

pub fn write(sh: &Shell) -> Result<()> {
    Ok(sh.write_file(FILE, notices(sh)?)?)
}

pub fn check(sh: &Shell) -> Result<()> {
    let current = sh.read_file(FILE)?.lines().eq(notices(sh)?.lines());
    ensure!(current, "{FILE} is out of date: run `cargo xtask licences`");
    Ok(())
}

/// Fails unless each of these Maven groups is on the list.
pub fn check_maven_groups(groups: &str) -> Result<()> {
    for group in groups.lines() {
        let listed = MAVEN_GROUPS.iter().any(|(start, _)| group.starts_with(start));
        ensure!(listed, "the app ships {group}: add its licence to {}", file!());
    }
    Ok(())
}

/// A heading for each licence, a line for each library under it, then its text, a paragraph a line.
fn notices(sh: &Shell) -> Result<String> {
    let mut libraries = BTreeMap::<String, BTreeSet<String>>::new();
    libraries.insert("Apache-2.0".into(), MAVEN_GROUPS.map(|(_, name)| name.into()).into());
    libraries.insert("MIT".into(), ["The Rust standard library (The Rust Project)".into()].into());
    for package in shipped_crates(sh)? {
        let offer = package.license.as_deref().unwrap_or_default();
        let licences = choose(offer).with_context(|| format!("cannot ship {}", package.name))?;
        for licence in licences {
            libraries.entry(licence).or_default().insert(credit(&package)?);
        }
    }
    let mut lines = Vec::new();
    for (name, credits) in libraries {
        let licence = spdx::license_id(&name).context("an unknown licence")?;
        lines.push(format!("# {}", licence.full_name));
        lines.extend(credits);
        lines.extend(paragraphs(licence.text()));
    }
    Ok(lines.join("\n") + "\n")
}

fn shipped_crates(sh: &Shell) -> Result<Vec<Package>> {
    let mut shipped = BTreeSet::new();
    for selection in SHIPPED {
        let tree = cmd!(sh, "cargo tree --locked --edges normal,no-proc-macro --prefix none");
        for line in tree.args(selection.split(' ')).read()?.lines() {
            shipped.insert(line.split(' ').take(2).collect::<Vec<_>>().join(" "));
        }
    }
    let metadata = cmd!(sh, "cargo metadata --locked --all-features --format-version 1").read()?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|package| {
        package.source.is_some()
            && shipped.contains(&format!("{} v{}", package.name, package.version))
    });
    Ok(packages)
}

/// The licences that we take from an SPDX expression.
fn choose(offer: &str) -> Result<Vec<String>> {
    let accepted = ACCEPTED.map(|name| Licensee::parse(name).expect("an SPDX name"));
    let chosen =
        Expression::parse_mode(offer, ParseMode::LAX)?.minimized_requirements(&accepted)?;
    Ok(chosen.iter().map(ToString::to_string).collect())
}

/// A crate's name, with the copyright lines of its licence files.
fn credit(package: &Package) -> Result<String> {
    let mut holders = BTreeSet::new();
    for entry in fs::read_dir(package.manifest_path.with_file_name(""))? {
        let path = entry?.path();
        if is_licence_file(&path) {
            let text = fs::read_to_string(path)?;
            holders.extend(text.lines().map(str::trim).filter(is_copyright).map(String::from));
        }
    }
    let holders = Vec::from_iter(holders).join("; ");
    Ok(if holders.is_empty() {
        package.name.clone()
    } else {
        format!("{}: {holders}", package.name)
    })
}

fn is_licence_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    // The GPL's own text carries the copyright of its authors, not the crate's.
    path.is_file()
        && (name.starts_with("LICEN") || name.starts_with("COPY"))
        && !name.contains("GPL")
}

/// Tells a real notice from a template's blank and from a sentence about copyright.
fn is_copyright(line: &&str) -> bool {
    let blank = ["[yyyy]", "{yyyy}", "<year>"].iter().any(|blank| line.contains(blank));
    line.starts_with("Copyright ") && !line.starts_with("Copyright and") && !blank
}

fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    text.split("\n\n")
        .map(|paragraph| {
            let words = paragraph.split_whitespace();
            // Rules and boxes drawn with characters mean nothing once the lines are rewrapped.
            let words = words.filter(|word| !word.trim_matches(['*', '=', '-']).is_empty());
            words.collect::<Vec<_>>().join(" ")
        })
        .filter(|paragraph| !paragraph.is_empty() && !paragraph.contains("<year>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_takes_the_simplest_licence_and_a_conjunction_takes_both() -> Result<()> {
        assert_eq!(choose("Apache-2.0/MIT")?, ["MIT"]);
        assert_eq!(choose("(MIT OR Apache-2.0) AND Unicode-3.0")?, ["MIT", "Unicode-3.0"]);
        Ok(())
    }

    #[test]
    fn a_library_that_we_may_not_ship_or_have_not_listed_is_refused() {
        assert!(choose("GPL-3.0-only").is_err());
        assert!(choose("").is_err());
        assert!(check_maven_groups("androidx.core\norg.jetbrains.kotlin").is_ok());
        assert!(check_maven_groups("androidx.core\ncom.example").is_err());
    }
}
