//! The commands, run as a script would run them.

mod engine;
mod process;
mod replay;
