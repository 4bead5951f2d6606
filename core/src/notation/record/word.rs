//! What one word of a record stands for.

use crate::notation::MoveTextError;
use crate::notation::typed::is_link;
use crate::rules::{Move, Point, Side, Value};

/// Annotations, sentence ends, and the marks with which chats quote text.
pub(super) const DECORATION: [char; 16] =
    ['!', '?', '+', '.', '…', '।', '>', '`', '"', '“', '”', '«', '»', '\'', '‘', '’'];

/// A letter or two and then a digit, as in `c3`, `z6`, `a1b` and `Bx1113`; or a point backwards.
pub(super) fn resembles_move(word: &str) -> bool {
    match word.as_bytes() {
        [b'1'..=b'5', b'a'..=b'f' | b'A'..=b'F'] => true,
        [first, b'0'..=b'9', ..] => first.is_ascii_alphabetic(),
        [first, second, b'0'..=b'9', ..] => {
            first.is_ascii_alphabetic() && second.is_ascii_alphabetic()
        }
        _ => false,
    }
}

/// What may stand between two points of one move, as in `a5 -> a4` and `a5 to a4`.
pub(super) fn joins_points(word: &str) -> bool {
    word.eq_ignore_ascii_case("to") || word.chars().all(|c| is_link(c.to_ascii_lowercase()))
}

/// A verdict on a move or a position, such as `$1` or `+/-`.
pub(super) fn is_glyph(word: &str) -> bool {
    match word.strip_prefix('$') {
        Some(code) => code.parse::<u8>().is_ok(),
        None => word.chars().all(|c| "+-/=±∓∞⩲⩱".contains(c)),
    }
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
        |row: &u8, column: &u8| Point::at(column.wrapping_sub(b'1'), row.wrapping_sub(b'1'));
    match word.as_bytes() {
        [b'G' | b'g', a, b] => Some((Move::place(point(a, b)?), Side::Prey)),
        [b'G' | b'g', a, b, c, d] => Some((Move::hop(point(a, b)?, point(c, d)?), Side::Prey)),
        [b'B' | b'b', a, b, c, d] | [b'B' | b'b', b'x' | b'X', a, b, c, d] => {
            Some((Move::hop(point(a, b)?, point(c, d)?), Side::Tigers))
        }
        _ => None,
    }
}
