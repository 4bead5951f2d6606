//! How hard each level is to beat, with each side: measuring it, and fitting it to its target.

use std::path::PathBuf;

use anyhow::{Context, Result};
use baghchal_core::engine::{Goal, GoalStatus, Level, LevelTable, Skill, is_stalled};
use baghchal_core::rules::{Game, Rules, Side};
use clap::{Args, ValueEnum};
use fastrand::Rng;

use crate::matches::{Computer, Player, play_game};
use crate::people::{CASUAL, CHILD, Simulated, VARIATIONS};
use crate::ugi::Program;

/// A win counts only within 80 moves each.
const MAX_PLIES: usize = 160;

/// Who plays against a level.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Challenger {
    Child,
    Casual,
    /// Level 8.
    Strong,
}

/// For each level from 1 up: who it is fitted to, and the share of games that they should win.
const TARGETS: [(Challenger, f64); 7] = [
    (Challenger::Child, 0.8),
    (Challenger::Casual, 0.67),
    (Challenger::Casual, 0.37),
    (Challenger::Casual, 0.17),
    (Challenger::Strong, 0.93),
    (Challenger::Strong, 0.73),
    (Challenger::Strong, 0.43),
];

#[derive(Args)]
pub struct Trial {
    #[arg(required = true)]
    rules: Vec<Rules>,
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7", value_parser = crate::level)]
    levels: Vec<Level>,
    /// The challenger's side, prey or tigers, instead of both.
    #[arg(long, value_parser = side)]
    side: Option<Side>,
    /// Instead of the one that each level is fitted to.
    #[arg(long)]
    challenger: Option<Challenger>,
    /// Games a cell for the simulated people, shared among their variations.
    #[arg(long, default_value_t = 800)]
    games: usize,
    /// Games a cell for level 8.
    #[arg(long, default_value_t = 100)]
    strong_games: usize,
    /// Level 8's budget for a move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
pub struct Opponent {
    /// A file like core/data/levels.tsv, instead of the skills that were compiled in.
    #[arg(long)]
    skills: Option<PathBuf>,
    /// A `baghchal` program, which then plays the levels through its `engine` command.
    #[arg(long, conflicts_with = "skills")]
    program: Option<PathBuf>,
    /// Also prints how often other goals would be met.
    #[arg(long)]
    goals: bool,
}

fn side(text: &str) -> Result<Side> {
    let sides = [Side::Prey, Side::Tigers];
    sides.into_iter().find(|&side| name(side) == text).context("a side is prey or tigers")
}

fn name(side: Side) -> &'static str {
    if side == Side::Prey { "prey" } else { "tigers" }
}

fn target(level: Level) -> (Challenger, f64) {
    TARGETS[usize::from(level.get() - 1).min(TARGETS.len() - 1)]
}

fn is_won(game: &Game, side: Side) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}

/// Whether the game reached the point at which the computer offers a draw.
fn has_stalled(game: &Game) -> bool {
    let mut game = game.clone();
    while !is_stalled(&game) && !game.moves().is_empty() {
        game.undo();
    }
    is_stalled(&game)
}

impl Trial {
    /// Each rule set with each of the challenger's sides.
    fn rows(&self) -> impl Iterator<Item = (Rules, Side)> {
        let rows =
            self.rules.iter().flat_map(|&rules| [(rules, Side::Prey), (rules, Side::Tigers)]);
        rows.filter(|&(_, side)| self.side.is_none_or(|only| only == side))
    }

    /// Who plays `level`, its variations, which take turns, and how many games they play in all.
    fn challengers(&self, level: Level) -> (Challenger, Vec<Box<dyn Player>>, usize) {
        let vary = |person| VARIATIONS.map(|it| Box::new(Simulated(person, it)) as _).into();
        match self.challenger.unwrap_or(target(level).0) {
            who @ Challenger::Child => (who, vary(CHILD), self.games),
            who @ Challenger::Casual => (who, vary(CASUAL), self.games),
            who => (who, vec![Box::new(Computer::strongest(self.nodes))], self.strong_games),
        }
    }
}

impl Opponent {
    fn player(&self, rules: &Rules, side: Side, level: Level) -> Result<Box<dyn Player>> {
        if let Some(path) = &self.program {
            let mut program = Program::start(path, "go".into())?;
            program.set_level(level)?;
            return Ok(Box::new(program));
        }
        let mut computer = Computer::new(level);
        if let Some(path) = &self.skills {
            let text = std::fs::read_to_string(path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            let skills = LevelTable::parse(&text, |cell| cell.parse().ok().filter(|&it| it <= 100))
                .with_context(|| format!("{} is not like levels.tsv", path.display()))?;
            computer.skill = skills.get(rules, side, level);
        }
        Ok(Box::new(computer))
    }
}

fn percent<'a>(games: impl IntoIterator<Item = &'a Game>, counts: impl Fn(&Game) -> bool) -> usize {
    let marks: Vec<bool> = games.into_iter().map(counts).collect();
    (200 * marks.iter().filter(|&&mark| mark).count() / marks.len().max(1)).div_ceil(2)
}

