//! Mines the puzzles, and tests them, the lessons and the review against the solver. See `docs/data.md`.

mod advice;
mod agreement;
mod courses;
mod games;
mod mine;
mod motif;
mod verify;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use baghchal_core::rules::{GameKind, Rules};
use baghchal_solver::Solution;
use clap::{Parser, Subcommand};

/// Mines the puzzles, and tests them, the lessons and the review against the solver.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where solutions are kept. One that is missing is solved first.
    #[arg(long, global = true, default_value = "target/solutions")]
    folder: PathBuf,
    /// One game, such as len-choa, instead of all
    #[arg(long, global = true)]
    game: Option<Rules>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Adds puzzles to those that ship
    Puzzles {
        /// The file to add to
        #[arg(long, default_value = "core/data/puzzles.tsv")]
        out: PathBuf,
        /// How many games of each kind to play
        #[arg(long, default_value_t = 20_000)]
        games: u64,
        /// How many puzzles each game is to have
        #[arg(long, default_value_t = 200)]
        total: usize,
    },
    /// Prints the rows of core/data/courses.tsv
    Courses {
        /// How many games of each kind to play
        #[arg(long, default_value_t = 40_000)]
        games: u64,
    },
    /// Checks every try in the shipped puzzles, lessons and courses
    Check,
    /// Measures how often the review agrees with the solver
    Review {
        /// How many positions to judge a sound move and a mistake in
        #[arg(long, default_value_t = 2_000)]
        positions: u64,
        /// How many whole games to review
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// The first game's seed, by default far from those that the networks were trained on
        #[arg(long, default_value_t = 1 << 40)]
        seed: u64,
    },
    /// Measures how well each piece of advice holds
    Advice {
        /// How many games of each kind to play
        #[arg(long, default_value_t = 10_000)]
        games: u64,
    },
}

fn main() -> Result<()> {
    let Arguments { folder, game, command } = Arguments::parse();
    for rules in game.map_or_else(
        || GameKind::ALL.iter().copied().map(Rules::new).collect(),
        |rules| vec![rules],
    ) {
        let report = run(&command, &Solution::open_or_create(&folder, &rules, None)?)?;
        io::stdout().write_all(report.as_bytes())?;
    }
    Ok(())
}

fn run(command: &Command, solution: &Solution) -> Result<String> {
    match *command {
        Command::Puzzles { ref out, games, total } => {
            let found = mine::mine(solution, games, total);
            let report = format!("{}: {} new puzzles\n", solution.rules(), found.len());
            (File::options().create(true).append(true).open(out))
                .and_then(|mut file| file.write_all(mine::table(found).as_bytes()))
                .with_context(|| format!("cannot write {}", out.display()))?;
            Ok(report)
        }
        Command::Review { positions, games, seed } => {
            agreement::report(solution, seed, positions, games)
        }
        Command::Courses { games } if courses::GAMES.contains(&solution.rules().kind()) => {
            Ok(courses::mine(solution, games))
        }
        Command::Courses { .. } => Ok(String::new()),
        Command::Check => Ok(verify::shipped(solution)? + &courses::check_shipped(solution)?),
        Command::Advice { games } => Ok(advice::report(solution, games)),
    }
}
