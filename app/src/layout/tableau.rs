//! Who won and why, as one picture.

use std::f64::consts::TAU;

use kurbo::{BezPath, Circle, Point, Rect, Vec2};

use super::canvas::Canvas;
use super::pen::faded;
use super::tray::Tray;
use crate::runtime::Tableau;

/// Marigold, for whoever is honoured.
pub(super) const GOLD: i32 = 0xFFFF_C928_u32 as i32;

pub(super) fn draw(canvas: &mut Canvas, tableau: &Tableau, rect: Rect) {
    let size = rect.height();
    let apart = (rect.width() / 2.0 - 0.45 * size).min(1.25 * size);
    for ((picture, has_won), way) in tableau.players.iter().zip([-1.0, 1.0]) {
        let centre = rect.center() + (way * apart, 0.0);
        if *has_won {
            canvas.pen.fill(sunburst(centre, 0.56 * size), GOLD);
            canvas.pen.fill(Circle::new(centre, 0.42 * size), faded(0x00FF_F8EA, 170));
        }
        canvas.picture(picture, centre, if *has_won { 0.8 } else { 0.68 } * size);
    }
    let Some(count) = tableau.captured else {
        return tableau
            .cause
            .iter()
            .for_each(|picture| canvas.picture(picture, rect.center(), 0.74 * size));
    };
    let tally = Rect::from_center_size(rect.center(), (2.0 * apart - 1.1 * size, 0.72 * size));
    canvas.pen.fill(tally.to_rounded_rect(0.2 * size), faded(canvas.palette.tigers, 60));
    canvas.pen.stroke(tally.to_rounded_rect(0.2 * size), 2.0, canvas.palette.tigers);
    let tray = Tray::fitted(tally.inset(-4.0), count, 0.46 * size);
    for slot in 0..count {
        tableau
            .cause
            .iter()
            .for_each(|picture| canvas.picture(picture, tray.slot(slot), tray.piece));
    }
}

fn sunburst(centre: Point, radius: f64) -> BezPath {
    const CORNERS: u32 = 32;
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.82 * radius };
        centre + reach * Vec2::from_angle(TAU * f64::from(index) / f64::from(CORNERS))
    };
    let mut path = BezPath::new();
    path.move_to(corner(0));
    (1..CORNERS).for_each(|index| path.line_to(corner(index)));
    path.close_path();
    path
}
