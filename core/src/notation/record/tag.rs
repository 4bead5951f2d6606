//! `[Label "value"]`, with the escapes that keep any name one line of text.

use std::fmt::{self, Write};

use super::RecordError;
use super::error::excerpt;
use crate::notation::typed::is_invisible;

const QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// The tags that mean something here. A record may have others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Rules,
    /// Where other programs name the game.
    Variant,
    /// Where other programs give the start, or say `1` if another tag does.
    Setup,
    Position,
    Prey,
    Tigers,
    Result,
    Study,
    StudyNote,
}

impl Label {
    fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "rules" | "ruleset" => Some(Self::Rules),
            "variant" => Some(Self::Variant),
            "position" | "fen" | "obx" => Some(Self::Position),
            "setup" | "start" | "startposition" | "board" => Some(Self::Setup),
            "prey" | "goats" => Some(Self::Prey),
            "tigers" => Some(Self::Tigers),
            "result" => Some(Self::Result),
            "study" => Some(Self::Study),
            "studynote" => Some(Self::StudyNote),
            _ => None,
        }
    }
}

/// A tag as it stands in the text.
pub(super) struct Tag<'a> {
    pub label: Option<Label>,
    /// Still escaped.
    pub value: &'a str,
    pub rest: &'a str,
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, label: &str, value: &str) -> fmt::Result {
    write!(f, "[{label} \"")?;
    for (index, c) in value.char_indices() {
        let after = &value[index + c.len_utf8()..];
        match c {
            '"' | '\\' => write!(f, "\\{c}")?,
            '\n' => f.write_str("\\n")?,
            _ if QUOTES.contains(&c) && after.trim_start().starts_with(']') => write!(f, "\\{c}")?,
            _ if c.is_control() || is_invisible(c) || c.is_whitespace() && c != ' ' => {
                write!(f, "\\u{:04x}", u32::from(c))?;
            }
            _ => f.write_char(c)?,
        }
    }
    f.write_str("\"]\n")
}

/// The tag that `text` starts with. Other bracketed text, such as a chat's time stamp, is `None`.
pub(super) fn read(text: &str) -> Result<Option<Tag<'_>>, RecordError> {
    let Some(inside) = text.strip_prefix('[').map(str::trim_start) else { return Ok(None) };
    let value = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &inside[..inside.len() - value.len()];
    let (label, value) = (Label::named(name), value.trim_start());
    let closed = match value.chars().next() {
        _ if name.is_empty() => return Ok(None),
        Some(quote) if QUOTES.contains(&quote) => split_quoted(value, quote, &QUOTES),
        Some(quote) if SINGLE_QUOTES.contains(&quote) && label.is_some() => {
            split_quoted(value, quote, &SINGLE_QUOTES)
        }
        // Passing over one of these as a title would replay the moves in another game.
        _ if matches!(label, Some(Label::Rules | Label::Variant | Label::Position)) => {
            value.trim_start_matches([':', '=']).split_once(']')
        }
        _ => return Ok(None),
    };
    let (value, rest) = closed.ok_or_else(|| RecordError::UnclosedTag(excerpt(name)))?;
    Ok(Some(Tag { label, value, rest }))
}

/// The value that `opening` opens, and the text after the tag's bracket.
fn split_quoted<'a>(text: &'a str, opening: char, quotes: &[char]) -> Option<(&'a str, &'a str)> {
    let text = &text[opening.len_utf8()..];
    let mut chars = text.char_indices();
    while let Some((index, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if quotes.contains(&c)
            && let Some(rest) = chars.as_str().trim_start().strip_prefix(']')
            && (c.is_ascii() || !opening.is_ascii() || ends_line(rest))
        {
            return Some((&text[..index], rest));
        } else if c == '\n' && starts_tag(chars.as_str()) {
            return None;
        }
    }
    None
}

fn ends_line(rest: &str) -> bool {
    rest.trim_start_matches(' ').chars().next().is_none_or(|c| matches!(c, '\r' | '\n' | '['))
}

/// Whether a line opens a known tag, which shows that the one above was left open.
fn starts_tag(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('[') else { return false };
    let value = inside.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    Label::named(&inside[..inside.len() - value.len()]).is_some()
        && value.trim_start().starts_with(QUOTES)
}

/// The text that a tag's value stands for. A line wrapped inside it reads as one space.
pub(super) fn unescape(value: &str) -> String {
    let mut text = String::new();
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        let (plain, rest) = match c {
            '\\' => escaped(chars.as_str()).unwrap_or((c, chars.as_str())),
            '\r' | '\n' => {
                text.truncate(text.trim_end_matches(' ').len());
                (' ', chars.as_str().trim_start())
            }
            _ => (if c.is_whitespace() { ' ' } else { c }, chars.as_str()),
        };
        text.push(plain);
        chars = rest.chars();
    }
    text
}

/// The character that the text after a backslash stands for, and what follows it.
fn escaped(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    match chars.next()? {
        'n' => Some(('\n', chars.as_str())),
        'u' => {
            let (code, rest) = chars.as_str().split_at_checked(4)?;
            Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, rest))
        }
        c if c == '\\' || QUOTES.contains(&c) => Some((c, chars.as_str())),
        _ => None,
    }
}
