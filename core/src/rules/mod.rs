//! Rule sets, positions, moves, and a game with its history.

mod game;
mod legality;
mod movegen;
mod moves;
mod position;
mod rule_set;
mod side;
mod symmetry;

pub use crate::games::{Board, GameKind, Jumps, Point, Points};
pub use game::{Ending, Game, Outcome};
pub use legality::Illegal;
pub use moves::Move;
pub use position::{Position, PositionError, Setup};
pub use rule_set::{Repetition, Rules, RulesError};
pub use side::{Side, Value};

#[cfg(feature = "internals")]
pub use crate::games::{Geometry, Leap, Symmetry};
#[cfg(not(feature = "internals"))]
#[allow(unused_imports, reason = "the same names with and without the feature")]
pub(crate) use crate::games::{Geometry, Leap, Symmetry};

#[cfg(test)]
mod tests;
