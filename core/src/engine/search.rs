//! Alpha-beta below the root.
//!
//! With the network, lines are cut short by how sure it is that they lie outside the window. What is
//! left out scores as an estimate, so no cut can make a false proof.

use std::ops::Range;

use super::evaluator::{Estimates, Evaluator};
use super::history::{History, Repeat};
use super::level::Sight;
use super::limits::Budget;
use super::score::{self, DOUBLING, INFINITE, MAX_PLY, SOLVED, SURE, Score};
use super::solved;
use super::table::{Bound, Entry, Table, key};
use crate::rules::{Game, Move, Position, Rules};

/// Depths are counted in sixteenths of a ply.
pub(super) const PLY: i32 = 16;
/// The depth that a position loses for each doubling by which its estimate lies above the window.
const REDUCTION_ABOVE: i32 = 12;
/// The same below the window.
const REDUCTION_BELOW: i32 = 12;
/// The depth that a capture gains.
const CAPTURE_EXTENSION: i32 = 8;
/// The depth that a move loses each time its place in the order doubles.
const LATENESS: i32 = 4;

/// What searches reuse, so that none allocates while it runs.
#[derive(Default)]
pub(super) struct Memory {
    table: Table,
    estimates: Estimates,
    /// The moves of every position on the current line.
    children: Vec<Child>,
}

#[derive(Clone, Copy)]
struct Child {
    position: Position,
    /// The move's place in the generator's order, counted from one.
    number: u16,
    /// Its place in `Search::cutoffs`.
    kind: u16,
    promise: Score,
}

/// Scores between these two, exclusive, matter.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const OPEN: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// Asks only whether a score is above `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    fn bound(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::AtLeast,
            _ if score <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }

    /// How much depth a position loses for an estimate this far outside.
    fn reduction(self, estimate: Score) -> i32 {
        let estimate = estimate.clamp(-SURE, SURE);
        let above = estimate - self.beta.max(-SURE);
        let below = self.alpha.min(SURE) - estimate;
        (above * REDUCTION_ABOVE).max(below * REDUCTION_BELOW).max(0) / DOUBLING
    }
}

