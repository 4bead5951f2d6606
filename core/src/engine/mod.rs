//! The computer: it chooses moves at eight levels, and says what positions are worth.
//!
//! [`Engine::assess`] is the one answer to what is known of a position, and how surely.
//!
//! ```
//! use baghchal_core::engine::{Cancel, Engine, Level, Limits};
//! use baghchal_core::rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! game.play("b1".parse()?)?;
//! let level = Level::new(5).expect("there are eight levels");
//! let reply = Engine::new().choose(&game, level, 7, &Limits::default(), &Cancel::new());
//! assert_eq!(reply, Some("a1c1".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assess;
mod assess_moves;
mod assessment;
mod balance;
mod classic;
mod dead_ends;
mod draws;
mod evaluator;
pub mod forcing_search;
mod goal;
mod habits;
mod level;
mod limits;

mod novice;
mod play;
mod proof_number;
mod rated;
mod repetition;
mod restless;
mod root;
mod score;
mod search;
mod strongest;
mod transposition;
mod traps;
mod tuning;

use crate::tablebase::Tablebase;
use search::Memory;

pub use crate::cancel::Cancel;
pub use crate::tablebase::files::{locate_table, table_names};
pub use crate::tablebase::{TableError, catch_table_error};
pub use assessment::{Assessment, Chances, Progress, Verdict};
pub use balance::{Balance, Finding};
pub use draws::{DrawAnswer, is_stalled};
pub use goal::{Goal, GoalStatus};
pub use level::{Level, Skill};
pub(crate) use limits::Enough;
pub use limits::Limits;
pub use tuning::LevelTable;

/// The computer. It holds only working memory, taken when first needed, and its solution of the last small
/// rule set: no answer depends on an earlier one.
///
/// # Panics
///
/// Thinking panics if it needs a table that is missing or damaged, here and in the coach. Inside
/// [`catch_table_error`] that is an error instead.
#[derive(Default)]
pub struct Engine {
    memory: Memory,
    tablebase: Tablebase,
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }
}

#[cfg(test)]
mod tests;
