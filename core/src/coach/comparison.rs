//! What tells drawn moves apart: the captures that they concede, and how easily the reply goes wrong.

use serde::{Deserialize, Serialize};

use super::material::captures_in_sight;
use super::{Survey, after};
use crate::engine::{Assessment, Cancel, Engine};
use crate::rules::{Move, Side, Value};

/// Chains of jumps can make thousands of moves.
const MAX_COMPARED: usize = 40;

/// A move that draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawnMove {
    /// The move.
    pub mv: Move,
    /// The captures that the tigers make or can force from here on: to the end of the game in the opening book, and
    /// otherwise in two moves.
    pub captures: u8,
    /// How many replies are worse than the best, in outcome or in the book's captures. Outside the tables it is an estimate.
    pub wrong_replies: usize,
    /// How many there are.
    pub replies: usize,
}

impl DrawnMove {
    /// The share of the replies that go wrong, in percent.
    pub fn sharpness(&self) -> usize {
        100 * self.wrong_replies / self.replies.max(1)
    }
}

impl Survey {
    /// Its drawn moves: those with the best count of captures first, and among them the sharpest.
    pub fn compare_draws(&self, engine: &mut Engine, cancel: &Cancel) -> Vec<DrawnMove> {
        let (rules, position) = (self.game().rules(), self.game().position());
        let compare = |(mv, assessment): &(Move, Assessment)| {
            let replies = engine.glance_at_moves(&after(self.game(), *mv)?, cancel);
            let in_book = replies.iter().all(|(_, it)| it.forced_captures.is_some());
            let ranks = replies.iter().map(|(_, it)| it.rank(!position.turn()).0);
            let ranks =
                Vec::from_iter(ranks.map(|(outcome, count)| (outcome, in_book.then_some(count))));
            let all = assessment
                .forced_captures
                .unwrap_or_else(|| captures_in_sight(rules, position, *mv));
            Some(DrawnMove {
                mv: *mv,
                captures: all.saturating_sub(position.captured()),
                wrong_replies: ranks.iter().filter(|&rank| rank < &ranks[0]).count(),
                replies: ranks.len(),
            })
        };
        let draws = self.moves().iter().filter(|(_, it)| it.verdict.value() == Value::Draw);
        let mut draws = Vec::from_iter(draws.take(MAX_COMPARED).filter_map(compare));
        let way = if position.turn() == Side::Prey { 1 } else { -1 };
        draws.sort_by_cached_key(|it| way * 1000 * i32::from(it.captures) - it.sharpness() as i32);
        draws
    }
}
