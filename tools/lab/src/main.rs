//! Trains the computer's evaluator and measures its strength. See `docs/engine.md`.

mod exam;
mod games;
mod matches;
mod train;
mod ugi;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use baghchal_core::engine::{Level, Limits};
use baghchal_core::rules::Rules;
use baghchal_solver::Solution;
use clap::{Parser, Subcommand, ValueEnum};

use matches::{Computer, Player, Simple, Trapper};

/// Trains the computer's evaluator and measures its strength.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Where solutions are kept. One that is missing is solved first.
    #[arg(long, global = true, default_value = "target/solutions")]
    solutions: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    /// Regenerates the weights.
    Train {
        /// Both, if none is named.
        nets: Vec<train::Net>,
        /// Instead of as many as the shipped weights had.
        #[arg(long)]
        batches: Option<usize>,
        /// Where the weights go.
        #[arg(long, default_value = "core/data")]
        data: PathBuf,
    },
    /// Prints fresh positions with their right moves, for `score`.
    Positions {
        rules: Rules,
        count: usize,
        /// Only those that shallow searches get wrong.
        #[arg(long)]
        hard: bool,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Scores the engine on a file such as tests/reference/hard-moves.tsv.
    Score {
        file: PathBuf,
        #[arg(long, value_enum, default_value = "choose")]
        task: exam::Task,
        #[arg(long, default_value = "8", value_parser = level)]
        level: Level,
        /// Milliseconds a position.
        #[arg(long)]
        movetime: Option<u64>,
        /// Nodes a position.
        #[arg(long)]
        nodes: Option<u64>,
    },
    /// Plays each level against the one below, and level 1 against a simple player.
    Ladder {
        rules: Rules,
        /// All, if none is named.
        #[arg(value_parser = level)]
        levels: Vec<Level>,
        #[arg(long, default_value_t = 400)]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Plays a level against itself, to show which side a rule set favours between equals.
    Balance {
        #[arg(required = true)]
        rules: Vec<Rules>,
        #[arg(long, default_value = "4", value_parser = level)]
        level: Level,
        #[arg(long, default_value_t = 400)]
        games: u32,
    },
    /// Plays `baghchal engine` against the full solution, which sets traps. Fails if it loses a game that
    /// best play draws.
    Gauntlet {
        #[arg(default_value = "bagh-chal")]
        rules: Rules,
        #[arg(long, default_value_t = 2000)]
        games: u32,
        #[arg(long, default_value = "target/release/baghchal")]
        program: PathBuf,
        /// The line that asks for a move.
        #[arg(long, default_value = "go")]
        go: String,
    },
}

fn level(text: &str) -> Result<Level> {
    Level::new(text.trim().parse()?).context("a level is 1 to 8")
}

fn ladder(rules: &Rules, levels: Vec<Level>, games: u32, seed: u64) -> Result<()> {
    let all = (1..).map_while(Level::new);
    for level in all.filter(|level| levels.is_empty() || levels.contains(level)) {
        let (name, mut opponent): (_, Box<dyn Player>) = match Level::new(level.get() - 1) {
            Some(below) => (below.to_string(), Box::new(Computer::new(below))),
            None => ("simple".into(), Box::new(Simple)),
        };
        let tally = matches::play(rules, &mut Computer::new(level), &mut *opponent, games, seed)?;
        println!("{level} against {name}\t{tally}");
    }
    Ok(())
}

fn main() -> Result<()> {
    let Arguments { command, solutions } = Arguments::parse();
    match command {
        Command::Train { nets, batches, data } => {
            let nets = if nets.is_empty() { train::Net::value_variants() } else { &nets };
            nets.iter().try_for_each(|net| net.train(&solutions, batches, &data))
        }
        Command::Positions { rules, count, hard, seed } => {
            exam::write(&Solution::open_or_create(&solutions, &rules, None)?, count, hard, seed);
            Ok(())
        }
        Command::Score { file, task, level, movetime, nodes } => {
            let limits =
                Limits { movetime: movetime.map(Duration::from_millis), nodes, depth: None };
            exam::score(&exam::read(&file)?, task, level, &limits)
        }
        Command::Ladder { rules, levels, games, seed } => ladder(&rules, levels, games, seed),
        Command::Balance { rules, level, games } => rules.iter().try_for_each(|rules| {
            let [mut first, mut second] = [level; 2].map(Computer::new);
            let [prey, draws, tigers] =
                matches::play(rules, &mut first, &mut second, games, 1)?.by_side();
            println!("{rules}\tprey {prey}\tdraws {draws}\ttigers {tigers}");
            Ok(())
        }),
        Command::Gauntlet { rules, games, program, go } => {
            let mut program = ugi::Program::start(&program, go)?;
            let solution = Solution::open_or_create(&solutions, &rules, None)?;
            let tally = matches::play(&rules, &mut program, &mut Trapper(&solution), games, 1)?;
            println!("{tally}");
            let drawn = solution.value(&rules.start()).winner().is_none();
            ensure!(!drawn || tally.losses() == 0, "the engine lost a drawn game");
            Ok(())
        }
    }
}
