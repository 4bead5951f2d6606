use serde::{Deserialize, Serialize};

use super::play::TableRules;
use super::store::as_text;
use super::words::Language;
use crate::rules::{Rules, Side};

/// The player's preferences, and what they last chose for a new game. This is a saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    /// None follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sounds: bool,
    pub haptics: bool,
    pub coordinates: bool,
    /// Mark threatened prey and ask before a losing move, in games that allow help.
    pub guard: bool,
    /// The app was last left with a game open.
    pub at_board: bool,
    /// The offer of lessons on the home screen has been taken or declined.
    pub lessons_offered: bool,
    #[serde(with = "as_text")]
    pub rules: Rules,
    /// The player's side against the computer, and the first player's against a friend.
    pub side: Side,
    pub level: u8,
    pub names: [String; 2],
    pub face_to_face: bool,
    /// Both friends want hints.
    pub friends_want_help: bool,
    pub table: TableRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Theme {
    System,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            sounds: true,
            haptics: true,
            coordinates: true,
            guard: false,
            at_board: false,
            lessons_offered: false,
            rules: Rules::default(),
            side: Side::Prey,
            level: 2,
            names: Default::default(),
            face_to_face: false,
            friends_want_help: false,
            table: TableRules::default(),
        }
    }
}
