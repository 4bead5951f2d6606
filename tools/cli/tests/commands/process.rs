use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use std::thread;

use tempfile::TempDir;

pub fn reference(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/reference").join(name)
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baghchal"));
    command.args(arguments).env("LANGUAGE", "en");
    command
}

/// The arguments that play with the saves in `folder`.
pub fn playing_in(folder: &TempDir) -> [&str; 2] {
    ["--data-dir", folder.path().to_str().unwrap()]
}

pub fn start(arguments: &[&str]) -> Child {
    command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Output {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // A command that refuses its input closes the pipe early.
    thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

/// What a command prints when it succeeds.
pub fn printed(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let output = run(arguments, input);
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    text(&output.stdout).to_owned()
}

pub fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// A running command that is sent one line at a time.
pub struct Conversation {
    pub child: Child,
    pub output: BufReader<ChildStdout>,
}

impl Conversation {
    pub fn start(arguments: &[&str]) -> Self {
        let mut child = start(arguments);
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// The lines up to the first that starts with `start`, and that line.
    pub fn read_to(&mut self, start: &str) -> Vec<String> {
        let mut seen = Vec::new();
        for line in (&mut self.output).lines() {
            seen.push(line.unwrap());
            if seen[seen.len() - 1].starts_with(start) {
                return seen;
            }
        }
        panic!("no {start:?} in {seen:#?}");
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
