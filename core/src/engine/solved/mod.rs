//! What the solver found, in the forms that ship with the app. See `docs/solver.md`.

pub mod appraiser;
pub mod archive;
pub mod books;
mod fate;
mod finish;
pub mod index;
mod list;
pub mod prover;
pub mod sliding;

use std::sync::LazyLock;

pub use fate::Fate;

use crate::rules::{Game, GameKind, Move, Position, Repetition, Rules, Symmetry, Value};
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
pub fn outcome(game: &Game) -> Option<(Value, Option<u32>)> {
    if let Some(ruling) = ruling(game) {
        return ruling.outcome;
    }
    let position = near_the_table(game)?;
    Some((value_of_sign(Prover::default().sign(position)?, position.turn()), None))
}

/// The moves that win soonest, keep a draw or lose last, where distances are known.
pub fn best_moves(game: &Game) -> Option<Vec<Move>> {
    ruling(game).map(|ruling| ruling.moves)
}

/// The moves that full strength must choose among, where [`best_moves`] has no answer.
pub fn allowed_moves(game: &Game) -> Option<Vec<Move>> {
    Prover::default().best_moves(near_the_table(game)?).filter(|moves| !moves.is_empty())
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

/// The first of the mirror images of `position`.
fn upright(rules: &Rules, position: &Position) -> Position {
    let images = Symmetry::of_rules(rules).map(|symmetry| symmetry.position(position));
    images.min().unwrap_or(*position)
}

#[cfg(test)]
mod tests;
