//! What a teacher would say of a position or a game, as data with no wording.

#[cfg(feature = "app")]
mod line;
mod reason;
mod review;
mod survey;
#[cfg(feature = "internals")]
pub mod training;
#[cfg(not(feature = "internals"))]
#[allow(dead_code, unused_imports, reason = "the app and the tutor use the rest")]
pub(crate) mod training;
mod weigh;

#[cfg(feature = "app")]
pub(crate) use line::play_out;
pub use reason::{Idea, Reason, in_danger};
pub use review::{Judgement, Mistake, Review, deciding_move};
pub use survey::{Clue, Hint, Survey, Warning};
pub use training::Puzzle;

use crate::engine::Verdict;
use crate::rules::Side;

/// Whether `side` would rather have `other` than `verdict`.
pub(crate) fn is_worse(verdict: Verdict, other: Verdict, side: Side) -> bool {
    verdict.value().score_for(side) < other.value().score_for(side)
}

#[cfg(test)]
mod tests;
