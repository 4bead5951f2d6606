//! Files of positions with their right moves: making them, and scoring the engine on them.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use baghchal_core::engine::{Cancel, Engine, Level, Limits};
use baghchal_core::rules::{Game, Move, Position, Rules, Side, Value};
use baghchal_core::tsv;
use baghchal_solver::Solution;
use cpu_time::ThreadTime;
use fastrand::Rng;

use crate::games;
use crate::matches::MAX_PLIES;

const VALUES: [(&str, Value); 3] =
    [("tigers", Value::Tigers), ("prey", Value::Prey), ("draw", Value::Draw)];

/// A line of `tests/reference/best-moves.tsv` and its like.
pub struct Question {
    game: Game,
    value: Value,
    right: Vec<Move>,
}

impl Question {
    fn read([rules, position, value, right]: &[String; 4]) -> Result<Self> {
        let rules: Rules = rules.parse()?;
        let known = VALUES.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
        Ok(Self {
            game: Game::from_position(rules, Position::parse(&rules, position)?),
            value: known.with_context(|| format!("{value:?} is not tigers, prey or draw"))?.1,
            right: right.split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
        })
    }
}

pub fn read(path: &Path) -> Result<Vec<Question>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let question = |row: &[String; 4]| Question::read(row).with_context(|| row.join(" "));
    let questions =
        || -> Result<Vec<Question>> { tsv::read(&text)?.iter().map(question).collect() };
    let questions = questions().with_context(|| path.display().to_string())?;
    ensure!(!questions.is_empty(), "{} holds no position", path.display());
    Ok(questions)
}

/// Prints `count` positions from plausible games where some move gives up value. If `hard`, searches of two
/// and four plies with the classic terms mostly play such a move.
pub fn write(solution: &Solution, count: usize, hard: bool, seed: u64) {
    let (rules, mut rng, mut engine) = (solution.rules(), Rng::with_seed(!seed), Engine::new());
    let classic = Level::new(5).expect("there are eight levels");
    let mut found = HashSet::new();
    while found.len() < count {
        let played = games::play(solution, &mut rng);
        let (position, value) = played[rng.usize(..played.len())];
        let (game, right) = (Game::from_position(*rules, position), solution.best_moves(&position));
        let mut errs = |depth| {
            let chosen =
                engine.choose(&game, classic, rng.u64(..), &Limits::depth(depth), &Cancel::new());
            chosen.is_some_and(|mv| !right.contains(&mv))
        };
        if right.len() < game.legal_moves().len()
            && (!hard || errs(2) && errs(4))
            && found.insert(position)
        {
            let name = VALUES.iter().find(|known| known.1 == value).map_or("", |known| known.0);
            let right: Vec<_> = right.iter().map(Move::to_string).collect();
            println!("{rules}\t{}\t{name}\t{}", position.to_text(rules), right.join(" "));
        }
    }
}

/// What the engine is asked of each position.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Task {
    /// To play a right move.
    Choose,
    /// To say of every legal move whether it is right, as the coach does.
    Review,
    /// To prove the value.
    Prove,
    /// To win a position that is won, against its own defence. The others are not asked.
    Finish,
}

impl Task {
    /// The right answers and all answers. A false proof is an error.
    fn ask(
        self,
        engine: &mut Engine,
        question: &Question,
        level: Level,
        limits: &Limits,
    ) -> Result<[usize; 2]> {
        let (Question { game, value, right }, cancel) = (question, Cancel::new());
        let (proved, marks) = match self {
            Self::Choose => {
                let chosen = engine.choose(game, level, 0, limits, &cancel);
                (None, vec![chosen.is_some_and(|mv| right.contains(&mv))])
            }
            Self::Review => {
                let moves = engine.assess_moves(game, limits, &cancel);
                let best = moves.first().context("the game is over")?.1.verdict;
                let marks = moves
                    .iter()
                    .map(|(mv, it)| (it.verdict.value() == best.value()) == right.contains(mv));
                (
                    best.proved()
                        .filter(|&proved| proved == Value::win_for(game.position().turn())),
                    marks.collect(),
                )
            }
            Self::Prove => {
                let proved = engine.assess(game, limits, &cancel).verdict.proved();
                (proved, vec![proved.is_some()])
            }
            Self::Finish => {
                let finishes = |side| winner(engine, game, level, limits) == Some(side);
                (None, value.winner().map(finishes).into_iter().collect())
            }
        };
        if proved.is_some_and(|proved| proved != *value) {
            bail!("a false proof in {} {}", game.rules(), game.position().to_text(game.rules()));
        }
        Ok([marks.iter().filter(|&&mark| mark).count(), marks.len()])
    }
}

/// Who wins when `level` plays `game` out with both sides.
fn winner(engine: &mut Engine, game: &Game, level: Level, limits: &Limits) -> Option<Side> {
    let mut game = game.clone();
    while game.outcome().is_none() && game.moves().len() < MAX_PLIES {
        game.play(engine.choose(&game, level, 0, limits, &Cancel::new())?).ok()?;
    }
    game.outcome()?.winner
}

/// Prints the share of right answers for each rule set, and the processor time that they took.
pub fn score(questions: &[Question], task: Task, level: Level, limits: &Limits) -> Result<()> {
    let mut engine = Engine::new();
    let mut tallies = BTreeMap::<String, [usize; 2]>::new();
    let (mut total, mut longest) = (Duration::ZERO, Duration::ZERO);
    for question in questions {
        let started = ThreadTime::now();
        let [right, asked] = task.ask(&mut engine, question, level, limits)?;
        (total, longest) = (total + started.elapsed(), longest.max(started.elapsed()));
        for name in [question.game.rules().to_string(), "all".into()] {
            let tally = tallies.entry(name).or_default();
            *tally = [tally[0] + right, tally[1] + asked];
        }
    }
    for (name, [right, asked]) in &tallies {
        if name == "all" || tallies.len() > 2 {
            println!("{name}\t{right}/{asked}\t{:.2}%", 100.0 * *right as f64 / *asked as f64);
        }
    }
    let mean = total / questions.len().max(1) as u32;
    println!("processor time a position: {mean:.1?} on average, {longest:.1?} at most");
    Ok(())
}
