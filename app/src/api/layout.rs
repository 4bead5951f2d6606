//! A screen that the app draws, laid out for the window. Lengths are density-independent units, and colours ARGB.

use baghchal_core::rules::Side;
use macro_rules_attribute::apply;

use super::{Drawing, Emphasis};

/// All of a drawn screen, its top bar included, placed in the window that
/// [`Event::WindowResized`](super::Event::WindowResized) last gave.
///
/// A shell paints the backdrop, the scene, the tiles and the scroller, in that order.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct ScreenLayout {
    /// Cards, portraits and charts, from the window's corner.
    pub backdrop: Vec<Drawing>,
    /// Where the scene goes. Its drawings, spots and touches count from this frame's corner, and
    /// its drawings may stray outside it.
    pub scene: Frame,
    /// Words and buttons, in reading order.
    pub tiles: Vec<Tile>,
    /// The one part that scrolls: a list of moves, or a sheet that is too long for the window.
    pub scroller: Option<Scroller>,
    /// Texts whose widths were guessed. Answer with
    /// [`Event::TextMeasured`](super::Event::TextMeasured) before drawing, for an exact fit.
    pub unmeasured: Vec<TextWidth>,
}

/// A picture to share, in pixels. Paint its drawings, which cover all of it, and then its texts.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Poster {
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
    /// From back to front.
    pub drawings: Vec<Drawing>,
    /// Each is one line. Their frames count from the poster's corner.
    pub texts: Vec<PlacedText>,
}

/// A rectangle.
#[apply(record!)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Across.
    pub width: f32,
    /// Down.
    pub height: f32,
}

/// A button or some words: one element to a screen reader.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// Unique in the layout, and steady from one view to the next.
    pub id: String,
    /// From the corner of the window, or of a scroller's content.
    pub frame: Frame,
    /// Turn it about its centre, with all that it holds, for the player across the table.
    pub upside_down: bool,
    /// What fills it, which may be transparent.
    pub ground: i32,
    /// The radius of its corners.
    pub radius: f32,
    /// Its icon.
    pub icon: Option<PlacedIcon>,
    /// Its words.
    pub texts: Vec<PlacedText>,
    /// What a screen reader says in place of all that.
    pub label: String,
    /// What a screen reader adds after a pause.
    pub detail: Option<String>,
    /// What it is.
    pub role: TileRole,
    /// For [`Event::Press`](super::Event::Press), if it is a button. Other tiles let touches through.
    pub action: Option<String>,
    /// Whether the button can be pressed now. Its colours already show that.
    pub enabled: bool,
    /// It is the chosen one of several, or the move that the board shows.
    pub selected: bool,
}

/// What a tile is, for screen readers and for a shell that shows it in its own way, as a terminal does.
#[apply(choice!)]
#[derive(Clone, Debug, PartialEq)]
pub enum TileRole {
    /// The screen's title.
    Title,
    /// Back, or a control of the screen's toolbar.
    Tool,
    /// A player's card.
    Player {
        /// The side that they play.
        #[cfg_attr(test, ts(type = r#""prey" | "tigers""#))]
        side: Side,
        /// Who they are, with their score, however little of it the card holds.
        name: String,
        /// Their pieces, in numbers.
        detail: String,
        /// It is their turn or their win.
        active: bool,
    },
    /// The time left to the player whose card comes before it.
    Clock {
        /// There is little.
        urgent: bool,
    },
    /// Whose turn it is, or the task.
    Status,
    /// How the game ended, in place of the status.
    Result,
    /// The last move or advice.
    Note {
        /// It is a refusal or a warning.
        warns: bool,
    },
    /// A bar that shows how far some long work has come.
    Progress {
        /// From 0 to 1.
        done: f32,
    },
    /// The latest moves.
    History,
    /// A button outside the top bar.
    Button {
        /// It belongs to this moment, where the others are always there.
        prompt: bool,
        /// How much it stands out.
        emphasis: Emphasis,
        /// A lower-case letter or sign that presses it from a keyboard.
        shortcut: Option<String>,
    },
    /// One of several alternatives.
    Choice,
    /// A move in the list of moves.
    Move {
        /// Who leads after it, once reviewed: up to 1 for the prey, down to -1 for the tigers.
        lead: Option<f32>,
        /// It was a mistake.
        mistake: bool,
    },
}

/// A one-colour picture in a tile.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedIcon {
    /// Its name.
    pub picture: String,
    /// From the tile's corner.
    pub frame: Frame,
    /// Its tint.
    pub color: i32,
}

/// Words in a tile. The shell wraps them to the frame's width and centres them in its height. If its
/// own line breaks make them overflow, it shrinks them until they fit.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedText {
    /// Plain text.
    pub text: String,
    /// From the tile's corner.
    pub frame: Frame,
    /// The font.
    pub face: Typeface,
    /// The font's size, with the player's text scale already in it.
    pub size: f32,
    /// From one line to the next, as a multiple of the size.
    pub line_height: f32,
    /// How many lines the frame holds.
    pub lines: i32,
    /// Each line is centred; otherwise it starts at the left.
    pub centred: bool,
    /// Its colour.
    pub color: i32,
}

/// One of the system's fonts.
#[apply(choice!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    /// Sans serif.
    Plain,
    /// Sans serif of medium weight, with digits of equal width.
    Strong,
    /// Bold serif.
    Display,
}

/// Tiles that scroll, across or down, whichever way their content is larger than the frame.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Scroller {
    /// From the window's corner. It clips the content.
    pub frame: Frame,
    /// The content's width.
    pub width: f32,
    /// The content's height.
    pub height: f32,
    /// Painted under the tiles, from the content's corner.
    pub backdrop: Vec<Drawing>,
    /// In reading order.
    pub tiles: Vec<Tile>,
    /// How far across to scroll, at first and whenever this changes.
    pub scroll_x: f32,
    /// How far down.
    pub scroll_y: f32,
}

/// How wide a text is on one line.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct TextWidth {
    /// Plain text.
    pub text: String,
    /// The font.
    pub face: Typeface,
    /// Its width divided by the font's size.
    pub ems: f32,
}
