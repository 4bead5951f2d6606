//! A record's text cut into tags, move numbers, results and words.

use super::RecordError;
use super::tag::{self, Label};
use crate::notation::MoveTextError;
use crate::rules::{Move, Point, Side, Value};

/// Annotations, sentence ends, and the marks with which chats quote text.
const DECORATION: [char; 12] = ['!', '?', '+', '.', '…', '>', '`', '"', '“', '”', '\'', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Tag(Option<Label>),
    /// Such as `12.`, `12...` or `12)`.
    Number,
    Result(Option<Value>),
    /// A move, or anything else.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// A tag's value, a number's digits, or the word.
    pub text: &'a str,
    /// Whether a line break, a tag or a word that ends in a colon comes just before.
    pub starts_line: bool,
}

pub(super) fn split(text: &str) -> Result<Vec<Token<'_>>, RecordError> {
    // Known beforehand, so that no `{` starts a search that cannot succeed.
    let after_comments = text.rfind('}').map_or(usize::MAX, |end| text.len() - end);
    let (mut tokens, mut rest, mut starts_line) = (Vec::new(), text, true);
    while let Some(c) = rest.chars().next() {
        if is_separator(c) {
            starts_line |= matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
            rest = &rest[c.len_utf8()..];
        } else if c == '{' && rest.len() > after_comments {
            rest = rest.split_once('}').map_or("", |(_, after)| after);
        } else if let Some(tag) = tag::read(rest)? {
            tokens.push(Token { kind: Kind::Tag(tag.label), text: tag.value, starts_line: true });
            (rest, starts_line) = (tag.rest, true);
        } else {
            let (kind, text, after) = number(rest).unwrap_or_else(|| word(rest));
            if !text.is_empty() {
                tokens.push(Token { kind, text, starts_line });
                starts_line = text.ends_with(':');
            }
            rest = after;
        }
    }
    Ok(tokens)
}

fn is_separator(c: char) -> bool {
    let invisible = matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}');
    c.is_whitespace() || invisible || matches!(c, ',' | ';' | '#' | '\u{1a}')
}

fn number(text: &str) -> Option<(Kind, &str, &str)> {
    let marks = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - marks.len()];
    let rest = marks.trim_start_matches(['.', '…', ')']);
    let is_date = rest.starts_with(|c: char| c.is_ascii_digit());
    (!digits.is_empty() && rest.len() < marks.len() && !is_date).then_some((
        Kind::Number,
        digits,
        rest,
    ))
}

fn word(text: &str) -> (Kind, &str, &str) {
    let mut later = text.char_indices().skip(1);
    let end = later.find(|&(_, c)| is_separator(c) || c == '{' || c == '[');
    let (word, rest) = text.split_at(end.map_or(text.len(), |(index, _)| index));
    let bare = word.trim_matches(DECORATION);
    if !bare.is_empty() && word.starts_with(DECORATION) {
        // What the marks hide may be a number, as in `"1.c3`.
        return (Kind::Word, "", text.trim_start_matches(DECORATION));
    }
    // Question marks alone stand for a move that nobody remembers.
    let word = if bare.is_empty() && word.contains('?') { word } else { bare };
    (result(word).map_or(Kind::Word, Kind::Result), word, rest)
}

/// The result that `text` states, if it states one: `Some(None)` is `*`.
pub(super) fn result(text: &str) -> Option<Option<Value>> {
    let dashes = ['-', '‐', '‑', '–', '—', '−'];
    match text.split_once(dashes).map(|(prey, tigers)| (prey.trim(), tigers.trim())) {
        Some(("1", "0")) => Some(Some(Value::Prey)),
        Some(("0", "1")) => Some(Some(Value::Tigers)),
        Some(("1/2", "1/2") | ("½", "½")) => Some(Some(Value::Draw)),
        _ => (text.trim() == "*").then_some(None),
    }
}

/// The move that `word` writes, and the side that it names, if it names one.
pub(super) fn read_move(word: &str) -> Result<(Move, Option<Side>), MoveTextError> {
    match package_move(word) {
        Some((mv, side)) => Ok((mv, Some(side))),
        None => Ok((word.parse()?, None)),
    }
}

/// A move of the Python package `baghchal`: `G33`, `G3334`, `Bx1113`. Points are row, then column.
fn package_move(word: &str) -> Option<(Move, Side)> {
    let point =
        |row: &u8, column: &u8| Point::new(column.wrapping_sub(b'1'), row.wrapping_sub(b'1'));
    match word.as_bytes() {
        [b'G' | b'g', a, b] => Some((Move::place(point(a, b)?), Side::Prey)),
        [b'G' | b'g', a, b, c, d] => Some((Move::hop(point(a, b)?, point(c, d)?), Side::Prey)),
        [b'B' | b'b', a, b, c, d] | [b'B' | b'b', b'x' | b'X', a, b, c, d] => {
            Some((Move::hop(point(a, b)?, point(c, d)?), Side::Tigers))
        }
        _ => None,
    }
}
