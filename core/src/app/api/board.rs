//! The parts of a screen that shows a board.

use super::{Control, Drawing, ScreenLayout};
use crate::rules::Side;

/// A board with its players. A shell that reports its window draws the `layout` and the `scene` alone.
///
/// Any other arranges the parts itself. Upright, from the top: far panel, scene, near panel, status and note,
/// strip, prompts, controls. Sideways, the scene has the rest beside it.
///
/// The scene's room must not change as words and prompts come and go. It can use a box up to a
/// quarter longer one way than the other.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BoardScreen {
    /// The player across the board. Lessons and puzzles have no panels, and need more room for words.
    pub far: Option<Panel>,
    /// The player on this side.
    pub near: Option<Panel>,
    /// The board and the pieces beside it.
    pub scene: BoardScene,
    /// Whose turn it is, the result or the task.
    pub status: String,
    /// The last move, a refusal, a warning or advice.
    pub note: Option<String>,
    /// The note is a refusal or a warning.
    pub note_warns: bool,
    /// The status and note are for the player across the table.
    pub words_upside_down: bool,
    /// Moves to step through, in a row that scrolls; empty during play.
    pub strip: Vec<StripCell>,
    /// How far some long work has come, from 0 to 1.
    pub progress: Option<f32>,
    /// Up to three worded buttons that belong to this moment.
    pub prompts: Vec<Control>,
    /// Up to five buttons with icons, which are always there.
    pub controls: Vec<Control>,
    /// The result in a few words, to be shown large in place of the status.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub headline: Option<String>,
    /// Face to face, what the player on this side has in place of the words and buttons above.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub near_seat: Option<Seat>,
    /// The same for the player across the table.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub far_seat: Option<Seat>,
    /// Where everything goes, once the shell has sent
    /// [`Event::WindowResized`](super::Event::WindowResized).
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub layout: Option<ScreenLayout>,
}

/// One player's own words and buttons, when two sit face to face.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Seat {
    /// The result in a few words, to be shown large in place of the status.
    pub headline: Option<String>,
    /// What this player is to do.
    pub status: String,
    /// The last move, a refusal or a warning.
    pub note: Option<String>,
    /// The note is a refusal or a warning.
    pub note_warns: bool,
    /// Up to three worded buttons that belong to this moment.
    pub prompts: Vec<Control>,
    /// Up to four buttons with icons, which are always there.
    pub controls: Vec<Control>,
}

impl BoardScreen {
    /// A scene and its status, to which a page adds what it needs.
    pub(crate) fn new(scene: BoardScene, status: String) -> Self {
        Self {
            far: None,
            near: None,
            scene,
            status,
            note: None,
            note_warns: false,
            words_upside_down: false,
            strip: Vec::new(),
            progress: None,
            prompts: Vec::new(),
            controls: Vec::new(),
            headline: None,
            near_seat: None,
            far_seat: None,
            layout: None,
        }
    }
}

/// A player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Panel {
    /// The side that they play.
    pub side: Side,
    /// The name of their piece's picture.
    pub picture: String,
    /// Who they are.
    pub name: String,
    /// Their pieces, in numbers.
    pub detail: String,
    /// A word or two, such as "Your turn".
    pub badge: Option<String>,
    /// Their time left.
    pub clock: Option<String>,
    /// Little time is left.
    pub urgent: bool,
    /// It is their turn or their win, which must show at a glance.
    pub active: bool,
    /// They sit across the table.
    pub upside_down: bool,
    /// The name without the score, where it has that in it.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub short_name: Option<String>,
    /// The games that they have won in a match.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub score: Option<String>,
}

/// The board, for its frame in the layout, or else for the size last sent in
/// [`Event::BoardResized`](crate::app::Event::BoardResized).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
#[non_exhaustive]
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
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
#[non_exhaustive]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
#[non_exhaustive]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
pub struct SpotLink {
    /// An index into the spots.
    pub start: i32,
    /// A later index.
    pub end: i32,
}

/// A move in the strip.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
#[non_exhaustive]
pub struct StripCell {
    /// For [`Event::Press`](crate::app::Event::Press).
    pub action: String,
    /// Such as `3. c1`.
    pub text: String,
    /// The same in full, for screen readers.
    pub label: String,
    /// The board shows the position after this move. Keep it in sight.
    pub current: bool,
    /// Who leads after it, once reviewed, as a bar: up to 1 for the prey, down to -1 for the tigers.
    pub lead: Option<f32>,
    /// It was a mistake.
    pub mistake: bool,
}
