//! The `baghchal` command: the game in a terminal, and tools for records and match runners.

mod backups;
mod input;
mod play;
mod puzzles;
mod records;
mod ugi;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Bagh-Chal, Len Choa and Aadu Puli Attam in the terminal.
///
/// With no command it plays: on the whole screen, or a line at a time when input is piped.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: play::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Check a game record, then print its last position and its result
    Replay {
        /// The record, or - for standard input
        file: PathBuf,
    },
    /// Judge each move of a game record, as the app's coach does
    Review {
        /// The record, or - for standard input
        file: PathBuf,
        /// Also call a move a slip, if it keeps the outcome but costs a piece, a capture or a quick win
        #[arg(long)]
        grades: bool,
        /// Print only a line for each side: its accuracy, mistakes and slips, where it left the book, and its key moments
        #[arg(long)]
        summary: bool,
    },
    /// Print a link that holds a game record's moves and result
    Link {
        /// The record, or - for standard input
        file: PathBuf,
    },
    /// Save every player, game and tournament as one backup file
    Export {
        /// The backup to write, or - for standard output. Only an earlier backup is written over.
        file: PathBuf,
    },
    /// Add whatever a backup has that is missing here, and say what that was
    Import {
        /// The backup, or - for standard input
        file: PathBuf,
    },
    /// List the puzzles, a line each: rules, position, theme and solution
    Puzzles,
    /// Speak UGI, the protocol of match runners, on standard input and output
    Engine,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Err(error) if !is_closed_pipe(&error) => {
            // With standard error closed too, the exit code alone is left to tell.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(arguments: Arguments) -> anyhow::Result<()> {
    match arguments.command {
        None => play::run(arguments.options),
        Some(Command::Replay { file }) => records::replay(&file),
        Some(Command::Link { file }) => records::link(&file),
        Some(Command::Review { file, summary: true, .. }) => records::summary(&file),
        Some(Command::Review { file, grades, .. }) => records::review(&file, grades),
        Some(Command::Export { file }) => backups::export(&arguments.options.data_dir()?, &file),
        Some(Command::Import { file }) => backups::import(&arguments.options.data_dir()?, &file),
        Some(Command::Engine) => Ok(ugi::serve()?),
        Some(Command::Puzzles) => Ok(puzzles::list()?),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
