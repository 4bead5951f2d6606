//! Verdicts as they bear on a level's goal, which then counts for more than the game's own result.

use serde::{Deserialize, Serialize};

use super::after;
use crate::engine::{Assessment, Chances, Goal, GoalStatus, Verdict};
use crate::rules::{Game, Move, Side, Value};

/// A search that finds no end to a lost game has looked about this many moves ahead.
const HORIZON: u16 = 5;
/// The edge of an outcome that is not proved.
const LIKELY: f32 = 0.8;

/// A goal, and whose it is. In its verdicts the player's win means that best play meets the goal, and
/// their loss that the opponent can prevent it. A draw lies between: the game is won without the goal,
/// or the goal is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerGoal {
    /// What is to be done.
    pub goal: Goal,
    /// Who is to do it.
    pub player: Side,
}

impl PlayerGoal {
    /// Restates the assessment of the position at the end of `game`.
    pub(super) fn restate(self, game: &Game, assessment: &mut Assessment) {
        let verdict = self.verdict(game, assessment.verdict);
        let size = if verdict.proved().is_some() { 1.0 } else { LIKELY };
        let edge = size * verdict.value().score_for(self.player) as f32;
        (assessment.verdict, assessment.chances) = (verdict, Chances::with_edge(self.player, edge));
    }

    /// The same for the moves that can be made there.
    pub(super) fn restate_moves(self, game: &Game, moves: &mut [(Move, Assessment)]) {
        for (mv, assessment) in moves {
            let Some(next) = after(game, *mv) else { continue };
            assessment.verdict = assessment.verdict.one_ply_later();
            self.restate(&next, assessment);
            assessment.verdict = assessment.verdict.one_ply_earlier();
        }
    }

    /// What the `result` of `game` means for the goal.
    pub fn result(self, game: &Game, result: Value) -> Value {
        self.verdict(game, Verdict::Proved { value: result, plies: Some(0) }).value()
    }

    fn verdict(self, game: &Game, verdict: Verdict) -> Verdict {
        let (met, prevented) = (Value::win_for(self.player), Value::win_for(!self.player));
        let proved = |value: Value| Verdict::Proved { value, plies: None };
        let as_sure = |value| verdict.proved().map_or(Verdict::Estimated(value), |_| proved(value));
        let (done, wanted) = self.goal.progress(game, self.player).unwrap_or_default();
        let moves_left = u32::from(wanted - done);
        let is_to_move = game.position().turn() == self.player;
        let moves_to_end = verdict.plies().map(|plies| (plies + u32::from(is_to_move)) / 2);
        let (wins, loses) = (verdict.value() == met, verdict.value() == prevented);
        match (self.goal.status(game, self.player), self.goal) {
            (GoalStatus::Met, _) if wins => verdict,
            (GoalStatus::Met, _) => proved(met),
            (GoalStatus::Failed, _) if wins => as_sure(Value::Draw),
            (GoalStatus::Open, Goal::HoldOut(_)) if !loses => as_sure(met),
            // A distance is only an upper bound, so one that is long enough proves nothing.
            (GoalStatus::Open, Goal::HoldOut(_)) => match moves_to_end {
                Some(moves) if moves < moves_left => verdict,
                None if moves_left > HORIZON.into() => Verdict::Estimated(Value::Draw),
                _ => Verdict::Estimated(met),
            },
            (GoalStatus::Open, Goal::WinWithin(_)) if wins => match moves_to_end {
                Some(moves) if moves <= moves_left => verdict,
                Some(_) => Verdict::Estimated(Value::Draw),
                None => Verdict::Estimated(met),
            },
            (GoalStatus::Open, Goal::Capture(_)) if wins => verdict,
            (GoalStatus::Open, Goal::Capture(_)) if moves_to_end != Some(0) => {
                Verdict::Estimated(Value::Draw)
            }
            (GoalStatus::Open, Goal::WinWithoutLoss) if wins => Verdict::Estimated(met),
            _ if loses => verdict,
            _ => as_sure(prevented),
        }
    }
}
