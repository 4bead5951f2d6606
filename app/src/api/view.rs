//! All that a shell shows, already worded in the player's language.
//!
//! An `action` is an opaque name to send back in an [`Event`](crate::Event). It is unique within a
//! view and steady from one view to the next, so it also serves as the element's identity.

use macro_rules_attribute::apply;

use super::{BoardScreen, ScreenLayout};

/// The whole of the app's face.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct AppView {
    /// The ids of the screens that lie under this one, from the home screen up. With none, and no
    /// dialog, Back is the system's.
    pub trail: Vec<String>,
    /// The screen on top.
    pub screen: Screen,
    /// A question over the screen. Dismissing it is [`Event::Back`](crate::Event::Back).
    pub dialog: Option<AppDialog>,
    /// A banner that stays while something is wrong, such as a save that failed.
    pub warning: Option<String>,
    /// What to call the way back.
    pub back_label: String,
    /// The tag of the language in use.
    pub language: String,
    /// The colours.
    pub palette: Palette,
    /// When to send [`Event::Tick`](crate::Event::Tick): 0 is the next frame, and none is never.
    pub wake_in_ms: Option<i32>,
    /// It changes when there is something new to touch. Once such a view is on the screen, send
    /// [`Event::Drawn`](crate::Event::Drawn).
    pub edition: i32,
}

/// One screen.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// Unique in the trail, and the same for as long as the screen is open.
    pub id: String,
    /// For the top bar.
    pub title: String,
    /// Controls for the top bar, shown by their icons: at most two, or three on a board, whose layout places them.
    pub toolbar: Vec<Control>,
    /// What it holds.
    pub body: ScreenBody,
}

/// The kinds of screen.
#[apply(choice!)]
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum ScreenBody {
    /// Rows that scroll.
    Rows {
        /// The rows, in groups.
        sections: Vec<ListSection>,
        /// Buttons that stay in sight below the rows.
        footer: Vec<Control>,
    },
    /// A board with its players.
    Board {
        /// Its parts.
        board: BoardScreen,
    },
    /// Pictures and buttons with no board. A shell that is [text only](crate::Event::TextOnly) gets
    /// the same choices as rows.
    Drawn {
        /// Its parts. It has no scene.
        layout: ScreenLayout,
    },
}

/// A button.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    /// For [`Event::Press`](crate::Event::Press).
    pub action: String,
    /// What it says, or is called when only its icon shows.
    pub label: String,
    /// The name of a one-colour picture, to be tinted.
    pub icon: Option<String>,
    /// Whether it can be pressed now.
    pub enabled: bool,
    /// How much it stands out.
    pub emphasis: Emphasis,
    /// A lower-case letter or sign that presses it from a keyboard.
    pub shortcut: Option<String>,
}

/// How much a button stands out.
#[apply(choice!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// As the others.
    Plain,
    /// The likely next step.
    Primary,
    /// It cannot be taken back.
    Destructive,
}

/// A group of rows.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListSection {
    /// A heading.
    pub title: Option<String>,
    /// At least one.
    pub rows: Vec<ListRow>,
}

/// The kinds of row.
#[apply(choice!)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListRow {
    /// A row to press.
    Button {
        /// Its title, tinted icon and emphasis.
        control: Control,
        /// A smaller second line.
        detail: Option<String>,
        /// The name of a square picture in full colour, in place of an icon.
        picture: Option<String>,
        /// Whether it is the chosen one, in a row that is one of several alternatives.
        selected: Option<bool>,
    },
    /// On or off; a press turns it over.
    Switch {
        /// For [`Event::Press`](crate::Event::Press).
        action: String,
        /// What it turns on.
        title: String,
        /// A smaller second line.
        detail: Option<String>,
        /// Its state.
        on: bool,
    },
    /// One of several short options.
    Choice {
        /// What is being chosen.
        title: String,
        /// A smaller line about the chosen option.
        detail: Option<String>,
        /// From two to twenty.
        options: Vec<ChoiceOption>,
        /// The index of the chosen one.
        chosen: i32,
    },
    /// A paragraph.
    Text {
        /// Plain text.
        text: String,
    },
    /// A name with its value.
    Fact {
        /// The name.
        title: String,
        /// The value.
        value: String,
    },
    /// Text to type or paste.
    Field {
        /// For [`Event::Edit`](crate::Event::Edit).
        action: String,
        /// What to type.
        title: String,
        /// What it holds. The app changes it only in answer to a press.
        text: String,
        /// Whether it takes many lines.
        multiline: bool,
        /// What is wrong with the text.
        problem: Option<String>,
    },
    /// A picture, as wide as the list allows up to about 280 units tall.
    Picture {
        /// Its name.
        picture: String,
        /// For screen readers; none for an ornament.
        description: Option<String>,
    },
}

/// An option of a [`ListRow::Choice`].
#[apply(record!)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoiceOption {
    /// For [`Event::Press`](crate::Event::Press).
    pub action: String,
    /// What it says.
    pub label: String,
}

/// A question or notice.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AppDialog {
    /// The question.
    pub title: String,
    /// More about it.
    pub text: Option<String>,
    /// The answers. The last changes nothing, as Back does.
    pub buttons: Vec<Control>,
    /// It is for the player across the table.
    pub upside_down: bool,
}

/// The colours of everything but the art, as ARGB. Each `on_` colour is text on its namesake.
#[apply(record!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Whether these are the dark colours.
    pub dark: bool,
    /// Behind everything.
    pub background: i32,
    /// Cards, panels and dialogs.
    pub surface: i32,
    /// Text on the background and on surfaces.
    pub text: i32,
    /// Lesser text on the same.
    pub faint_text: i32,
    /// Borders of fields and switches.
    pub outline: i32,
    /// Primary buttons, the panel of the player to move, and icons and links on surfaces.
    pub accent: i32,
    /// Text on the accent.
    pub on_accent: i32,
    /// Chosen options and plain buttons.
    pub soft_accent: i32,
    /// Text on the soft accent.
    pub on_soft_accent: i32,
    /// Warnings and destructive buttons, as text on surfaces or as a ground.
    pub danger: i32,
    /// Text on the danger colour.
    pub on_danger: i32,
    /// Where the tigers lead, in a review's strip.
    pub tigers: i32,
    /// Where the prey lead.
    pub prey: i32,
}
