//! What a position is worth without looking ahead.

use super::classic;
use super::score::{self, SURE, Score};
use super::transposition::{hash, key};
use crate::rules::{Position, Rules, Side};
use crate::tablebase::network::Estimator;

impl Estimator {
    /// What `position` is worth to the side to move. A game's proved strategy follows this, so any change
    /// to its results voids the proof.
    #[inline]
    pub fn evaluate(&self, position: &Position) -> Score {
        score::of_log_odds(self.log_odds(position))
    }

    /// The odds that `side` wins from `position`, against a draw or a loss.
    #[inline]
    pub fn odds_of_win(&self, position: &Position, side: Side) -> f32 {
        let [win, loss] = self.log_odds(position);
        score::odds_of_win(if side == position.turn() { [win, loss] } else { [loss, win] })
    }
}

/// A cache of the network's scores: the low 48 bits of a position's hash above its score.
#[derive(Default)]
pub(super) struct Estimates {
    slots: Vec<u64>,
    rules: Option<Rules>,
}

const CACHE_BITS: u32 = 16;

pub(super) struct Evaluator<'a> {
    rules: Rules,
    estimator: Option<Estimator>,
    estimates: &'a mut Estimates,
}

impl<'a> Evaluator<'a> {
    /// Uses the network if `use_network` and there is one, and otherwise the classic terms.
    pub fn new(rules: &Rules, use_network: bool, estimates: &'a mut Estimates) -> Self {
        let estimator = if use_network { Estimator::new(rules) } else { None };
        if estimator.is_some() && estimates.rules != Some(*rules) {
            *estimates = Estimates { slots: vec![0; 1 << CACHE_BITS], rules: Some(*rules) };
        }
        Self { rules: *rules, estimator, estimates }
    }

    pub fn has_network(&self) -> bool {
        self.estimator.is_some()
    }

    /// The score of a position that is won by captures or by trapping, `ply` plies from the root.
    #[inline]
    pub fn finished(&self, position: &Position, ply: usize) -> Option<Score> {
        let rules = &self.rules;
        let lost = if position.turn() == Side::Prey {
            position.captured() >= rules.captures()
        } else {
            let empty = position.empty(rules);
            position.tigers().all(|tiger| (rules.board().neighbours(tiger) & empty).is_empty())
                && position.threatened(rules).is_empty()
        };
        lost.then(|| score::lost_at(ply))
    }

    /// The estimate of a position that is not finished.
    #[inline]
    pub fn estimate(&mut self, position: &Position) -> Score {
        let Some(estimator) = &self.estimator else {
            return classic::evaluate(&self.rules, position);
        };
        let hash = hash(key(position));
        let slot = &mut self.estimates.slots[(hash >> (64 - CACHE_BITS)) as usize];
        if (*slot ^ hash << 16) >> 16 != 0 {
            let mut score = estimator.evaluate(position);
            // Where the outcome is plain, the classic terms show the way to it.
            if score.abs() == SURE {
                score += score.signum() * PROGRESS
                    + (classic::evaluate(&self.rules, position) / 8).clamp(-PROGRESS, PROGRESS);
            }
            *slot = hash << 16 | u64::from(score as u16);
        }
        (*slot as i16).into()
    }
}

const PROGRESS: Score = 600;
