//! Alpha-beta below the root.

use super::classic;
use super::level::Style;
use super::limits::Budget;
use super::score::{self, INFINITE, MAX_PLY, Score};
use super::table::{Bound, Entry, Table, key};
use crate::rules::{Game, Move, Position, Repetition, Rules, Side};

/// What searches reuse, so that none allocates while it runs.
#[derive(Default)]
pub(super) struct Memory {
    table: Table,
    /// The moves of every position on the current line.
    children: Vec<Child>,
}

#[derive(Clone, Copy)]
struct Child {
    position: Position,
    number: u16,
    promise: Score,
}

pub(super) struct Search<'a> {
    pub game: &'a Game,
    pub budget: Budget<'a>,
    rules: Rules,
    style: Style,
    memory: &'a mut Memory,
    /// The game's positions that can stand again, sorted.
    seen: Vec<u64>,
    path: [u64; MAX_PLY + 1],
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, style: Style, budget: Budget<'a>, memory: &'a mut Memory) -> Self {
        memory.table.reset(budget.expected_nodes());
        memory.children.reserve(64 * MAX_PLY);
        let mut seen: Vec<u64> = game.positions().iter().map(key).collect();
        seen.sort_unstable();
        Self { game, budget, rules: *game.rules(), style, memory, seen, path: [0; MAX_PLY + 1] }
    }

    pub fn score(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        mut alpha: Score,
        beta: Score,
    ) -> Score {
        self.budget.count();
        let key = key(position);
        if position.captured() >= self.rules.captures() {
            return score::lost_at(ply);
        }
        if self.seen.binary_search(&key).is_ok() {
            let banned = self.rules.repetition() == Repetition::Ban && position.in_hand() == 0;
            return if banned { -score::lost_at(ply - 1) } else { 0 };
        }
        if self.path[..ply].contains(&key) {
            return 0;
        }
        self.path[ply] = key;
        let stored = self.memory.table.get(key);
        if let Some(entry) = stored.filter(|entry| entry.depth >= depth) {
            let score = score::counted_from(entry.score, -(ply as Score));
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return score,
            }
        }
        let mut best = (-INFINITE, 0);
        let quiet = depth <= 0 || ply >= MAX_PLY;
        if quiet {
            if position.turn() == Side::Tigers && position.trapped(&self.rules) == position.tigers()
            {
                return score::lost_at(ply);
            }
            best.0 = classic::evaluate(&self.rules, position);
            if best.0 >= beta || !self.style.extends || ply >= MAX_PLY {
                return best.0;
            }
        }
        let first = self.memory.children.len();
        let (rules, children) = (&self.rules, &mut self.memory.children);
        let push = |mv| {
            let (position, number) =
                (position.after(rules, mv), (children.len() - first + 1) as u16);
            let promise = if stored.is_some_and(|entry| entry.best == number) {
                INFINITE
            } else {
                -classic::evaluate(rules, &position)
            };
            children.push(Child { position, number, promise });
        };
        if quiet {
            position.for_each_capture(rules, push)
        } else {
            position.for_each_move(rules, push)
        }
        children[first..].sort_unstable_by_key(|child| (-child.promise, child.number));
        let (last, floor) = (children.len(), alpha);
        for at in first..last {
            alpha = alpha.max(best.0);
            if alpha >= beta || self.budget.is_spent() {
                break;
            }
            let child = self.memory.children[at];
            let score = -self.score(&child.position, depth - 1, ply + 1, -beta, -alpha);
            if score > best.0 {
                best = (score, child.number);
            }
        }
        self.memory.children.truncate(first);
        if self.budget.is_spent() {
            return 0;
        }
        let score = best.0.max(score::lost_at(ply));
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= floor => Bound::AtMost,
            _ => Bound::Exact,
        };
        let entry =
            Entry { score: score::counted_from(score, ply as Score), bound, depth, best: best.1 };
        self.memory.table.put(key, entry);
        score
    }

    /// `first`, and the best replies that the table still holds.
    pub fn line(&self, first: Move) -> Vec<Move> {
        let (mut game, mut next) = (self.game.clone(), Some(first));
        while next.is_some_and(|mv| game.play(mv).is_ok()) {
            next = self.memory.table.get(key(game.position())).and_then(|entry| {
                game.position()
                    .moves(&self.rules)
                    .get(usize::from(entry.best).checked_sub(1)?)
                    .copied()
            });
        }
        game.moves()[self.game.moves().len()..].to_vec()
    }
}
