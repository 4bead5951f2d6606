//! What a teacher would say of a position or a game, as data with no wording.
//!
//! A [`Survey`] is one position with all of its moves assessed, and gives hints. A [`Review`] goes through
//! a whole game. Both take their facts from [`Engine::assess`](crate::engine::Engine::assess) and its twin
//! for all moves, and grade a move as a [`Judgement`] by the same rules.

mod assessor;
mod comparison;
mod guard;
mod judgement;
mod line;
mod material;
mod opening;
mod plan;
mod plan_kind;
mod player_goal;
mod rating;
mod reason;
mod report;
mod review;
mod survey;
pub mod training;

use crate::rules::{Game, Move};

pub use comparison::DrawnMove;
pub use guard::{Danger, Loss, MAX_WARNINGS, guard};
pub use judgement::{Cost, Judgement, Mistake, Praise, Slip};
pub use line::play_out;
pub use opening::Opening;
pub use plan::Plan;
pub use plan_kind::PlanKind;
pub use player_goal::PlayerGoal;
pub use rating::Rating;
pub use reason::{Idea, Reason, in_danger};
pub use report::{BookExit, Performance, ReportedMove, key_moments};
pub use review::{Review, deciding_move, judge_try, worst_moves};
pub use survey::{Clue, Hint, Survey};
pub use training::Puzzle;

/// `game` with `mv` played, if that is legal.
fn after(game: &Game, mv: Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(mv).ok().map(|()| next)
}

#[cfg(test)]
mod tests;
