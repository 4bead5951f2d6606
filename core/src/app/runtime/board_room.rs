//! What passes between a screen's board and the layout, and never reaches a shell.

use kurbo::Rect;

/// The room for a whole screen, as the shell last reported it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub width: f64,
    pub height: f64,
    pub text_scale: f64,
}

impl Window {
    pub fn new(width: f32, height: f32, text_scale: f32) -> Self {
        let within = |value: f32, least: f64, most: f64| f64::from(value).max(least).min(most);
        Self {
            width: within(width, 120.0, 1e4),
            height: within(height, 120.0, 1e4),
            text_scale: within(text_scale, 0.85, 3.2),
        }
    }

    pub fn is_tablet(&self) -> bool {
        self.width.min(self.height) >= 540.0
    }
}

/// Where the board goes in its scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoardRoom {
    /// The shell lays out the screen, and the board fits itself and its trays into this size.
    Scene { width: f32, height: f32 },
    /// The core does. Each tray, the hand's first, has the size of its pieces.
    Placed { slab: Rect, trays: [(Rect, f64); 2] },
}

/// What the layout may show besides the view's own fields. Pairs have the prey's first.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardExtras {
    /// The places in each tray; 0 for a tray that this screen does not use.
    pub slots: [u8; 2],
    pub pictures: [&'static str; 2],
    /// The latest moves.
    pub history: Vec<Turn>,
    /// The strip's first cell is a move of the tigers, so in a table it has the second column.
    pub strip_starts_with_tigers: bool,
    pub course: Option<Course>,
}

/// One numbered pair of moves.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub number: String,
    pub moves: [Option<String>; 2],
}

/// A reviewed game, move by move.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    /// Who leads after each move judged so far (1 for the prey, -1 for the tigers), and whether it
    /// was a mistake.
    pub leads: Vec<(f32, bool)>,
    pub plies: usize,
    /// How many moves the board shows.
    pub ply: usize,
}
