//! What the solver found, in the forms that ship with the app, and the small rule sets that are solved here.
//!
//! Players of the tables need four calls, whichever file holds the answer:
//!
//! | Call | Gives |
//! |---|---|
//! | [`Tablebase::probe`] | All that is proved of a game's position |
//! | [`Tablebase::root_moves`] | The moves that full strength keeps to |
//! | [`value`] | A quick look-up for the leaves of a search |
//! | [`value_of_start`] | Who wins a rule set |
//!
//! The public modules each read one kind of file and give its format. They serve the solver, which
//! writes and checks those files.

pub mod archive;
pub mod books;
mod dtw;
mod endgame;
mod error;
pub mod files;
pub mod flags;
pub mod goat_wins;
pub mod index;
pub mod layers;
mod list;
pub mod network;
pub mod opening;
pub mod policy;
mod probe;
pub mod prover;
pub mod retrieval;
#[doc(hidden)]
pub mod retrograde;
pub mod sliding;
mod small;
mod starts;
pub mod strategy;
pub mod whole_game;

use std::sync::LazyLock;

use crate::rules::{GameKind, Rules};
use index::Index;

pub use dtw::Dtw;
pub use error::{TableError, catch_table_error};
pub use probe::{Bounds, RootMoves, TableEntry, Tablebase, value};
pub use small::is_small;
pub use starts::value_of_start;

/// The rules of the endgame tables: the sliding table and the goats' wins.
pub const TRADITIONAL: Rules = Rules::new(GameKind::BaghChal);
/// The numbering of their boards.
pub static INDEX: LazyLock<&Index> = LazyLock::new(|| Index::of_game(TRADITIONAL.kind()));
/// Their points with no tiger.
pub const FREE_POINTS: usize = 21;
/// With up to this many goats in hand, values are exact.
pub const EXACT_IN_HAND: u8 = 4;

#[cfg(test)]
mod tests;
