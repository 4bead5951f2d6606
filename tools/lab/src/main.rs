//! Trains the computer's evaluator and measures its strength. See `docs/data.md`.

mod accuracy;
mod exam;
mod games;
mod guard;
mod house_rules;
mod ladder;
mod matches;
mod openings;
mod people;
mod ratings;
mod slowest;
mod train;
mod ugi;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use baghchal_core::engine::{Level, Limits};
use baghchal_core::rules::{Game, GameKind, Move, Rules};
use baghchal_solver::Solution;
use clap::{Parser, Subcommand};

use matches::{Computer, Player, Trapper};
use train::Recipe;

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
        /// All of training.tsv, if none is named.
        #[arg(value_parser = Recipe::of)]
        games: Vec<Recipe>,
        /// Instead of as many as the shipped weights had.
        #[arg(long)]
        batches: Option<usize>,
        /// Where the weights go.
        #[arg(long, default_value = "core/data/openings/tables")]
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
    /// Prints how often simulated people, and level 8, beat each level with each side.
    Ladder {
        #[command(flatten)]
        trial: ladder::Trial,
        #[command(flatten)]
        opponent: ladder::Opponent,
    },
    /// Fits each level's skill to its target, and prints the rows for core/data/levels.tsv.
    Tune(ladder::Trial),
    /// Counts the guard's warnings in a simulated child's games, for each game and side.
    Guard {
        #[arg(long, default_value = "1", value_parser = level)]
        level: Level,
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
    /// Counts level 8's different openings against each level, which never varies its answers.
    Openings {
        rules: Rules,
        /// The opponent's.
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Times level 8's move in one position of each of so many simulated games.
    Slowest {
        rules: Rules,
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// Takes each position when this many prey are in hand.
        #[arg(long)]
        in_hand: Option<u8>,
    },
    /// Plays the levels against each other, and prints the rows for core/data/ratings.tsv.
    Ratings {
        rules: Rules,
        /// For each pairing.
        #[arg(long, default_value_t = 30)]
        games: u32,
    },
    /// Prints what simulated people score against the opponent that plays at their rating.
    Matched {
        rules: Rules,
        #[arg(long, default_value_t = 100)]
        games: u32,
    },
    /// Prints each level's accuracy in the reports of its games.
    Accuracy {
        rules: Rules,
        /// For each level and side.
        #[arg(long, default_value_t = 24)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Prints the seeded games of tests/seeded-games.tsv.
    Seeded,
    /// Plays each level against the one below.
    Steps {
        rules: Rules,
        /// All, if none is named.
        #[arg(value_parser = level)]
        levels: Vec<Level>,
        #[arg(long, default_value_t = 400)]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Plays level 8 against level 5, and level 5 against level 1, under rule sets drawn from all that there are.
    HouseRules {
        /// Each has a game with either side.
        #[arg(long, default_value_t = 200)]
        rule_sets: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Level 8's positions a move.
        #[arg(long, default_value_t = 20_000)]
        nodes: u64,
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

fn steps(rules: &Rules, levels: &[Level], games: u32, seed: u64) -> Result<()> {
    for (below, level) in (1..).map_while(Level::new).zip((2..).map_while(Level::new)) {
        if levels.is_empty() || levels.contains(&level) {
            let [mut player, mut opponent] = [level, below].map(Computer::new);
            let tally = matches::play(rules, &mut player, &mut opponent, games, seed)?;
            println!("{level} against {below}\t{tally}");
        }
    }
    Ok(())
}

/// The start of a game of each level against itself. The top levels' are short, to be quick to replay.
fn print_seeded_games() -> Result<()> {
    println!("rules\tlevel\tseed\tmoves");
    for &kind in GameKind::ALL {
        for (number, plies) in [(1, 40), (4, 40), (5, 6), (7, 4), (8, 4)] {
            let (level, seed) = (Level::new(number).context("no such level")?, 7);
            let (mut game, mut computer) = (Game::new(Rules::new(kind)), Computer::new(level));
            while game.outcome().is_none() && game.moves().len() < plies {
                game.play(computer.choose(&game, seed)?)?;
            }
            let moves: Vec<_> = game.moves().iter().map(Move::to_string).collect();
            println!("{kind}\t{level}\t{seed}\t{}", moves.join(" "));
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let Arguments { command, solutions } = Arguments::parse();
    match command {
        Command::Train { games, batches, data } => {
            let recipes = if games.is_empty() { Recipe::all()? } else { games };
            recipes.into_iter().try_for_each(|recipe| {
                let batches = batches.unwrap_or(recipe.batches);
                train::train(&Recipe { batches, ..recipe }, &solutions, &data)
            })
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
        Command::Ladder { trial, opponent } => ladder::measure(&trial, &opponent),
        Command::Tune(trial) => ladder::tune(&trial),
        Command::Guard { level, games } => guard::measure(level, games),
        Command::Openings { rules, seed } => openings::measure(&rules, seed),
        Command::Slowest { rules, games, in_hand } => slowest::measure(&rules, games, in_hand),
        Command::Ratings { rules, games } => ratings::measure(&rules, games),
        Command::Matched { rules, games } => ratings::settle(&rules, games),
        Command::Accuracy { rules, games, seed } => accuracy::measure(&rules, games, seed),
        Command::Seeded => print_seeded_games(),
        Command::Steps { rules, levels, games, seed } => steps(&rules, &levels, games, seed),
        Command::HouseRules { rule_sets, seed, nodes } => {
            house_rules::measure(rule_sets, seed, nodes)
        }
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
