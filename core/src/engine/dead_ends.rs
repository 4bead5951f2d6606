//! How tigers of little skill wander into dead ends.
//!
//! A few tigers have so much room that a beginner seldom traps even careless ones, and they seldom catch
//! anything either. So they are drawn to where the person's likely replies would shut them in or leave
//! them a capture. The likelier a line is, the further they follow it.

use super::classic::steps;
use super::forcing_search::can_force;
use super::habits::{Habits, Reply, STEADY};
use super::restless::are_tigers_hungry;
use super::score::Score;
use crate::rules::{Game, Geometry, Points, Position, Rules};

/// More tigers than this crowd each other enough without being drawn anywhere.
pub(super) const MAX_TIGERS: u8 = 3;
/// The effort for one move. Each line has a share of it, by its chance.
const EFFORT: f32 = 40_000.0;
/// With less than this, a position gets only a glance.
const GLANCE: f32 = 20.0;
/// The worth of being trapped is 1. Against that: a capture to a lone tiger of full attention, the least
/// that one is worth to hungry tigers, and the best of nooks.
const CAPTURE: f32 = 2.0;
const CAPTURE_IN_HUNGER: f32 = 0.4;
const NOOK: f32 = 0.25;
/// What is left of any worth that comes a move later.
const DELAY: f32 = 0.95;
/// The way to a nook: a step, a piece missing from its walls, and the way that halves its worth.
const STEP: Score = 1;
const GAP: Score = 4;
const HALF_WAY: f32 = 6.7;
/// How far away the tiger sees a nook.
const FARTHEST_NOOK: Score = 3;

/// Tigers that stray on this move.
pub(super) struct Straying {
    habits: Habits,
    /// The worth of a capture to them.
    capture: f32,
    /// For each of their moves.
    effort: f32,
}

impl Straying {
    /// They have so many `moves`, and notice `attention` captures in a hundred.
    pub fn new(game: &Game, moves: usize, attention: Score) -> Self {
        // Several tigers find captures far more easily than dead ends.
        let tigers = f32::from(game.rules().tigers());
        let capture = CAPTURE * attention as f32 / 100.0 / (tigers * tigers);
        let least = if are_tigers_hungry(game) { CAPTURE_IN_HUNGER } else { 0.0 };
        let effort = EFFORT / (moves as f32 * tigers);
        // Tigers that want captures get them from an erratic person without allowing for it.
        let habits = if capture < NOOK { Habits::seen_in(game) } else { STEADY };
        Self { habits, capture: capture.max(least), effort }
    }

    /// How much they are drawn to `position`, in which the prey are to move: from 0 to about 1.
    pub fn attraction(&self, rules: &Rules, position: &Position) -> f32 {
        self.worth(rules, position, self.effort) / self.capture.max(1.0)
    }

    fn worth(&self, rules: &Rules, position: &Position, effort: f32) -> f32 {
        if can_force(rules, position, 1) {
            return 1.0;
        }
        let way = ways_to_nooks(rules, position) as f32 / f32::from(rules.tigers()) / HALF_WAY;
        let guess = NOOK / (1.0 + way * way * way);
        if effort < GLANCE {
            let threats = position.threatened(rules).len() as f32;
            return guess + threats * self.habits.overlooks * self.capture;
        }
        let weighed = |Reply { position, is_safe, chance }| {
            let effort = effort * chance / steps(rules, &position).max(2) as f32;
            let is_followed = effort >= 1.0 && (is_safe || self.capture < NOOK);
            let later =
                if is_followed { DELAY * self.best_step(rules, &position, effort) } else { guess };
            chance * if is_safe { later } else { later.max(self.capture) }
        };
        self.habits.replies(rules, position).into_iter().map(weighed).sum()
    }

    /// The worth of the tigers' best move that captures nothing.
    fn best_step(&self, rules: &Rules, position: &Position, effort: f32) -> f32 {
        let mut best = 0f32;
        position.for_each_move(rules, |mv| {
            let next = position.after(rules, mv);
            if next.captured() == position.captured() {
                best = best.max(self.worth(rules, &next, effort));
            }
        });
        best
    }
}

fn ways_to_nooks(rules: &Rules, position: &Position) -> Score {
    position.tigers().map(|tiger| way_to_nook(rules, position, tiger.into())).sum()
}

/// The steps to the best nook nearby, and the pieces that its walls lack to trap `tiger` there.
fn way_to_nook(rules: &Rules, position: &Position, tiger: Points) -> Score {
    let (board, open) = (rules.board(), position.empty(rules) | tiger);
    let (mut ring, mut seen, mut least) = (tiger, tiger, Score::MAX);
    for distance in 0..=FARTHEST_NOOK {
        let mut beyond = Points::EMPTY;
        for point in ring {
            let exits = board.neighbours(point) & open;
            let landings =
                Geometry::of(board).leaps(point).iter().filter(|it| open.contains(it.to));
            least = least.min((exits.len() + landings.count()) as Score * GAP + distance * STEP);
            beyond = beyond | exits;
        }
        (ring, seen) = (beyond - seen, seen | beyond);
    }
    least
}
