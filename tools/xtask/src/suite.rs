//! The two whole checks. Each runs all of its parts, even after one has failed, and says how each went.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{env, io, thread};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::Shell;

use crate::{android, bindings, cache, ios, licences, rust, step, system, web};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// For everyday work: the lints and the quicker unit tests of the Rust part
    Quick,
    Rust,
    Web,
    Android,
    #[value(alias = "swift")]
    Ios,
}

impl Part {
    pub fn test(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Quick => rust::test_quickly(sh),
            Self::Rust => rust::test(sh),
            Self::Web => web::test(sh),
            Self::Android => android::test(sh),
            Self::Ios => ios::test(sh),
        }
    }
}

/// No part keeps the processor busy by itself, so the two slowest run beside the rest.
pub fn test(sh: &Shell) -> Result<()> {
    eprintln!(
        "Whatever is missing is installed, and named as it is:\n\
         - from Debian, only when run as root: Chromium, WebKit, Xvfb, fonts, bubblewrap and mmdebstrap;\n\
         - in {}: Gradle, a JDK, Rust's sources, actionlint and Swift;\n\
         - in the caches of Cargo, Gradle and npm: libraries.",
        cache::dir()?.display()
    );
    system::require(sh, &[web::system_programs(sh), ios::system_programs()].concat())?;
    let background = [Background::start(sh, "web")?, Background::start(sh, "android")?];
    let mut outcomes =
        vec![Outcome::of("rust", || rust::test(sh)), Outcome::of("ios", || ios::test(sh))];
    for part in background {
        outcomes.push(part.finish()?);
    }
    report(&outcomes)
}

/// A part that runs in a process of its own.
struct Background {
    log: PathBuf,
    waiter: JoinHandle<Outcome>,
}

impl Background {
    fn start(sh: &Shell, part: &'static str) -> Result<Self> {
        let log = sh.create_dir(bindings::cargo_target_dir(sh))?.join(format!("{part}-tests.log"));
        step(&format!("Testing {part} in the background, with its output in {}", log.display()));
        let (output, mut process) = (File::create(&log)?, Command::new(env::current_exe()?));
        let start = Instant::now();
        // Started here, before Cargo can replace this program's file.
        let mut child =
            process.args(["test", part]).stdout(output.try_clone()?).stderr(output).spawn()?;
        let mut wait = move || {
            ensure!(child.wait()?.success(), "see its output above");
            Ok(())
        };
        let waiter = thread::spawn(move || Outcome { part, result: wait(), time: start.elapsed() });
        Ok(Self { log, waiter })
    }

    fn finish(self) -> Result<Outcome> {
        step(&format!("Waiting for {}", self.log.display()));
        let outcome = self.waiter.join().expect("waiting for a process does not panic");
        io::copy(&mut File::open(self.log)?, &mut io::stderr())?;
        Ok(outcome)
    }
}

pub fn release_check(sh: &Shell) -> Result<()> {
    report(&[
        Outcome::of("android", || android::check_release(sh)),
        Outcome::of("ios", || ios::check_release(sh)),
        Outcome::of("licences", || licences::check(sh)),
    ])
}

struct Outcome {
    part: &'static str,
    result: Result<()>,
    time: Duration,
}

impl Outcome {
    fn of(part: &'static str, test: impl FnOnce() -> Result<()>) -> Self {
        let start = Instant::now();
        Self { part, result: test(), time: start.elapsed() }
    }
}

fn report(outcomes: &[Outcome]) -> Result<()> {
    step("Summary");
    for Outcome { part, result, time } in outcomes {
        let verdict = match result {
            Ok(()) => "passed".to_owned(),
            Err(error) => format!("FAILED: {error:#}"),
        };
        eprintln!("{part:8} {:4} s  {verdict}", time.as_secs());
    }
    let failed = outcomes.iter().filter(|outcome| outcome.result.is_err()).count();
    ensure!(failed == 0, "{failed} of {} parts failed", outcomes.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn one_failed_part_fails_the_whole_run() {
        let passed = || Outcome::of("rust", || Ok(()));
        assert!(report(&[passed(), passed()]).is_ok());
        let failed = Outcome::of("android", || bail!("no JDK"));
        assert_eq!(report(&[failed, passed()]).unwrap_err().to_string(), "1 of 2 parts failed");
    }
}
