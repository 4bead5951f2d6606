//! Iterative deepening over the moves on offer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Progress;
use super::score::{self, DOUBLING, INFINITE, MAX_PLY, SURE, Score};
use super::search::{Search, Window};
use crate::rules::Move;

/// A move of the root, and what is known of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub mv: Move,
    /// Added to its score unless that is a proof: noise, and the worth of its traps.
    pub bonus: Score,
    pub score: Score,
}

impl Candidate {
    pub fn new(mv: Move, bonus: Score) -> Self {
        Self { mv, bonus, score: 0 }
    }

    fn with_bonus(&self) -> Score {
        if score::is_proved(self.score) { self.score } else { self.score + self.bonus }
    }

    /// The highest score that would not put it ahead of `rival`.
    fn alpha_against(&self, rival: &Self) -> Score {
        if score::is_proved(rival.score) { rival.score } else { rival.with_bonus() - self.bonus }
    }
}

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// It may stop once only one move is left.
    Move,
    Score,
}

impl Search<'_> {
    /// The best of `candidates` with their bonuses, of which there is at least one; the first among equals.
    pub fn best(
        &mut self,
        mut candidates: Vec<Candidate>,
        wanted: Wanted,
        report: &mut dyn FnMut(&Progress),
    ) -> Candidate {
        // Bonuses would drown the small gains by which a won game is finished.
        if self.has_network() && self.static_score(self.game.position(), 0) >= SURE {
            candidates.iter_mut().for_each(|candidate| candidate.bonus = 0);
        }
        for depth in 1..=self.budget.depth().clamp(1, MAX_PLY as u32) {
            if !self.deepen(&mut candidates, depth) {
                break;
            }
            report(&self.budget.progress(depth, self.principal_variation(candidates[0].mv)));
            let others_lose = candidates[1..].iter().all(|other| other.score < -score::PROVED);
            let best = candidates[0].score;
            let is_nearest = score::plies_to_end(best).is_none_or(|plies| plies <= depth);
            if (score::is_proved(best) && is_nearest) || (wanted == Wanted::Move && others_lose) {
                break;
            }
        }
        candidates[0]
    }

    /// Moves the best at `depth` to the front, and says whether all were searched.
    /// The first ply costs next to nothing, and is finished whatever the budget.
    fn deepen(&mut self, candidates: &mut [Candidate], depth: u32) -> bool {
        for at in 0..candidates.len() {
            let mv = candidates[at].mv;
            let alpha =
                if at == 0 { -INFINITE } else { candidates[at].alpha_against(&candidates[0]) };
            let mut score =
                if at == 0 { INFINITE } else { self.score_move(mv, depth, Window::above(alpha)) };
            if score > alpha {
                score = self.score_move(mv, depth, Window { alpha, beta: INFINITE });
            }
            if self.budget.is_spent() && depth > 1 {
                return false;
            }
            candidates[at].score = score;
            if score > alpha {
                candidates[..=at].rotate_right(1);
            }
        }
        if depth == 1 {
            candidates[1..].sort_by_cached_key(|other| -other.with_bonus());
        }
        true
    }

    /// Scores every move, best first. The budget goes mostly to those whose outcome is in doubt.
    pub fn score_all(&mut self, moves: &[Move]) -> Vec<Candidate> {
        struct Study {
            candidate: Candidate,
            depth: u32,
            nodes: u64,
        }
        let deepest = self.budget.depth().min(MAX_PLY as u32);
        let study = |&mv| Study {
            candidate: Candidate { mv, bonus: 0, score: self.score_move(mv, 1, Window::OPEN) },
            depth: 1,
            nodes: 1,
        };
        let mut studies: Vec<_> = moves.iter().map(study).collect();
        let queued = |at: usize, study: &Study| {
            let is_open = study.depth < deepest && !score::is_proved(study.candidate.score);
            is_open.then(|| Reverse((study.nodes * certainty(study.candidate.score), at)))
        };
        let mut queue: BinaryHeap<_> =
            studies.iter().enumerate().filter_map(|(at, study)| queued(at, study)).collect();
        while let Some(Reverse((_, at))) = queue.pop() {
            let (next, before) = (&mut studies[at], self.budget.nodes());
            let score = self.score_move(next.candidate.mv, next.depth + 1, Window::OPEN);
            if self.budget.is_spent() {
                break;
            }
            next.candidate.score = score;
            next.depth += 1;
            next.nodes += self.budget.nodes() - before;
            queue.extend(queued(at, next));
        }
        studies.sort_by_cached_key(|study| -study.candidate.score);
        studies.into_iter().map(|study| study.candidate).collect()
    }
}

/// Grows as a score moves away from the even chance between a draw and a decided game.
fn certainty(score: Score) -> u64 {
    const EVEN_CHANCE: Score = 7 * DOUBLING;
    1 << (score.abs().abs_diff(EVEN_CHANCE) / (2 * DOUBLING as u32)).min(4)
}
