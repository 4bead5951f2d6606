//! Recognises the records of other programs, to say so instead of misreading them.

use super::layout::{is_move, lines};
use super::token::{Kind, Token, Tokens};

/// Whether `text` is JSON, XML or SGF from its first character.
pub(super) fn starts_as_data(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    opens_json(text) || ["<?xml", "(;"].iter().any(|opening| text.starts_with(opening))
}

/// Whether JSON starts anywhere in `text`.
pub(super) fn holds_json(text: &str) -> bool {
    text.match_indices(['{', '[']).any(|(index, _)| opens_json(&text[index..]))
}

/// An object up to its first colon, or an array up to its first comma.
fn opens_json(text: &str) -> bool {
    let near = &text[..text.floor_char_boundary(64)];
    let Some(inside) = near.strip_prefix(['{', '[']) else { return false };
    let inside = inside.trim_start_matches(|c: char| c.is_whitespace() || c == '[' || c == '{');
    let after_first = match inside.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split_once(['"', '\'']).map(|(_, rest)| rest),
        None => inside
            .strip_prefix(|c: char| c.is_ascii_digit())
            .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit())),
    };
    let is_quoted = inside.starts_with(['"', '\'']);
    match after_first.and_then(|rest| rest.trim_start().chars().next()) {
        Some(':') => is_quoted,
        Some(',') => near.starts_with('['),
        _ => false,
    }
}

/// Whether the text has no move, but a line of points given as numbers: `12 0-1` or `(2,2)`.
pub(super) fn numbers_its_points(tokens: &Tokens<'_>) -> bool {
    let is_points = |token: &Token<'_>| {
        let numbers = token.text.split(|c: char| !c.is_alphanumeric() || c == 'x');
        let mut numbers = numbers.filter(|number| !number.is_empty()).peekable();
        token.kind == Kind::Word
            && numbers.peek().is_some()
            && numbers.all(|number| number.parse().is_ok_and(|point: u8| point < 56))
    };
    let has_points = |token: &Token<'_>| match token.kind {
        Kind::Group(index) => {
            tokens.groups[index].len() > 1 && tokens.groups[index].iter().all(is_points)
        }
        _ => is_points(token),
    };
    let is_line_of_points = |line: &[Token<'_>]| {
        line.iter().any(has_points)
            && line.iter().all(|token| token.kind != Kind::Word || is_points(token))
    };
    !tokens.main.iter().any(is_move) && lines(&tokens.main).any(|(_, line)| is_line_of_points(line))
}
