//! How hard each level is to beat, with each side: measuring it, and fitting it to its target.

use std::iter::repeat;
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
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8", value_parser = crate::level)]
    levels: Vec<Level>,
    /// The challenger's side, prey or tigers, instead of both.
    #[arg(long, value_parser = side)]
    side: Option<Side>,
    /// Instead of all three, or for `tune` the one that each level is fitted to.
    #[arg(long)]
    challenger: Option<Challenger>,
    /// Games a cell for the simulated people, shared among their variations.
    #[arg(long, default_value_t = 800)]
    games: usize,
    /// Games a cell for level 8.
    #[arg(long, default_value_t = 100)]
    strong_games: usize,
    /// Level 8's budget for a move, as the challenger and as a level.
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
    TARGETS[usize::from(level.get() - 1)]
}

fn is_won(game: &Game, side: Side) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}

/// As the app awards it: by the level's goal if it sets one, and otherwise by a win.
fn is_beaten(level: Level, game: &Game, side: Side) -> bool {
    let is_met = |goal: Goal| goal.status(game, side) == GoalStatus::Met;
    Goal::of(game.rules(), side, level).map_or_else(|| is_won(game, side), is_met)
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

    /// The variations of `who`, which take turns, and how many games they play in all.
    fn challengers(&self, who: Challenger) -> (Vec<Box<dyn Player>>, usize) {
        let vary = |person| VARIATIONS.map(|it| Box::new(Simulated(person, it)) as _).into();
        match who {
            Challenger::Child => (vary(CHILD), self.games),
            Challenger::Casual => (vary(CASUAL), self.games),
            Challenger::Strong => {
                (vec![Box::new(Computer::strongest(self.nodes))], self.strong_games)
            }
        }
    }

    /// The games of `who`, as `side`, against `opponent`.
    fn play(
        &self,
        (rules, side): (&Rules, Side),
        who: Challenger,
        opponent: &mut dyn Player,
    ) -> Result<Vec<Game>> {
        let ((mut challengers, count), mut rng) =
            (self.challengers(who), Rng::with_seed(self.seed));
        let turns = (0..challengers.len()).cycle().take(count);
        let play = |at: usize| {
            play_game(rules, (&mut *challengers[at], side), opponent, MAX_PLIES, &mut rng)
        };
        turns.map(play).collect()
    }
}

