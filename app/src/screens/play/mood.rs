//! How the computer's character takes what happens on the board.

use baghchal_core::coach::in_danger;
use baghchal_core::rules::{Position, Side};

use crate::model::GameState;
use crate::text::level_picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    Calm,
    /// It has just captured or trapped, or it has won.
    Glad,
    /// Its prey can be jumped, or its tigers have almost no move.
    Worried,
    /// It has just lost a piece, has a tiger trapped, or has lost.
    Sad,
}

impl Mood {
    /// Of the player of `side`.
    pub fn of(state: &GameState, side: Side) -> Self {
        if state.goal_is_met() {
            return Self::Sad;
        }
        if let Some(result) = state.result() {
            return result
                .winner()
                .map_or(Self::Calm, |winner| if winner == side { Self::Glad } else { Self::Sad });
        }
        let (rules, now) = (state.game.rules(), state.game.position());
        let before = state.game.positions().iter().nth_back(1).unwrap_or(now);
        let trapped = |position: &Position| position.trapped(rules).len();
        let (has_captured, has_trapped) =
            (now.captured() > before.captured(), trapped(now) > trapped(before));
        match side {
            Side::Tigers if has_captured => Self::Glad,
            Side::Tigers if trapped(now) > 0 => Self::Sad,
            Side::Tigers if is_cornered(state) => Self::Worried,
            Side::Prey if has_captured => Self::Sad,
            Side::Prey if has_trapped && now.turn() == Side::Tigers => Self::Glad,
            Side::Prey if !in_danger(rules, now).is_empty() => Self::Worried,
            _ => Self::Calm,
        }
    }

    /// The name of the picture of a level's face in this mood.
    pub fn face(self, level: u8) -> String {
        let suffix = match self {
            Self::Calm => "",
            Self::Glad => "-glad",
            Self::Worried => "-worried",
            Self::Sad => "-sad",
        };
        level_picture(level) + suffix
    }
}

/// Whether some tiger has one way out and prey beside it.
fn is_cornered(state: &GameState) -> bool {
    let (rules, position) = (state.game.rules(), state.game.position());
    let (board, empty) = (rules.board(), position.empty(rules));
    let is_beset = |tiger| {
        (board.neighbours(tiger) & empty).len() <= 1
            && !(board.neighbours(tiger) & position.prey()).is_empty()
    };
    position.threatened(rules).is_empty() && position.tigers().any(is_beset)
}
