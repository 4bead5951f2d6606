//! Everything exact that the tables know about a position with no past.

use super::cages::Cages;
use super::prover::Prover;
use super::{EXACT_IN_HAND, TRADITIONAL, opening, value};
use crate::cancel::Cancel;
use crate::rules::{Position, Rules, Side, Value};

/// The least and the most that a position can be worth to the side to move: -1 is a loss, 0 a draw and 1
/// a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The worst that it can be.
    pub least: i8,
    /// The best that it can be.
    pub most: i8,
}

impl Bounds {
    /// Nothing is known.
    pub const OPEN: Self = Self { least: -1, most: 1 };

    /// The value, if only one is possible.
    pub fn exact(self) -> Option<i8> {
        (self.least == self.most).then_some(self.least)
    }

    fn only(sign: i8) -> Self {
        Self { least: sign, most: sign }
    }
}

/// Looks positions up. It keeps what it has inflated and searched, so one serves a whole review.
pub struct Probe {
    rules: Rules,
    prover: Prover,
    cages: Option<Cages>,
}

impl Probe {
    /// Once `cancel` is set, answers that need a search are [`Bounds::OPEN`].
    pub fn new(rules: &Rules, cancel: &Cancel) -> Self {
        Self { rules: *rules, prover: Prover::new(cancel.clone()), cages: None }
    }

    /// What is proved about `position`.
    pub fn bounds(&mut self, position: &Position) -> Bounds {
        self.look_up(position).unwrap_or(Bounds::OPEN)
    }

    fn look_up(&mut self, position: &Position) -> Option<Bounds> {
        let only = |value: Value| Some(Bounds::only(value.score_for(position.turn()) as i8));
        if position.captured() >= self.rules.captures() {
            return only(Value::Tigers);
        }
        let in_the_book = || Some(opening::probe(&self.rules, position)?.value);
        if let Some(value) = value(&self.rules, position).or_else(in_the_book) {
            return only(value);
        }
        (self.rules == TRADITIONAL).then_some(())?;
        if position.in_hand() <= EXACT_IN_HAND {
            return self.prover.sign(position).map(Bounds::only);
        }
        match (self.cages.get_or_insert_with(Cages::shipped).goats_win(position)?, position.turn())
        {
            (true, _) => only(Value::Prey),
            (false, Side::Prey) => Some(Bounds { least: -1, most: 0 }),
            (false, Side::Tigers) => Some(Bounds { least: 0, most: 1 }),
        }
    }
}
