//! Finding a link in a text, as chats and mail pass it on.

use percent_encoding::percent_decode_str;

use super::read::read;
use super::{CHECK_DIGITS, Link, LinkError, MARK, address};
use crate::notation::Record;
use crate::notation::typed::{is_invisible, plain};

/// Each redirector that a link passes through encodes it once more.
const MAX_ENCODINGS: usize = 4;
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

impl Link {
    /// The link in `text`, whatever its site and whatever words surround it; `None` if there is none.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        if text.len() > Record::MAX_BYTES {
            return text.contains(MARK).then_some(Err(LinkError::TooLong));
        }
        let text = as_written(text);
        let mut fragments: Vec<String> = (text.split(MARK).skip(1))
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            .map(fragment)
            .collect();
        fragments.dedup();
        match &fragments[..] {
            [] => is_bare_address(&text).then_some(Err(LinkError::Truncated)),
            [only] => Some(read(only)),
            _ => Some(Err(LinkError::Several)),
        }
    }

    /// Whether `text`, which is no record, holds an address. It is then a link that has lost its
    /// fragment, for any site may be ours.
    pub(in crate::notation) fn is_cut_from(text: &str) -> bool {
        // A record may give its source in a tag or a comment.
        let is_address = |word: &str| word.contains("://") && !word.contains('"');
        !text.contains('{') && text.split_whitespace().any(is_address)
    }
}

/// Undoes what was done to a link on its way.
fn as_written(text: &str) -> String {
    let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    let text = (0..MAX_ENCODINGS).fold(text.to_owned(), decode).replace('…', "...");
    let visible = text.chars().filter(|c| !is_invisible(*c) && !JOINERS.contains(c));
    visible.map(|c| plain(c).to_ascii_lowercase()).collect()
}

/// Whether `text` ends in one of our links, cut off before its version.
fn is_bare_address(text: &str) -> bool {
    let last = text.split_whitespace().last().unwrap_or_default();
    let whole = format!("{}{MARK}", address().to_ascii_lowercase());
    last.ends_with(MARK) || last.len() >= address().len() && whole.starts_with(last)
}

/// The link's own characters at the start of `text`. It may be wrapped over several lines.
fn fragment(text: &str) -> String {
    let (mut fragment, mut stops) = (String::new(), 0);
    let unwrapped =
        text.lines().flat_map(|line| line.trim().trim_start_matches(['>', ' ']).chars());
    let mut characters = unwrapped.take_while(|&c| c.is_ascii_alphanumeric() || c == '.');
    for c in characters.by_ref() {
        fragment.push(c);
        stops += usize::from(c == '.');
        if stops == 4 {
            break;
        }
    }
    fragment.extend(characters.take(CHECK_DIGITS));
    fragment
}
