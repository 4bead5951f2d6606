//! A position as a picture for a row of a list. At that size discs read better than the pieces' art.

use baghchal_core::rules::{Position, Rules, Side};
use kurbo::{BezPath, Circle, Rect, Shape, TranslateScale};

use super::placement::{SLAB, at, cell};
use super::slab;
use crate::api::{Drawing, Picture};
use crate::layout::pen::{Pen, faded};

const TIGER: i32 = 0xFFE8_590C_u32 as i32;
const PREY: i32 = 0xFFFF_FFFF_u32 as i32;
const OUTLINE: i32 = 0xFF2B_1710_u32 as i32;

/// The name of the picture of `position`.
pub(crate) fn thumbnail_name(rules: &Rules, position: &Position, shade: &str) -> String {
    format!("thumbnail {shade} {rules} {}", position.to_text(rules))
}

/// The picture that [`thumbnail_name`] names.
pub(crate) fn thumbnail(name: &str) -> Option<Picture> {
    let (shade, rest) = name.strip_prefix("thumbnail ")?.split_once(' ')?;
    let (rules, position) = rest.split_once(' ')?;
    let rules: Rules = rules.parse().ok()?;
    let position = Position::parse(&rules, position).ok()?;
    let (board, inks) = (rules.board(), slab::inks(&rules, shade == "dark"));

    let mut pen = Pen::new(TranslateScale::default());
    pen.fill(Rect::new(0.0, 0.0, SLAB, SLAB).to_rounded_rect(110.0), inks.field);
    pen.stroke(slab::grooves(board), 14.0, faded(inks.line, 140));
    let radius = (0.42 * cell(board)).min(95.0);
    for (side, fill, radius) in [(Side::Prey, PREY, 0.85 * radius), (Side::Tigers, TIGER, radius)] {
        let discs = position.pieces(side).map(|point| Circle::new(at(board, point), radius));
        let discs: BezPath = discs.flat_map(|disc| disc.to_path(0.5)).collect();
        if !discs.is_empty() {
            pen.fill(&discs, fill);
            pen.stroke(&discs, 16.0, OUTLINE);
        }
    }
    let figures = pen.drawings.into_iter().filter_map(|drawing| match drawing {
        Drawing::Path { figure } => Some(figure),
        _ => None,
    });
    Some(Picture { width: SLAB as f32, height: SLAB as f32, figures: figures.collect() })
}
