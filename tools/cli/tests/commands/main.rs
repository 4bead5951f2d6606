//! The commands, run as a script would run them.

mod engine;
mod piped;
mod process;
mod puzzles;
mod replay;
mod saving;
#[cfg(unix)]
mod terminal;
