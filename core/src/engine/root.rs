//! Iterative deepening over the moves on offer.

use super::Progress;
use super::score::{self, INFINITE, MAX_PLY, Score};
use super::search::Search;
use crate::rules::Move;

/// A move with its score, which is only a ceiling if it lies outside the margin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ranked {
    pub mv: Move,
    pub score: Score,
}

impl Search<'_> {
    /// Ranks `moves`, best first and equals in the order given, with true scores for those within
    /// `margin` of the best.
    pub fn rank(
        &mut self,
        moves: &[Move],
        margin: Score,
        report: &mut dyn FnMut(&Progress),
    ) -> Vec<Ranked> {
        let mut ranked: Vec<_> = moves.iter().map(|&mv| Ranked { mv, score: 0 }).collect();
        for depth in 1..=self.budget.depth().clamp(1, MAX_PLY as u32) {
            let mut best = -INFINITE;
            let mut deeper = ranked.clone();
            for entry in &mut deeper {
                let child = self.game.position().after(self.game.rules(), entry.mv);
                let floor = (best - margin).max(-INFINITE);
                entry.score = -self.score(&child, depth as i32 - 1, 1, -INFINITE, -floor);
                best = best.max(entry.score);
            }
            if self.budget.is_spent() {
                break;
            }
            ranked = deeper;
            ranked.sort_by_key(|entry| -entry.score);
            let (nodes, time) = (self.budget.nodes(), self.budget.elapsed());
            report(&Progress { depth, nodes, time, line: self.line(ranked[0].mv) });
            let mut open = ranked.iter().filter(|entry| entry.score >= best - margin);
            if open.all(|entry| score::is_proved(entry.score)) {
                break;
            }
        }
        ranked
    }
}
