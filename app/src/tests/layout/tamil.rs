//! A font for Tamil, whose letters differ in width far more than the layout's guess allows for.

use crate::Typeface;

/// Noto Sans Tamil's letters, to a tenth of an em.
const WIDTHS: [(&str, f32); 14] = [
    ("\u{bc0}\u{bc1}\u{bcd}", 0.0),
    (" .,:;!\u{bc2}\u{bbf}", 0.26),
    ("ர\u{bbe}", 0.6),
    ("சட\u{bc7}", 0.7),
    ("எஏகதநப", 0.8),
    ("மறழ\u{bc6}", 0.9),
    ("ஐஒஓஙஜயலவ", 1.0),
    ("அஇஉள", 1.1),
    ("ஞன\u{bc8}", 1.2),
    ("ஆஷஸ", 1.3),
    ("\u{bcb}", 1.4),
    ("ஊ\u{bca}", 1.5),
    ("ணஹ", 1.6),
    ("\u{2060}\u{2068}\u{2069}", 0.0),
];
const OTHER_LETTERS: f32 = 0.55;

/// The width of `text` in ems, if it has Tamil in it.
pub fn ems(text: &str, face: Typeface) -> Option<f32> {
    let width = |c| WIDTHS.iter().find(|it| it.0.contains(c)).map_or(OTHER_LETTERS, |it| it.1);
    let boldness = if face == Typeface::Plain { 1.0 } else { 1.05 };
    let is_tamil = text.contains(|c| ('\u{b80}'..='\u{bff}').contains(&c));
    is_tamil.then(|| boldness * text.chars().map(width).sum::<f32>())
}
