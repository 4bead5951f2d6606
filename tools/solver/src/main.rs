//! The solver's command line.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use baghchal_core::rules::{Position, Rules, Side};
use baghchal_solver::{Part, Solution};
use clap::{Parser, Subcommand, ValueEnum};

/// Solves the tiger games, and makes and checks the data that the app ships.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where solutions are kept. One that is missing is solved first.
    #[arg(long, global = true, default_value = "target/solutions")]
    folder: PathBuf,
    /// The most memory to use, in MB [default: what is free]
    #[arg(long, global = true)]
    memory: Option<u32>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prints, for each rule set, the value of the start and of every first move
    Solve {
        /// Such as `bagh-chal` or `len-choa,tigers=2,prey=15`
        #[arg(required = true)]
        rules: Vec<Rules>,
    },
    /// Prints the value of a position and of each of its moves
    Value { rules: Rules, position: String },
    /// Counts the positions of each value
    Census { rules: Rules },
    /// Regenerates the data that the app ships
    Data {
        /// All, if none is named
        parts: Vec<Part>,
        /// Where the files go
        #[arg(long, default_value = "core/data/solved")]
        to: PathBuf,
    },
    /// Proves that level 8 never loses traditional Bagh-Chal from the start, and prints the record
    Prove,
}

fn main() -> Result<()> {
    let Arguments { folder, memory, command } = Arguments::parse();
    let memory = memory.map(|megabytes| u64::from(megabytes) * 1_000_000);
    let open = |rules: &Rules| Solution::open_or_create(&folder, rules, memory);
    let out = &mut std::io::stdout();
    match command {
        Command::Solve { rules } => rules.iter().try_for_each(|rules| {
            Ok(writeln!(out, "{rules}\t{}", values(&open(rules)?, &rules.start()))?)
        }),
        Command::Value { rules, position } => {
            let position = Position::parse(&rules, &position)?;
            Ok(writeln!(out, "{}", values(&open(&rules)?, &position))?)
        }
        Command::Census { rules } => census(&open(&rules)?, out),
        Command::Data { parts, to } => {
            let parts = if parts.is_empty() { Part::value_variants() } else { &parts };
            parts.iter().try_for_each(|part| part.write(&to, &folder, memory))
        }
        Command::Prove => {
            Ok(write!(out, "{}", baghchal_solver::prove(&open(&Rules::default())?)?)?)
        }
    }
}

fn values(solution: &Solution, position: &Position) -> String {
    let rules = solution.rules();
    let value = |position: &Position| format!("{:?}", solution.value(position)).to_lowercase();
    let moves = position.moves(rules).into_iter();
    let moves: Vec<_> =
        moves.map(|mv| format!("{mv}={}", value(&position.after(rules, mv)))).collect();
    format!("{}\t{}", value(position), moves.join(" "))
}

fn census(solution: &Solution, out: &mut impl Write) -> Result<()> {
    writeln!(out, "captured\tin_hand\tto_move\tdraw\ttigers\tprey")?;
    for row in solution.census() {
        let turn = if row.turn == Side::Prey { 'g' } else { 't' };
        let [draw, tigers, prey] = row.counts;
        writeln!(out, "{}\t{}\t{turn}\t{draw}\t{tigers}\t{prey}", row.captured, row.in_hand)?;
    }
    Ok(())
}
