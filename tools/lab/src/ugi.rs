//! A player in another process, reached as a match runner would reach it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use baghchal_core::engine::Level;
use baghchal_core::rules::{Game, Move};

use crate::matches::Player;

pub struct Program {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    go: String,
}

impl Program {
    /// Starts `path engine`, which will be asked for each move with the line `go`.
    pub fn start(path: &Path, go: String) -> Result<Self> {
        let mut child = Command::new(path)
            .arg("engine")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| {
                format!("cannot run {}: `cargo build --release` makes it", path.display())
            })?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let mut program = Self { child, input, output: BufReader::new(output), go };
        program.ask("ugi", "ugiok")?;
        Ok(program)
    }

    pub fn set_level(&mut self, level: Level) -> Result<()> {
        self.ask(&format!("setoption name Level value {level}\nisready"), "readyok").map(drop)
    }

    /// Sends `lines`, and returns the rest of the first reply that starts with `awaited`.
    fn ask(&mut self, lines: &str, awaited: &str) -> Result<String> {
        self.input.write_all(format!("{lines}\n").as_bytes())?;
        loop {
            let mut reply = String::new();
            ensure!(self.output.read_line(&mut reply)? > 0, "the engine quit after {lines:?}");
            ensure!(!reply.starts_with("info string error"), "{lines:?} got {reply:?}");
            if let Some(rest) = reply.strip_prefix(awaited) {
                return Ok(rest.trim().to_owned());
            }
        }
    }
}

impl Player for Program {
    fn choose(&mut self, game: &Game, seed: u64) -> Result<Move> {
        let mut lines = String::new();
        if game.moves().len() < 2 {
            lines += &format!(
                "setoption name Rules value {}\nsetoption name Seed value {seed}\nuginewgame\n",
                game.rules()
            );
        }
        lines +=
            if game.moves().is_empty() { "position startpos" } else { "position startpos moves" };
        lines.extend(game.moves().iter().map(|mv| format!(" {mv}")));
        Ok(self.ask(&format!("{lines}\n{}", self.go), "bestmove")?.parse()?)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if writeln!(self.input, "quit").is_ok() {
            self.child.wait().ok();
        }
    }
}
