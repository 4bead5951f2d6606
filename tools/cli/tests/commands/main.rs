//! The commands, run as a script would run them.

mod backups;
// Elsewhere a changed program fails the check of its signature.
#[cfg(target_os = "linux")]
mod damage;
mod engine;
mod piped;
mod process;
mod puzzles;
mod replay;
mod saving;
#[cfg(unix)]
mod terminal;