impl Opponent {
    fn player(
        &self,
        (rules, side): (&Rules, Side),
        level: Level,
        nodes: u64,
    ) -> Result<Box<dyn Player>> {
        if let Some(path) = &self.program {
            let mut program = Program::start(path, "go".into())?;
            program.set_level(level)?;
            return Ok(Box::new(program));
        }
        if level == Level::MAX {
            return Ok(Box::new(Computer::strongest(nodes)));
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

/// Prints each challenger's climb, a line a level. Shares are in percent, and for the challenger.
pub fn measure(trial: &Trial, opponent: &Opponent) -> Result<()> {
    println!("rules\tside\twho\tlevel\tbeaten\tstalled\twins\tlosses\tplies\tbeaten by variation");
    let everyone = Challenger::value_variants().iter().copied();
    let chosen = everyone.filter(|&who| trial.challenger.is_none_or(|only| only == who));
    for ((rules, side), who) in trial.rows().flat_map(|row| repeat(row).zip(chosen.clone())) {
        for &level in &trial.levels {
            let games = trial.play(
                (&rules, side),
                who,
                &mut *opponent.player((&rules, !side), level, trial.nodes)?,
            )?;
            let beaten = |game: &Game| is_beaten(level, game, side);
            let variations = trial.challengers(who).0.len();
            let of_variation = |at| percent(games.iter().skip(at).step_by(variations), beaten);
            println!(
                "{rules}\t{}\t{who:?}\t{level}\t{}\t{}\t{}\t{}\t{}\t{:?}",
                name(side),
                percent(&games, beaten),
                percent(&games, has_stalled),
                percent(&games, |game| is_won(game, side)),
                percent(&games, |game| is_won(game, !side)),
                games.iter().map(|game| game.moves().len()).sum::<usize>() / games.len().max(1),
                (0..variations).map(of_variation).collect::<Vec<_>>(),
            );
            if opponent.goals {
                let met = |goal: Goal| {
                    let share = percent(&games, |game| goal.status(game, side) == GoalStatus::Met);
                    format!("{goal:?} {share}")
                };
                println!("\t{}", other_goals(&rules, side).map(met).collect::<Vec<_>>().join(", "));
            }
        }
    }
    Ok(())
}

fn other_goals(rules: &Rules, side: Side) -> Box<dyn Iterator<Item = Goal>> {
    let moves = (5..=16).chain([18, 20, 25, 30, 40, 60]);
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
        let levels = trial.levels.iter().filter(|&&level| level < Level::MAX);
        let skills = levels.map(skill).collect::<Result<Vec<_>>>()?;
        println!("{rules}\t{}\t{}", name(!side), skills.join("\t"));
    }
    Ok(())
}

/// Stochastic approximation: the skill rises after each of the challenger's wins and falls after any other
/// game, by ever smaller steps that balance at the target. The answer is its mean over the later games.
fn fit(trial: &Trial, (rules, side): (&Rules, Side), level: Level) -> Result<Skill> {
    const FIRST_STEP: f64 = 25.0;
    let (mut challengers, count) = trial.challengers(trial.challenger.unwrap_or(target(level).0));
    let (mut computer, mut rng) = (Computer::new(level), Rng::with_seed(!trial.seed));
    let (mut skill, mut skills) = (50f64, Vec::new());
    for (at, variation) in (0..count).zip((0..challengers.len()).cycle()) {
        computer.skill = Some(skill.round() as Skill);
        let challenger = &mut *challengers[variation];
        let game = play_game(rules, (challenger, side), &mut computer, MAX_PLIES, &mut rng)?;
        let surprise = f64::from(is_beaten(level, &game, side)) - target(level).1;
        skill = (skill + surprise * FIRST_STEP / (1.0 + at as f64 / 4.0).sqrt()).clamp(0.0, 100.0);
        skills.push(skill);
    }
    let later = &skills[count / 4..];
    Ok((later.iter().sum::<f64>() / later.len() as f64).round() as Skill)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn casual_games(rules: &str, side: Side, level: Level, games: usize) -> Vec<Game> {
        let rules = rules.parse().unwrap();
        let trial = Trial {
            rules: vec![rules],
            levels: vec![level],
            side: Some(side),
            challenger: None,
            games,
            strong_games: 0,
            nodes: 0,
            seed: 1,
        };
        trial.play((&rules, side), Challenger::Casual, &mut Computer::new(level)).unwrap()
    }

    #[test]
    fn the_tigers_beat_level_five_less_often_than_level_three() {
        for (rules, games) in [("len-choa", 16), ("len-choa-triangle", 80), ("aadu-puli-attam", 16)]
        {
            let [third, fifth] = [3, 5].map(|number| {
                let level = Level::new(number).unwrap();
                let beaten = |game: &Game| is_beaten(level, game, Side::Tigers);
                percent(&casual_games(rules, Side::Tigers, level, games), beaten)
            });
            assert!(fifth < third, "{rules}: {third}% and {fifth}%");
        }
    }

    /// So few games cannot hold it to the quarter that `lab ladder` shows.
    #[test]
    fn few_games_against_level_four_stall() {
        for rules in ["len-choa", "aadu-puli-attam"] {
            for (side, most) in [(Side::Prey, 40), (Side::Tigers, 10)] {
                let games = casual_games(rules, side, Level::new(4).unwrap(), 16);
                let stalled = percent(&games, has_stalled);
                assert!(stalled <= most, "{rules}, as the {}: {stalled}%", name(side));
            }
        }
    }
}