pub(super) struct Search<'a> {
    pub game: &'a Game,
    pub budget: Budget<'a>,
    rules: Rules,
    sight: Sight,
    evaluator: Evaluator<'a>,
    /// Whether lines may be cut short.
    selective: bool,
    /// Whether to end in the solved tables. They know no history, so never from inside them.
    probes: bool,
    history: History,
    table: &'a mut Table,
    children: &'a mut Vec<Child>,
    /// When each move last refuted a line, by its side and its two ends.
    cutoffs: [Score; 2048],
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, sight: Sight, budget: Budget<'a>, memory: &'a mut Memory) -> Self {
        let Memory { table, estimates, children } = memory;
        let rules = *game.rules();
        table.reset(budget.expected_nodes() / 4);
        children.reserve(64 * MAX_PLY);
        let evaluator = Evaluator::new(&rules, sight >= Sight::Trained, estimates);
        Self {
            game,
            budget,
            rules,
            sight,
            selective: evaluator.is_trained() && sight != Sight::Exhaustive,
            evaluator,
            probes: sight >= Sight::Full && solved::value(&rules, game.position()).is_none(),
            history: History::new(game),
            table,
            children,
            cutoffs: [0; 2048],
        }
    }

    pub fn is_trained(&self) -> bool {
        self.evaluator.is_trained()
    }

    /// The score of the root's move `mv` for its player, looking `plies` ahead.
    pub fn score_move(&mut self, mv: Move, plies: u32, window: Window) -> Score {
        let child = self.game.position().after(&self.rules, mv);
        -self.score(&child, (plies as i32 - 1) * PLY, 1, window.for_opponent())
    }

    /// The score of a position without looking ahead.
    #[inline]
    pub fn glance(&mut self, position: &Position, ply: usize) -> Score {
        self.budget.count();
        self.settled(position, ply).unwrap_or_else(|| self.evaluator.estimate(position))
    }

    #[inline]
    fn settled(&self, position: &Position, ply: usize) -> Option<Score> {
        self.evaluator.finished(position, ply).or_else(|| {
            let value = if self.probes { solved::value(&self.rules, position)? } else { None? };
            Some(value.score_for(position.turn()) * (SOLVED - ply as Score))
        })
    }

    fn score(&mut self, position: &Position, depth: i32, ply: usize, window: Window) -> Score {
        self.budget.count();
        match self.history.enter(position, ply) {
            // Worse for the mover than any legal move, and as bad as having none.
            Some(Repeat::Banned) => return -score::lost_at(ply - 1),
            Some(Repeat::Drawn) => return 0,
            None => {}
        }
        if let Some(score) = self.settled(position, ply) {
            return score;
        }
        if depth <= 0 || ply >= MAX_PLY {
            return self.score_at_horizon(position, ply, window);
        }
        if let Some(entry) = self.table.get(key(position)) {
            let score = score::counted_from(entry.score, -(ply as Score));
            let decides = entry.bound == Bound::Exact || entry.bound == window.bound(score);
            if decides && entry.depth >= depth {
                return score;
            }
        }
        if self.selective {
            let estimate = self.evaluator.estimate(position);
            let reduced = depth - window.reduction(estimate);
            if reduced <= 0 {
                return estimate;
            }
            if reduced < depth {
                let (score, best) = self.expand(position, reduced, ply, window);
                if window.bound(score) == window.bound(estimate) {
                    return self.store(position, depth, ply, window, (score, best));
                }
            }
        }
        let found = self.expand(position, depth, ply, window);
        self.store(position, depth, ply, window, found)
    }

    /// The classic terms miss a capture in waiting, so the tigers may make theirs first.
    fn score_at_horizon(&mut self, position: &Position, ply: usize, window: Window) -> Score {
        let mut best = self.evaluator.estimate(position);
        if self.sight > Sight::Plain && !self.is_trained() && ply < MAX_PLY && best < window.beta {
            let rules = self.rules;
            position.for_each_capture(&rules, |capture| {
                let child = position.after(&rules, capture);
                best = best.max(-self.score(&child, 0, ply + 1, window.for_opponent()));
            });
        }
        best
    }

    fn store(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        window: Window,
        (score, best): (Score, u16),
    ) -> Score {
        if !self.budget.is_spent() {
            let (bound, score) = (window.bound(score), score::counted_from(score, ply as Score));
            self.table.put(key(position), Entry { score, bound, depth, best });
        }
        score
    }

    /// The best score among the position's moves, and that move's number.
    fn expand(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> (Score, u16) {
        let moves = self.generate(position);
        let remembered = moves.start
            + usize::from(
                self.children.get(moves.start).is_some_and(|child| child.promise == INFINITE),
            );
        let mut best = (score::lost_at(ply), 0);
        for at in moves.clone() {
            if at == remembered {
                self.order(at..moves.end, depth, ply, window);
            }
            let child = self.children[at];
            let captures = child.position.captured() > position.captured();
            let extension = if captures && self.selective { CAPTURE_EXTENSION } else { 0 };
            let score = self.score_child(
                &child.position,
                at - moves.start,
                depth - PLY + extension,
                ply + 1,
                window,
            );
            if score > best.0 {
                best = (score, child.number);
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta || self.budget.is_spent() {
                self.cutoffs[usize::from(child.kind)] =
                    (self.budget.nodes() % INFINITE as u64) as Score;
                break;
            }
        }
        self.children.truncate(moves.start);
        best
    }

    /// Later moves are expected to fail, so each first gets a cheaper test.
    fn score_child(
        &mut self,
        child: &Position,
        rank: usize,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Score {
        if rank > 0 && depth > 0 {
            let lateness = if self.selective { LATENESS * (rank + 1).ilog2() as i32 } else { 0 };
            if lateness > 0 || window.alpha + 1 < window.beta {
                let score = -self.score(
                    child,
                    depth - lateness,
                    ply,
                    Window::above(window.alpha).for_opponent(),
                );
                if score <= window.alpha || (score >= window.beta && lateness == 0) {
                    return score;
                }
            }
        }
        -self.score(child, depth, ply, window.for_opponent())
    }

    /// Pushes the position's children: the table's best move, captures, then recent refutations.
    fn generate(&mut self, position: &Position) -> Range<usize> {
        let remembered = self.table.get(key(position)).map_or(0, |entry| entry.best);
        let (first, mut number) = (self.children.len(), 0);
        position.for_each_move(&self.rules, |mv| {
            number += 1;
            let child = position.after(&self.rules, mv);
            let from = mv.from().map_or(31, |from| from.index());
            let kind = (position.turn() as usize) << 10 | from << 5 | mv.to().index();
            let promise = match child.captured() - position.captured() {
                _ if number == remembered => INFINITE,
                0 => self.cutoffs[kind] - INFINITE,
                captures => captures.into(),
            };
            self.children.push(Child { position: child, number, kind: kind as u16, promise });
        });
        self.sort(first..self.children.len());
        first..self.children.len()
    }

    /// Sorts children by a glance at each, until one is so good that it needs no search.
    fn order(&mut self, moves: Range<usize>, depth: i32, ply: usize, window: Window) {
        if depth <= PLY || (depth <= 2 * PLY && !self.is_trained()) {
            return;
        }
        for at in moves.clone() {
            let child = self.children[at].position;
            let promise = -self.glance(&child, ply + 1);
            self.children[at].promise = promise;
            let needs_no_search = score::is_proved(promise)
                || self.selective && window.for_opponent().reduction(-promise) >= depth - PLY;
            if promise >= window.beta && needs_no_search {
                return self.children.swap(moves.start, at);
            }
        }
        self.sort(moves);
    }

    fn sort(&mut self, moves: Range<usize>) {
        self.children[moves].sort_unstable_by_key(|child| {
            i64::from(-child.promise) << 16 | i64::from(child.number)
        });
    }

    /// `first`, and the best replies that the table still holds.
    pub fn line(&self, first: Move) -> Vec<Move> {
        let mut line = vec![first];
        let mut position = self.game.position().after(&self.rules, first);
        let mut passed = Vec::new();
        while let Some(entry) = self.table.get(key(&position)) {
            let moves = position.moves(&self.rules);
            let Some(&mv) = moves.get(usize::from(entry.best).wrapping_sub(1)) else { break };
            passed.push(position);
            position = position.after(&self.rules, mv);
            if self.game.standings(&position) > 0 || passed.contains(&position) {
                break;
            }
            line.push(mv);
        }
        line
    }
}
