//! The parts of a screen that shows a board.

use baghchal_core::rules::Side;
use macro_rules_attribute::apply;

use super::{Drawing, ScreenLayout};

/// A screen with a board, laid out for the window.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct BoardScreen {
    /// The board and the pieces beside it.
    pub scene: BoardScene,
    /// Where the scene goes, and all that stands around it.
    pub layout: ScreenLayout,
}

/// The board, drawn for its frame in the layout.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct BoardScene {
    /// What a screen reader calls it.
    pub label: String,
    /// From back to front.
    pub drawings: Vec<Drawing>,
    /// The points, in reading order.
    pub spots: Vec<Spot>,
    /// The lines between neighbouring points, for a shell that draws with characters.
    pub links: Vec<SpotLink>,
}

/// A point of the board: an invisible element for screen readers, or a cell in a terminal.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Such as `c3`.
    pub name: String,
    /// Pressing this is a tap on the point.
    pub action: String,
    /// Its name, what stands on it, and what a tap would do.
    pub label: String,
    /// Its centre in the scene.
    pub x: f32,
    /// Its centre in the scene.
    pub y: f32,
    /// The side of the square that belongs to it.
    pub size: f32,
    /// Whose piece stands on it.
    #[cfg_attr(test, ts(type = r#""prey" | "tigers" | null"#))]
    pub piece: Option<Side>,
    /// One Latin letter for that piece, or nothing.
    pub letter: String,
    /// What the scene marks it with.
    pub mark: Option<SpotMark>,
    /// Prey enter here.
    pub gate: bool,
    /// The keyboard's cursor is on it.
    pub cursor: bool,
}

/// Why a point stands out.
#[apply(choice!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotMark {
    /// Its piece is picked up.
    Selected,
    /// That piece can step here.
    Target,
    /// That piece can land here with a capture.
    Capture,
    /// The coach points at it.
    Hint,
    /// Its prey can be captured.
    Threatened,
    /// Its tiger cannot move.
    Trapped,
    /// The last move visited it.
    LastMove,
}

/// A line between two points.
#[apply(record!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpotLink {
    /// An index into the spots.
    pub start: i32,
    /// A later index.
    pub end: i32,
}

/// One of the two players.
#[cfg(feature = "uniffi")]
#[uniffi::remote(Enum)]
enum Side {
    /// The goats, fish or leopards, who move first.
    Prey,
    /// The hunters.
    Tigers,
}
