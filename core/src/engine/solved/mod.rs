//! What the solver found, in the forms that ship with the app. See `docs/solver.md`.

pub mod archive;
pub mod books;
pub mod cages;
mod fate;
pub mod files;
mod finish;
pub mod habit;
pub mod index;
mod list;
pub mod prover;
pub mod sliding;
#[cfg(feature = "app")]
mod starts;
pub mod strategy;

use std::sync::LazyLock;

pub use fate::Fate;
#[cfg(feature = "app")]
pub use starts::value_of_start;

use super::Cancel;
use crate::rules::{Game, GameKind, Move, Position, Repetition, Rules, Value};
use books::Books;
use fate::value_of_sign;
use finish::{Finish, Ruling};
use index::Index;
use prover::Prover;
use sliding::Sliding;

/// The rules of the sliding table and of the strategy.
pub const TRADITIONAL: Rules = Rules::new(GameKind::BaghChal);
/// The numbering of their boards.
pub static INDEX: LazyLock<Index> = LazyLock::new(|| Index::new(&TRADITIONAL));
/// Their points with no tiger.
pub const FREE_POINTS: usize = 21;
/// With up to this many goats in hand, values are exact.
pub const EXACT_IN_HAND: u8 = 4;
/// With up to this many, so are distances.
const TIMED_IN_HAND: u8 = 1;

/// The value of a position with no past, where a table gives it at a glance.
#[inline]
pub fn value(rules: &Rules, position: &Position) -> Option<Value> {
    let sign = match rules.kind() {
        GameKind::BaghChal if position.in_hand() == 0 && *rules == TRADITIONAL => {
            Sliding::shipped().sign(position)?
        }
        GameKind::LenChoaTriangle if position.captured() < rules.captures() => {
            Books::shipped().get(rules)?.fate(position)?.sign()
        }
        _ => return None,
    };
    Some(value_of_sign(sign, position.turn()))
}

/// The outcome of a game that is not over, and the most plies that a win takes, where they are known.
pub fn outcome(game: &Game, cancel: &Cancel) -> Option<(Value, Option<u32>)> {
    if let Some(ruling) = ruling(game) {
        return ruling.outcome;
    }
    let position = near_the_table(game)?;
    Some((value_of_sign(Prover::new(cancel.clone()).sign(position)?, position.turn()), None))
}

/// The moves that win soonest, keep a draw or lose last, where distances are known.
pub fn best_moves(game: &Game) -> Option<Vec<Move>> {
    ruling(game).map(|ruling| ruling.moves)
}

/// The moves that full strength must choose among.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Allowed {
    /// At least one.
    pub moves: Vec<Move>,
    /// Whether a search could tell them apart: by finding a win, a quicker win or a slower loss.
    pub needs_search: bool,
}

/// What the solved data allows in a game that is not over, if it has anything to say.
pub fn allowed_moves(game: &Game, cancel: &Cancel) -> Option<Allowed> {
    let (moves, needs_search) = if let Some(moves) = best_moves(game) {
        (moves, false)
    } else if let Some(position) = near_the_table(game) {
        let mut prover = Prover::new(cancel.clone());
        (prover.best_moves(position)?, prover.sign(position)? != 0)
    } else if *game.rules() != TRADITIONAL {
        return None;
    } else if let Some(escapes) = cages::escapes(game.position()) {
        (escapes, true)
    } else {
        (strategy::moves(game)?, false)
    };
    (!moves.is_empty()).then_some(Allowed { moves, needs_search })
}

fn near_the_table(game: &Game) -> Option<&Position> {
    let near = (1..=EXACT_IN_HAND).contains(&game.position().in_hand());
    (near && *game.rules() == TRADITIONAL).then(|| game.position())
}

/// A win that repeats nothing is a win under the ban too, so both rules share the tables.
fn ruling(game: &Game) -> Option<Ruling> {
    game.outcome().is_none().then_some(())?;
    let rules = match game.rules().repetition() {
        Repetition::Draw => *game.rules(),
        Repetition::Ban => game.rules().with("repetition", "draw").ok()?,
    };
    if rules == TRADITIONAL {
        (game.position().in_hand() <= TIMED_IN_HAND).then_some(())?;
        return Finish::new(game, |position| Sliding::shipped().fate(position)).rule();
    }
    let book = Books::shipped().get(&rules)?;
    Finish::new(game, |position| book.fate(position)).rule()
}

#[cfg(test)]
mod tests;
