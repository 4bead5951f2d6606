//! The evaluation that people use: captures, the tigers' freedom to move, and tigers already trapped.

use super::score::Score;
use crate::rules::{Geometry, Position, Rules, Side};

const CAPTURE: Score = 1000;
const STEP: Score = 25;
const JUMP: Score = 150;
const TRAPPED: Score = 250;

/// The worth of `position` to the side to move.
pub(super) fn evaluate(rules: &Rules, position: &Position) -> Score {
    let geometry = Geometry::of(rules.board());
    let empty = position.empty(rules);
    let mut freedom = 0;
    for tiger in position.tigers() {
        let steps = (geometry.neighbours[tiger.index()] & empty.bits()).count_ones() as Score;
        let jumps = position.threatened_by(rules, tiger).len() as Score;
        freedom += if steps + jumps == 0 { -TRAPPED } else { (steps - 3) * STEP + jumps * JUMP };
    }
    // A lone tiger's freedom is all the freedom there is.
    let freedom = freedom * 4 / Score::from(rules.tigers());
    let captures =
        Score::from(position.captured()) * CAPTURE * 5 / Score::from(rules.captures().max(5));
    if position.turn() == Side::Tigers { captures + freedom } else { -captures - freedom }
}

pub(super) fn are_tigers_trapped(rules: &Rules, position: &Position) -> bool {
    position.turn() == Side::Tigers && position.trapped(rules) == position.tigers()
}

/// The steps open to the tigers.
pub(super) fn steps(rules: &Rules, position: &Position) -> Score {
    let open = |tiger| (rules.board().neighbours(tiger) & position.empty(rules)).len() as Score;
    position.tigers().map(open).sum()
}
