//! Compares the speed of perft and of the search with that of an earlier commit, in one run.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{bindings, root, step};

/// The two programs take turns, and each keeps its best time, which other work disturbs the least.
const ROUNDS: usize = 25;

/// Nanoseconds of processor time, by the name of the measurement.
type Times = BTreeMap<String, u64>;

pub fn compare(sh: &Shell, commit: &str) -> Result<()> {
    let folder = sh.create_dir(bindings::cargo_target_dir(sh).join("speed"))?;
    let earlier = export(sh, commit, &folder)?;
    let programs = [build(sh, &folder, "before", &earlier)?, build(sh, &folder, "now", root())?];

    step(&format!("Speed: the least processor time in {ROUNDS} rounds"));
    let mut best = [Times::new(), Times::new()];
    for _ in 0..ROUNDS {
        for (program, best) in programs.iter().zip(&mut best) {
            keep_least(best, &sh.cmd(program).read()?)?;
        }
    }
    println!("{:34}{commit:>12}{:>12}{:>8}", "", "now", "ratio");
    for (name, &before) in &best[0] {
        let [before, now] = [before, best[1][name]].map(|nanoseconds| nanoseconds as f64 / 1e6);
        println!("{name:34}{before:9.2} ms{now:9.2} ms{:8.3}", now / before);
    }
    Ok(())
}

/// The files of `commit`, in a folder that is named for it.
fn export(sh: &Shell, commit: &str, folder: &Path) -> Result<PathBuf> {
    let hash = cmd!(sh, "git rev-parse --verify --end-of-options {commit}").read()?;
    let (archive, files) = (folder.join("export.tar"), sh.create_dir(folder.join(&hash))?);
    cmd!(sh, "git archive --output {archive} {hash}").run()?;
    cmd!(sh, "tar -xf {archive} -C {files}").run()?;
    Ok(files)
}

/// Builds `tests/clients/speed.rs` against the core of `checkout`, in a workspace of its own.
fn build(sh: &Shell, folder: &Path, name: &str, checkout: &Path) -> Result<PathBuf> {
    step(&format!("Speed: building against {}", checkout.display()));
    let (source, core) = (root().join("tests/clients/speed.rs"), checkout.join("core"));
    let manifest = folder.join(name).join("Cargo.toml");
    // One codegen unit, so that chance divisions of the core do not count as a change of speed.
    let text = format!(
        "bin = [{{ name = {name:?}, path = {source:?} }}]
        package = {{ name = {name:?}, edition = '2024' }}
        workspace = {{}}
        profile.release.codegen-units = 1
        [dependencies]
        baghchal-core = {{ path = {core:?}, default-features = false }}
        cpu-time = '1'"
    );
    sh.write_file(&manifest, text)?;
    sh.copy_file(checkout.join("Cargo.lock"), folder.join(name))?;
    cmd!(sh, "cargo build --release --manifest-path {manifest} --target-dir {folder}").run()?;
    Ok(folder.join(format!("release/{name}{EXE_SUFFIX}")))
}

fn keep_least(best: &mut Times, output: &str) -> Result<()> {
    for line in output.lines() {
        let (name, time) = line.split_once('\t').with_context(|| format!("no time in {line:?}"))?;
        let least = best.entry(name.to_owned()).or_insert(u64::MAX);
        *least = time.parse::<u64>()?.min(*least);
    }
    Ok(())
}
