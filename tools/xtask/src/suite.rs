//! The whole test command. Gradle leaves much of the processor idle, so its part runs beside the rest.

use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, io, thread};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::Shell;

use crate::{Part, bindings, step};

const IN_THE_BACKGROUND: Part = Part::Android;

/// Runs every part, even after one has failed, and says how each went.
pub fn run(sh: &Shell) -> Result<()> {
    let log = sh.create_dir(bindings::cargo_target_dir(sh))?.join("android-tests.log");
    step(&format!("Android: running in the background, with its output in {}", log.display()));
    let output = File::create(&log)?;
    let mut process = Command::new(env::current_exe()?);
    process.args(["test", &name(IN_THE_BACKGROUND)]).stdout(output.try_clone()?).stderr(output);
    let background = thread::spawn(move || {
        Outcome::of(IN_THE_BACKGROUND, || {
            ensure!(process.status()?.success(), "see its output above");
            Ok(())
        })
    });

    let mut outcomes: Vec<Outcome> = Part::value_variants()
        .iter()
        .filter(|part| ![Part::Quick, IN_THE_BACKGROUND].contains(part))
        .map(|&part| Outcome::of(part, || crate::test(sh, part)))
        .collect();
    step("Android: waiting for its output");
    outcomes.push(background.join().expect("waiting for a process does not panic"));
    io::copy(&mut File::open(log)?, &mut io::stderr())?;
    report(&outcomes)
}

struct Outcome {
    part: Part,
    result: Result<()>,
    time: Duration,
}

impl Outcome {
    fn of(part: Part, test: impl FnOnce() -> Result<()>) -> Self {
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
        eprintln!("{:8} {:4} s  {verdict}", name(*part), time.as_secs());
    }
    let failed = outcomes.iter().filter(|outcome| outcome.result.is_err()).count();
    ensure!(failed == 0, "{failed} of {} parts failed", outcomes.len());
    Ok(())
}

fn name(part: Part) -> String {
    part.to_possible_value().expect("no part is hidden").get_name().to_owned()
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn one_failed_part_fails_the_whole_run() {
        let passed = || Outcome::of(Part::Rust, || Ok(()));
        assert!(report(&[passed(), passed()]).is_ok());
        let failed = Outcome::of(Part::Android, || bail!("no JDK"));
        assert_eq!(report(&[failed, passed()]).unwrap_err().to_string(), "1 of 2 parts failed");
    }
}
