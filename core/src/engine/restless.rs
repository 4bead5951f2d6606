//! How levels 1 to 4 keep a game from stalling.
//!
//! The longer it goes with no placement or capture, the more they risk. A few tigers go in among the prey,
//! and then take any capture. The prey bring a piece in, or leave one to be taken.

use super::draws::{is_stalled, quiet_plies};
use super::forcing_search::can_force;
use crate::rules::{Game, Move, Side};

/// The quiet plies after which the tigers roam, the tigers are hungry, and the prey take a risk.
const ROAMING: usize = 20;
const HUNGER: usize = 34;
const RISK: usize = 44;
/// Prey that can force a trap in so many moves need no risk.
const NEAR_TRAP: u8 = 3;

pub(super) fn do_tigers_roam(game: &Game) -> bool {
    quiet_plies(game) >= ROAMING
}

pub(super) fn are_tigers_hungry(game: &Game) -> bool {
    quiet_plies(game) >= HUNGER
}

/// Those of `moves` that restless prey choose among, or none if they are not restless. Against tigers
/// that have let the game stall all the same, they go back to playing for a win.
pub(super) fn risks(game: &Game, moves: &[Move]) -> Vec<Move> {
    let (rules, position) = (game.rules(), game.position());
    let is_restless = position.turn() == Side::Prey
        && quiet_plies(game) >= RISK
        && !is_stalled(game)
        && !can_force(rules, position, NEAR_TRAP);
    let stirs =
        |&mv: &Move| mv.from().is_none() || !position.after(rules, mv).threatened(rules).is_empty();
    moves.iter().copied().filter(|mv| is_restless && stirs(mv)).collect()
}
