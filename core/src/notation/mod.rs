//! Rule sets, positions, moves and records as text. `docs/notation.md` gives the forms.

mod moves;
mod position;
mod record;
mod rule_set;

pub use moves::MoveTextError;
pub use position::PositionTextError;
pub use record::{MoveFault, Record, RecordError};
