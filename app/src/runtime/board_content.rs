//! What a screen with a board has to show. The layout turns it into tiles for the shell.

use baghchal_core::rules::Side;

use super::Sheet;
use crate::api::{BoardScene, Control};

/// Pairs have the prey's first.
pub(crate) struct BoardContent {
    pub scene: BoardScene,
    /// The player on this side, and the one across the board. Lessons and puzzles have neither.
    pub panels: Option<[Panel; 2]>,
    /// The words and buttons of whoever holds the device, or face to face of the player on this side.
    pub seat: Seat,
    /// Face to face, those of the player across the table.
    pub far_seat: Option<Seat>,
    /// Moves to step through; empty during play.
    pub strip: Vec<StripCell>,
    /// The strip's first cell is a move of the tigers, so in a table it has the second column.
    pub strip_starts_with_tigers: bool,
    /// How far some long work has come, from 0 to 1.
    pub progress: Option<f32>,
    /// The places in each tray; 0 for a tray that this screen does not use.
    pub slots: [u8; 2],
    pub pictures: [&'static str; 2],
    /// The latest moves; none on a quiet board.
    pub history: Option<Vec<MovePair>>,
    pub chart: Option<LeadChart>,
    /// It takes the place of all but the top bar and the board.
    pub sheet: Option<Sheet>,
    /// Pieces are put on the board beside the sheet, so it stays large however long that is.
    pub is_arranged: bool,
}

impl BoardContent {
    /// The near seat, and the far one if there is one.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = &Seat> {
        std::iter::once(&self.seat).chain(&self.far_seat)
    }

    /// The buttons, beginning with those of the player to move.
    pub fn buttons(&self) -> impl Iterator<Item = &Control> {
        let far_first = self.panels.as_ref().is_some_and(|[_, far]| far.active);
        let mut seats: Vec<&Seat> = self.seats().collect();
        if far_first {
            seats.reverse();
        }
        seats
            .into_iter()
            .flat_map(|seat| seat.prompts.iter().chain(&seat.answers).chain(&seat.controls))
    }
}

/// One player's words and buttons.
#[derive(Clone, Default)]
pub(crate) struct Seat {
    /// Whose turn it is, the task or the result.
    pub status: String,
    /// The status is a result, and is shown large.
    pub is_result: bool,
    /// The last move, a refusal, a warning or advice.
    pub note: Option<String>,
    pub note_warns: bool,
    /// Up to three worded buttons that belong to this moment. An icon here may be in full colour.
    pub prompts: Vec<Control>,
    /// Up to five buttons with icons, which are always there.
    pub controls: Vec<Control>,
    /// Prompts that cover those buttons for a moment, so that the board need not make room for them.
    pub answers: Vec<Control>,
}

/// A player.
pub(crate) struct Panel {
    pub side: Side,
    pub picture: String,
    pub name: String,
    /// Their pieces, in numbers.
    pub detail: String,
    /// For screen readers: a word or two, such as "Your turn".
    pub badge: Option<String>,
    pub clock: Option<String>,
    /// Little time is left.
    pub urgent: bool,
    /// It is their turn or their win, which must show at a glance.
    pub active: bool,
    /// The games that they have won in a match: as a number, and in a phrase with their name.
    pub score: Option<(String, String)>,
}

/// A move in the strip.
pub(crate) struct StripCell {
    pub action: String,
    /// Such as `3. c1`.
    pub text: String,
    /// The same in full, for screen readers.
    pub label: String,
    /// The board shows the position after this move.
    pub current: bool,
    /// Who leads after it, once reviewed: up to 1 for the prey, down to -1 for the tigers.
    pub lead: Option<f32>,
    pub mistake: bool,
}

/// A move of the prey and its reply, under one number.
pub(crate) struct MovePair {
    pub number: String,
    pub moves: [Option<String>; 2],
}

/// A reviewed game, move by move.
pub(crate) struct LeadChart {
    /// Who leads after each move judged so far, as in the strip, and whether it was a mistake.
    pub leads: Vec<(f32, bool)>,
    pub plies: usize,
    /// How many moves the board shows, if there is one.
    pub ply: Option<usize>,
}
