//! Mines the puzzles, and tests them and the lessons against the solver. See `docs/lessons.md`.

mod advice;
mod games;
mod mine;
mod motif;
mod verify;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use baghchal_core::rules::{GameKind, Rules};
use baghchal_solver::Solution;
use clap::{Parser, Subcommand};

const GAMES: [GameKind; 3] = [GameKind::BaghChal, GameKind::LenChoa, GameKind::LenChoaTriangle];

/// Mines the puzzles, and tests them and the lessons against the solver.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where solutions are kept. One that is missing is solved first.
    #[arg(long, global = true, default_value = "target/solutions")]
    folder: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Mines the puzzles afresh
    Puzzles {
        /// The file to write
        #[arg(long, default_value = "core/data/puzzles.tsv")]
        out: PathBuf,
        /// How many games of each kind to play
        #[arg(long, default_value_t = 60_000)]
        games: u64,
    },
    /// Checks every try in the shipped puzzles and lessons
    Check,
    /// Measures how well each piece of advice holds
    Advice {
        /// How many games of each kind to play
        #[arg(long, default_value_t = 10_000)]
        games: u64,
    },
}

fn main() -> Result<()> {
    let Arguments { folder, command } = Arguments::parse();
    let open = |game: &GameKind| Solution::open_or_create(&folder, &Rules::new(*game), None);
    let solutions: Vec<Solution> = GAMES.iter().map(open).collect::<Result<_>>()?;
    let report = match command {
        Command::Puzzles { out, games } => {
            let found = solutions.iter().flat_map(|solution| mine::mine(solution, games)).collect();
            fs::write(&out, mine::table(found))
                .with_context(|| format!("cannot write {}", out.display()))?;
            format!("wrote {}\n", out.display())
        }
        Command::Check => solutions.iter().map(verify::shipped).collect::<Result<_>>()?,
        Command::Advice { games } => {
            solutions.iter().map(|solution| advice::report(solution, games)).collect()
        }
    };
    Ok(io::stdout().write_all(report.as_bytes())?)
}
