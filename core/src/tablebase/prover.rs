//! An exact search of traditional Bagh-Chal, through the last placements to the sliding table.
//!
//! No position repeats while goats are placed, so the past plays no part.

use std::collections::HashMap;

use super::TRADITIONAL;
use super::sliding::Sliding;
use crate::cancel::Cancel;
use crate::rules::{Point, Points, Position, Side};

/// Asks about values, which are 1, 0 or -1 as the side to move wins, draws or loses.
pub struct Prover {
    /// The least and the most that each value can be.
    bounds: HashMap<Position, [i8; 2]>,
    /// The moves of the positions on the current line, each with its place in the order.
    line: Vec<(i32, Position)>,
    /// The history heuristic: how often each move has settled a position, by its two ends.
    successes: [[i32; Point::COUNT]; Point::COUNT + 1],
}

/// About 2 MB.
const MAX_BOUNDS_KEPT: usize = 100_000;

impl Default for Prover {
    fn default() -> Self {
        Self { bounds: HashMap::new(), line: Vec::new(), successes: [[0; _]; _] }
    }
}

fn ends(before: &Position, after: &Position) -> (usize, usize) {
    let [before, after] = [before, after].map(|position| position.pieces(before.turn()));
    let first = |mut points: Points| points.next().map_or(Point::COUNT, |at| at.index());
    (first(before - after), first(after - before))
}

impl Prover {
    /// The value of `position`, or `None` once `cancel` is set.
    pub fn sign(&mut self, position: &Position, cancel: &Cancel) -> Option<i8> {
        (!cancel.is_cancelled()).then_some(())?;
        if self.bounds.len() > MAX_BOUNDS_KEPT {
            *self = Self::default();
        }
        // A search that a table stopped has left its own.
        self.line.clear();
        let mut reaches = |least| self.reaches(position, least, cancel);
        Some(if reaches(1)? { 1 } else { i8::from(reaches(0)?) - 1 })
    }

    /// Whether the value of `position` is at least `goal`, which is 0 or 1.
    fn reaches(&mut self, position: &Position, goal: i8, cancel: &Cancel) -> Option<bool> {
        if position.in_hand() == 0 || position.captured() >= TRADITIONAL.captures() {
            return Some(Sliding::shipped().sign(position) >= goal);
        }
        let is_last = position.in_hand() == 1 && position.turn() == Side::Prey;
        let known = if is_last { None } else { self.bounds.get(position) };
        let [least, most] = known.copied().unwrap_or([-1, 1]);
        if least >= goal || most < goal {
            return Some(least >= goal);
        }
        (!cancel.is_cancelled()).then_some(())?;
        let first = self.line.len();
        let reached = self.try_moves(position, goal, cancel);
        self.line.truncate(first);
        if !is_last {
            self.bounds.insert(*position, if reached? { [goal, most] } else { [least, goal - 1] });
        }
        reached
    }

    fn try_moves(&mut self, position: &Position, goal: i8, cancel: &Cancel) -> Option<bool> {
        let first = self.line.len();
        position.for_each_move(&TRADITIONAL, |mv| {
            let next = position.after(&TRADITIONAL, mv);
            let (from, to) = ends(position, &next);
            let priority = match position.turn() {
                Side::Prey => -(next.threatened(&TRADITIONAL).len() as i32),
                Side::Tigers => next.captured().into(),
            };
            self.line.push((-(priority << 24) - self.successes[from][to], next));
        });
        self.line[first..].sort_by_key(|&(order, _)| order);
        for at in first..self.line.len() {
            let next = self.line[at].1;
            if !self.reaches(&next, 1 - goal, cancel)? {
                let (from, to) = ends(position, &next);
                let successes = &mut self.successes[from][to];
                *successes = (*successes + (1 << position.in_hand())).min(1 << 23);
                return Some(true);
            }
        }
        Some(false)
    }
}
