//! Boards as data, rule sets, positions, moves, and a game with its history.

mod board;
mod game;
mod geometry;
mod legality;
mod movegen;
mod moves;
mod point;
mod position;
mod rule_set;
mod side;

pub use board::Board;
pub use game::{Ending, Game, Outcome};
pub use legality::Illegal;
pub use moves::Move;
pub use point::{Point, Points};
pub use position::{Position, PositionError, Setup};
pub use rule_set::{GameKind, Jumps, Repetition, Rules, RulesError};
pub use side::{Side, Value};

#[cfg(feature = "internals")]
pub use geometry::{Geometry, Leap, Symmetry};
#[cfg(not(feature = "internals"))]
#[allow(unused_imports, reason = "the same names with and without the feature")]
pub(crate) use geometry::{Geometry, Leap, Symmetry};

#[cfg(test)]
mod tests;
