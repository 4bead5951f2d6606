//! The colours of everything but the art: rice paper, brick, brass and dark wood.

use std::sync::LazyLock;

use baghchal_core::tsv;

use crate::api::Palette;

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

impl BoardInks {
    /// The inks that `art/inks.tsv` gives for a slab.
    pub fn of(slab: &str, dark: bool) -> Self {
        static ROWS: InkTable = LazyLock::new(|| tsv::shipped(include_str!("../../art/inks.tsv")));
        let (picture, [field, line, label, gate, last_move, selection, target, danger, hint]) =
            inks(&ROWS, slab, dark);
        Self { picture, field, line, label, gate, last_move, selection, target, danger, hint }
    }
}

/// The picture of a land's skyline, and the colours that go on from it, as ARGB.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LandInks {
    pub picture: &'static str,
    /// Along the picture's top edge.
    pub sky: i32,
    /// Along its bottom edge.
    pub ground: i32,
    pub near_ground: i32,
    pub road: i32,
    pub verge: i32,
}

impl LandInks {
    /// The inks that `art/lands.tsv` gives for a land.
    pub fn of(land: &str, dark: bool) -> Self {
        static ROWS: InkTable = LazyLock::new(|| tsv::shipped(include_str!("../../art/lands.tsv")));
        let (picture, [sky, ground, near_ground, road, verge]) = inks(&ROWS, land, dark);
        Self { picture, sky, ground, near_ground, road, verge }
    }
}

/// Pictures' names, each with its colours in hexadecimal.
type InkTable = LazyLock<Vec<(String, Vec<String>)>>;

fn inks<const N: usize>(
    table: &'static InkTable,
    stem: &str,
    dark: bool,
) -> (&'static str, [i32; N]) {
    let suffix = if dark { "-dark" } else { "-light" };
    let (picture, colors) = (table.iter())
        .find(|(picture, _)| picture.strip_suffix(suffix) == Some(stem))
        .expect("the picture has inks");
    let mut colors = colors.iter().filter_map(|hex| u32::from_str_radix(hex, 16).ok());
    (picture, std::array::from_fn(|_| rgb(colors.next().expect("its row is whole"))))
}

#[cfg(test)]
mod tests {
    use baghchal_core::rules::GameKind;
    use kurbo::Point;

    use super::*;
    use crate::theme::art::Sampler;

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
    fn a_land_goes_on_from_its_picture_without_a_seam_and_its_sky_shows_the_title() {
        for (kind, dark) in GameKind::ALL.iter().flat_map(|kind| [(kind, false), (kind, true)]) {
            let land = LandInks::of(kind.description().land, dark);
            let art = Sampler::new(land.picture);
            for x in (0..24).map(|step| f64::from(25 + 50 * step)) {
                assert!(contrast(art.color_at(Point::new(x, 0.5)), land.sky) < 1.02);
                assert!(contrast(art.color_at(Point::new(x, 419.5)), land.ground) < 1.02);
            }
            assert_shows(&[Palette::of(dark).text], &[land.sky], TEXT);
        }
    }

    #[test]
    fn board_inks_meet_wcag_aa_all_over_the_art() {
        let looks = GameKind::ALL.iter().flat_map(|kind| kind.description().looks);
        for (slab, dark) in looks.flat_map(|look| [(look.slab, false), (look.slab, true)]) {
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
}
