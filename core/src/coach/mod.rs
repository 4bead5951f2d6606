//! What a teacher would say of a position or a game, as data with no wording.

#[cfg(feature = "app")]
mod line;
mod reason;
mod review;
mod survey;
mod weigh;

#[cfg(feature = "app")]
pub(crate) use line::play_out;
pub use reason::{Idea, Reason, in_danger};
pub use review::{Judgement, Mistake, Review, deciding_move};
pub use survey::{Clue, Hint, Survey, Warning};

use crate::engine::Verdict;
use crate::rules::Side;

/// Whether `side` would rather have `other` than `verdict`.
pub(crate) fn is_worse(verdict: Verdict, other: Verdict, side: Side) -> bool {
    verdict.value().score_for(side) < other.value().score_for(side)
}

#[cfg(test)]
mod tests;
