//! The colours of everything but the art: rice paper, brick, brass and dark wood.

use super::Palette;

const fn rgb(hex: u32) -> i32 {
    (0xFF00_0000 | hex) as i32
}

const LIGHT: Palette = Palette {
    dark: false,
    background: rgb(0xF7EEDC),
    surface: rgb(0xFFFBF2),
    text: rgb(0x2B1710),
    faint_text: rgb(0x69523F),
    outline: rgb(0x8C7458),
    accent: rgb(0x8A3A16),
    on_accent: rgb(0xFFF8EA),
    soft_accent: rgb(0xF0DBAE),
    on_soft_accent: rgb(0x4A2410),
    danger: rgb(0xB01238),
    on_danger: rgb(0xFFFFFF),
    tigers: rgb(0xCC5A0A),
    prey: rgb(0x156F82),
};

const DARK: Palette = Palette {
    dark: true,
    background: rgb(0x18110C),
    surface: rgb(0x291E16),
    text: rgb(0xF6EAD6),
    faint_text: rgb(0xC6B398),
    outline: rgb(0x97826A),
    accent: rgb(0xE6BA5E),
    on_accent: rgb(0x2B1710),
    soft_accent: rgb(0x47331E),
    on_soft_accent: rgb(0xF7E2B5),
    danger: rgb(0xFF9A94),
    on_danger: rgb(0x3D0710),
    tigers: rgb(0xF58F2E),
    prey: rgb(0x6CCAD4),
};

impl Palette {
    /// The light colours or the dark ones.
    pub const fn of(dark: bool) -> Self {
        if dark { DARK } else { LIGHT }
    }
}

/// What a board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slab {
    /// Bagh-Chal's.
    Brass,
    /// Len Choa's.
    Teak,
}

/// A slab's picture and the colours that show on it, as ARGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardInks {
    pub picture: &'static str,
    /// The slab's usual colour, and that of letters on a disc of any other ink.
    pub field: i32,
    pub line: i32,
    /// Coordinates.
    pub label: i32,
    pub gate: i32,
    pub last_move: i32,
    pub selection: i32,
    /// Where the selected piece may go.
    pub target: i32,
    /// Captures and threats.
    pub danger: i32,
    pub hint: i32,
}

const BRASS_LIGHT: BoardInks = BoardInks {
    picture: "board-brass-light",
    field: rgb(0xE3C06C),
    line: rgb(0x5C3812),
    label: rgb(0x4A2A0C),
    gate: rgb(0x0B4A52),
    last_move: rgb(0x74380E),
    selection: rgb(0x0A4F3C),
    target: rgb(0x0A4F3C),
    danger: rgb(0x940C1C),
    hint: rgb(0x1C3A9E),
};

const BRASS_DARK: BoardInks = BoardInks {
    picture: "board-brass-dark",
    field: rgb(0x452E16),
    line: rgb(0xCDA858),
    label: rgb(0xE0C484),
    gate: rgb(0x7FDCE0),
    last_move: rgb(0xF7DF9E),
    selection: rgb(0x8CE8B4),
    target: rgb(0x8CE8B4),
    danger: rgb(0xFF8F80),
    hint: rgb(0x9CC4FF),
};

const TEAK_LIGHT: BoardInks = BoardInks {
    picture: "board-teak-light",
    field: rgb(0x7E4C27),
    line: rgb(0xF0D596),
    label: rgb(0xFFF0CC),
    gate: rgb(0xA4F0F0),
    last_move: rgb(0xFFE9B0),
    selection: rgb(0xA8F5C4),
    target: rgb(0xA8F5C4),
    danger: rgb(0xFFC9BE),
    hint: rgb(0xC4DEFF),
};

const TEAK_DARK: BoardInks =
    BoardInks { picture: "board-teak-dark", field: rgb(0x412817), ..BRASS_DARK };

impl BoardInks {
    pub const fn of(slab: Slab, dark: bool) -> Self {
        match (slab, dark) {
            (Slab::Brass, false) => BRASS_LIGHT,
            (Slab::Brass, true) => BRASS_DARK,
            (Slab::Teak, false) => TEAK_LIGHT,
            (Slab::Teak, true) => TEAK_DARK,
        }
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Point;

    use super::*;
    use crate::app::art::Sampler;

    /// WCAG 2.2's least ratios at level AA.
    const TEXT: f64 = 4.5;
    const GRAPHIC: f64 = 3.0;

    fn luminance(color: i32) -> f64 {
        let [_, red, green, blue] = color.to_be_bytes().map(|byte| match f64::from(byte) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast(a: i32, b: i32) -> f64 {
        let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
        a.max(b) / a.min(b)
    }

    #[track_caller]
    fn assert_shows(inks: &[i32], grounds: &[i32], least: f64) {
        for &ink in inks {
            for &ground in grounds {
                let ratio = contrast(ink, ground);
                assert!(ratio >= least, "{ink:X} on {ground:X} is {ratio:.2}, under {least}");
            }
        }
    }

    #[test]
    fn contrast_is_measured_as_wcag_does() {
        assert!((contrast(rgb(0x000000), rgb(0xFFFFFF)) - 21.0).abs() < 1e-9);
        assert!((contrast(rgb(0xFFFFFF), rgb(0x767676)) - 4.54).abs() < 0.01);
    }

    #[test]
    fn both_palettes_meet_wcag_aa() {
        for p in [false, true].map(Palette::of) {
            let grounds = [p.background, p.surface, p.soft_accent];
            assert_shows(&[p.text, p.faint_text, p.accent, p.danger], &grounds, TEXT);
            assert_shows(&[p.outline, p.tigers, p.prey], &grounds, GRAPHIC);
            assert_shows(&[p.on_accent], &[p.accent], TEXT);
            assert_shows(&[p.on_soft_accent], &grounds, TEXT);
            assert_shows(&[p.on_danger], &[p.danger], TEXT);
        }
    }

    #[test]
    fn board_inks_meet_wcag_aa_all_over_the_art() {
        for (slab, dark) in [Slab::Brass, Slab::Teak].into_iter().flat_map(both_themes) {
            let b = BoardInks::of(slab, dark);
            let art = Sampler::new(b.picture);
            let along = |step: i32| f64::from(60 + step * 22);
            let points = (0..41 * 41).map(|i| Point::new(along(i % 41), along(i / 41)));
            let field: Vec<_> = points.map(|point| art.color_at(point)).collect();
            assert!(field.iter().all(|&color| contrast(color, b.field) < 1.4), "{}", b.picture);
            let marks = [b.line, b.gate, b.last_move, b.selection, b.target, b.danger, b.hint];
            assert_shows(&[b.label], &field, TEXT);
            assert_shows(&marks, &field, GRAPHIC);
            assert_shows(&[b.field], &marks, TEXT);
        }
    }

    fn both_themes(slab: Slab) -> [(Slab, bool); 2] {
        [(slab, false), (slab, true)]
    }
}
