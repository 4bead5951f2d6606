//! Text that players typed, made safe to put among our own.

use baghchal_core::notation::Message;
use unicode_segmentation::UnicodeSegmentation;

/// In characters.
pub(crate) const LONGEST_NAME: usize = Message::LONGEST_NAME;

/// A name on one line, with nothing in it that a terminal would obey or that reorders other text.
pub(crate) fn tidy(name: &str) -> String {
    let name = name.replace(is_bidi_control, "");
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A name to show within a line. One that runs right to left is fenced in, or it would pull the
/// number after it to its other side. Save and export names through [`tidy`], which undoes this.
pub(crate) fn isolate(name: &str) -> String {
    let name = tidy(name);
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
}

/// The same, without the signs that could make a second link of it.
pub(crate) fn beside_a_link(name: &str) -> String {
    isolate(&name.replace(['#', '＃', '%'], " "))
}

/// A name within a line, cut to what large type has room for.
pub(crate) fn abridge(name: &str) -> String {
    shortened(name, 18)
}

/// A player's note on one line, cut to what there is room for under a board.
pub(crate) fn excerpt(note: &str) -> String {
    shortened(note, 110)
}

fn shortened(text: &str, most_letters: usize) -> String {
    let text = tidy(text);
    let start: String = text.graphemes(true).take(most_letters - 3).collect();
    let is_long = text.graphemes(true).count() > most_letters;
    isolate(&if is_long { format!("{}…", start.trim_end()) } else { text })
}

/// Unicode's `Bidi_Control` property.
fn is_bidi_control(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The blocks that Unicode sets aside for scripts that run right to left.
fn is_right_to_left(c: char) -> bool {
    matches!(u32::from(c), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFC | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abridged_name_keeps_each_vowel_with_its_letter() {
        assert_eq!(abridge(&"கி".repeat(18)), "கி".repeat(18));
        assert_eq!(abridge(&"น้ำ".repeat(19)), "น้ำ".repeat(15) + "…");
    }
}
