//! Rule sets, positions, moves, records and links as text. `docs/notation.md` gives the forms.

mod game_name;
mod link;
mod moves;
mod position;
mod record;
mod rule_set;
mod typed;

pub use link::{Finish, GameEnd, Link, LinkError, Message, Purpose, Signal};
pub use moves::MoveTextError;
pub use position::PositionTextError;
pub use record::{LineError, MoveFault, Record, RecordError};
