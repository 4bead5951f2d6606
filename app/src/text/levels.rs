//! The computer's levels, as characters.

use super::Words;

pub(crate) fn level_name(level: u8, words: &Words) -> String {
    say!(words, &format!("level-{level}-name"))
}

/// Its name with its number.
pub(crate) fn level_title(level: u8, words: &Words) -> String {
    say!(words, "name-computer", name = level_name(level, words), level = level)
}

/// A sentence on how it plays.
pub(crate) fn describe_level(level: u8, words: &Words) -> String {
    say!(words, &format!("level-{level}"))
}

/// The name of the picture of its face.
pub(crate) fn level_picture(level: u8) -> String {
    format!("level-{level}")
}

/// The label of a button that starts a game against it.
pub(crate) fn try_level(level: u8, words: &Words) -> String {
    say!(words, "try-level", name = level_name(level, words))
}