/// Prints a line for each rule set, side and level. Shares are in percent, and for the challenger.
pub fn measure(trial: &Trial, opponent: &Opponent) -> Result<()> {
    println!(
        "rules\tside\tlevel\twho\twins\tby variation\tin 40 moves\tlosses\tstalled\tplies\tgoal"
    );
    for (rules, side) in trial.rows() {
        for &level in &trial.levels {
            let mut opponent_player = opponent.player(&rules, !side, level)?;
            let (who, mut challengers, count) = trial.challengers(level);
            let (variations, mut rng) = (challengers.len(), Rng::with_seed(trial.seed));
            let play = |at: usize| {
                let challenger = &mut *challengers[at % variations];
                play_game(&rules, (challenger, side), &mut *opponent_player, MAX_PLIES, &mut rng)
            };
            let games = (0..count).map(play).collect::<Result<Vec<_>>>()?;
            let won = |game: &Game| is_won(game, side);
            let of_variation = |at| percent(games.iter().skip(at).step_by(variations), won);
            let met = |goal: Goal| {
                let share = percent(&games, |game| goal.status(game, side) == GoalStatus::Met);
                format!("{goal:?} {share}")
            };
            println!(
                "{rules}\t{}\t{level}\t{who:?}\t{}\t{:?}\t{}\t{}\t{}\t{}\t{}",
                name(side),
                percent(&games, won),
                (0..variations).map(of_variation).collect::<Vec<_>>(),
                percent(&games, |game| won(game) && game.moves().len() <= MAX_PLIES / 2),
                percent(&games, |game| is_won(game, !side)),
                percent(&games, has_stalled),
                games.iter().map(|game| game.moves().len()).sum::<usize>() / count.max(1),
                Goal::of(&rules, side, level).map(met).unwrap_or_default(),
            );
            if opponent.goals {
                println!("\t{}", other_goals(&rules, side).map(met).collect::<Vec<_>>().join(", "));
            }
        }
    }
    Ok(())
}

fn other_goals(rules: &Rules, side: Side) -> Box<dyn Iterator<Item = Goal>> {
    let moves = (5..=16).chain([18, 20, 25, 30]);
    match side {
        Side::Prey => Box::new(moves.map(Goal::WinWithin).chain([Goal::WinWithoutLoss])),
        Side::Tigers => {
            Box::new((1..rules.captures()).map(Goal::Capture).chain(moves.map(Goal::HoldOut)))
        }
    }
}

/// Prints a row of skills for each rule set and side.
pub fn tune(trial: &Trial) -> Result<()> {
    for (rules, side) in trial.rows() {
        let skill = |&level: &Level| Ok(fit(trial, (&rules, side), level)?.to_string());
        let skills = trial.levels.iter().map(skill).collect::<Result<Vec<_>>>()?;
        println!("{rules}\t{}\t{}", name(!side), skills.join("\t"));
    }
    Ok(())
}

/// Stochastic approximation: the skill rises after each of the challenger's wins and falls after any other
/// game, by ever smaller steps that balance at the target. The answer is its mean over the later games.
fn fit(trial: &Trial, (rules, side): (&Rules, Side), level: Level) -> Result<Skill> {
    const FIRST_STEP: f64 = 25.0;
    let (_, mut challengers, count) = trial.challengers(level);
    let (mut computer, mut rng) = (Computer::new(level), Rng::with_seed(!trial.seed));
    let (mut skill, mut skills) = (50f64, Vec::new());
    for (at, variation) in (0..count).zip((0..challengers.len()).cycle()) {
        computer.skill = Some(skill.round() as Skill);
        let challenger = &mut *challengers[variation];
        let game = play_game(rules, (challenger, side), &mut computer, MAX_PLIES, &mut rng)?;
        let surprise = f64::from(is_won(&game, side)) - target(level).1;
        skill = (skill + surprise * FIRST_STEP / (1.0 + at as f64 / 4.0).sqrt()).clamp(0.0, 100.0);
        skills.push(skill);
    }
    let later = &skills[count / 4..];
    Ok((later.iter().sum::<f64>() / later.len() as f64).round() as Skill)
}
