//! The solver's command line.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use baghchal_core::rules::{Position, Rules, Side};
use baghchal_core::tablebase::retrograde::Distances;
use baghchal_solver::{ForcedCaptures, Part, Proof, Solution, sliding_distances};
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
        #[arg(required = true, value_parser = with_text)]
        rules: Vec<(String, Rules)>,
    },
    /// Prints the value of a position and of each of its moves
    Value { rules: Rules, position: String },
    /// Prints how many captures the tigers can force from the start, and after every first move
    Captures { rules: Rules },
    /// Counts the positions of each value
    Census { rules: Rules },
    /// Prints each side's longest win of the sliding phase, with the tigers to move
    Longest { rules: Rules },
    /// Regenerates the data that the app ships
    Data {
        /// All, if none is named
        parts: Vec<Part>,
        /// Makes the starts and the opening book for this game alone
        #[arg(long)]
        game: Option<Rules>,
        /// Where the files go
        #[arg(long, default_value = "core/data")]
        to: PathBuf,
    },
    /// Proves that level 8 never loses from the start, and prints the record
    Prove {
        /// `sliding`, `goat-wins`, `layers`, or `bagh-chal` for its strategy; all, if none is named
        #[arg(value_parser = proof_named)]
        parts: Vec<Proof>,
    },
}

/// A row begins with its rule set as that was given, so that it can be found again.
fn with_text(text: &str) -> Result<(String, Rules)> {
    Ok((Vec::from_iter(text.split_whitespace()).join(" "), text.parse()?))
}

fn proof_named(name: &str) -> Result<Proof> {
    let names = || Proof::all().map(Proof::name).collect::<Vec<_>>().join(", ");
    Proof::all()
        .find(|proof| proof.name() == name)
        .with_context(|| format!("choose from {}", names()))
}

fn main() -> Result<()> {
    let Arguments { folder, memory, command } = Arguments::parse();
    let memory = memory.map(|megabytes| u64::from(megabytes) * 1_000_000);
    let open = |rules: &Rules| Solution::open_or_create(&folder, rules, memory);
    let out = &mut std::io::stdout();
    match command {
        Command::Solve { rules } => rules.iter().try_for_each(|(text, rules)| {
            Ok(writeln!(out, "{text}\t{}", values(&open(rules)?, &rules.start()))?)
        }),
        Command::Value { rules, position } => {
            let position = Position::parse(&rules, &position)?;
            Ok(writeln!(out, "{}", values(&open(&rules)?, &position))?)
        }
        Command::Captures { rules } => {
            let forced = ForcedCaptures::open_or_create(&folder, &rules, memory)?;
            let count = |position: &Position| {
                forced.count(position).expect("it is the opening").to_string()
            };
            Ok(writeln!(out, "{rules}\t{}", with_moves(&rules, &rules.start(), count))?)
        }
        Command::Census { rules } => census(&open(&rules)?, out),
        Command::Data { parts, game, to } => {
            let parts = if parts.is_empty() { Part::value_variants() } else { &parts };
            parts.iter().try_for_each(|part| {
                part.write(game.map(|rules| rules.kind()), &to, &folder, memory)
            })
        }
        Command::Longest { rules } => longest(&rules, &sliding_distances(&folder, &rules)?, out),
        Command::Prove { parts } => {
            let parts = if parts.is_empty() { Proof::all().collect() } else { parts };
            parts.iter().try_for_each(|part| Ok(write!(out, "{}", part.run(&folder, memory)?)?))
        }
    }
}

fn values(solution: &Solution, position: &Position) -> String {
    let value = |position: &Position| format!("{:?}", solution.value(position)).to_lowercase();
    with_moves(solution.rules(), position, value)
}

/// What `value` says of `position`, and then of each of its moves.
fn with_moves(rules: &Rules, position: &Position, value: impl Fn(&Position) -> String) -> String {
    let mut moves = position.moves(rules);
    // In reading order, which on a wide board is not the order of the points' numbers.
    moves.sort_by_key(|mv| mv.path().next().map(|point| (point.row(), point.column())));
    let valued = |mv| format!("{mv}={}", value(&position.after(rules, mv)));
    let moves: Vec<_> = moves.into_iter().map(valued).collect();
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

fn longest(rules: &Rules, distances: &Distances, out: &mut impl Write) -> Result<()> {
    for (winner, name) in [(Side::Prey, "prey"), (Side::Tigers, "tigers")] {
        if let Some(position) = distances.longest_win(winner) {
            let plies = distances.dtw(&position).plies().unwrap_or_default();
            writeln!(out, "{name}\t{plies} plies\t{}", position.to_text(rules))?;
        }
    }
    Ok(())
}
