//! When the computer agrees to a draw, and when it offers one.

use serde::{Deserialize, Serialize};

use super::{Cancel, Engine, Limits, Verdict};
use crate::rules::{Game, Position, Side};

/// A game has stalled after this many moves each with no placement or capture.
const STALLED_MOVES: usize = 25;

/// The computer's answer to an offer of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrawAnswer {
    /// It agrees.
    Accept,
    /// It refuses, because it can force a win.
    WinsIn {
        /// The most moves of its own that the win takes.
        moves: u32,
    },
    /// It refuses, because the game may still go either way.
    PlaysOn {
        /// The moves each, with no placement or capture, that would stall the game.
        moves_left: u32,
    },
}

/// Whether each side has made 25 moves with no placement or capture. The computer then offers a draw if
/// [`Engine::answer_draw`] would accept one.
pub fn is_stalled(game: &Game) -> bool {
    quiet_plies(game) >= 2 * STALLED_MOVES
}

/// The positions since the last placement or capture, the latest first. No earlier one can come back.
pub(super) fn quiet_positions(game: &Game) -> impl Iterator<Item = &Position> {
    let counts = |position: &Position| (position.in_hand(), position.captured());
    game.positions().iter().rev().take_while(move |old| counts(old) == counts(game.position()))
}

pub(super) fn quiet_plies(game: &Game) -> usize {
    quiet_positions(game).count() - 1
}

impl Engine {
    /// What the computer, playing `computer`, says to a draw. It agrees in a stalled game unless it can
    /// say in how many moves it wins, and sooner if all prey are placed and it provably has no win.
    pub fn answer_draw(&mut self, game: &Game, computer: Side, cancel: &Cancel) -> DrawAnswer {
        let position = game.position();
        match self.assess(game, &Limits::default(), cancel).verdict {
            Verdict::Proved { value, plies: Some(plies) } if value.winner() == Some(computer) => {
                DrawAnswer::WinsIn { moves: (plies + u32::from(position.turn() == computer)) / 2 }
            }
            Verdict::Proved { value, .. }
                if value.winner() != Some(computer) && position.in_hand() == 0 =>
            {
                DrawAnswer::Accept
            }
            _ if is_stalled(game) => DrawAnswer::Accept,
            _ => DrawAnswer::PlaysOn { moves_left: (STALLED_MOVES - quiet_plies(game) / 2) as u32 },
        }
    }
}
