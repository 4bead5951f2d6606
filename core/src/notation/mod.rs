//! Rule sets, positions, moves and records as text. `docs/notation.md` gives the forms.

mod moves;
mod position;
mod rule_set;

pub use moves::MoveTextError;
pub use position::PositionTextError;
