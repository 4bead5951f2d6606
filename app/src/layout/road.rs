//! The characters of the climb, as they stand on its road.

use kurbo::{BezPath, Circle, Ellipse, Point, Rect, Vec2};

use super::canvas::Canvas;
use super::pen::{faded, lines};
use super::tableau::GOLD;
use crate::api::Palette;
use crate::runtime::Stop;

/// How much of its room a character fills, unless it is the next.
const WAITING: f64 = 0.8;

/// `size` is the width of the next one's disc. Their badges come later, so that none is covered.
pub(super) fn draw_stop(canvas: &mut Canvas, stop: &Stop, centre: Point, size: f64) {
    let (palette, radius) = (canvas.palette, size / 2.0 * if stop.is_next { 1.0 } else { WAITING });
    let shadow = Ellipse::new(centre + (0.0, 0.82 * radius), (0.95 * radius, 0.34 * radius), 0.0);
    canvas.pen.fill(shadow, faded(0x0020_1008, 50));
    if stop.is_next {
        canvas.pen.fill(Circle::new(centre, 1.16 * radius), faded(GOLD, 110));
    }
    canvas.pen.fill(Circle::new(centre, radius), if stop.is_next { GOLD } else { palette.outline });
    let rim = if stop.is_next { 0.88 } else { 0.95 };
    canvas.pen.fill(Circle::new(centre, rim * radius), Palette::of(false).surface);
    canvas.picture(&stop.face, centre, 1.56 * radius);
}

/// A medal falls from above, large at first, and bounces once.
pub(super) fn draw_badge(canvas: &mut Canvas, stop: &Stop, centre: Point, size: f64) {
    let Some(badge) = stop.badge.filter(|_| stop.landed > 0.0) else { return };
    let height = match stop.landed / 0.7 {
        falling @ ..1.0 => 1.0 - falling * falling,
        bouncing => 0.12 * ((bouncing - 1.0) * 0.7 / 0.3 * std::f64::consts::PI).sin(),
    };
    let place = centre + Vec2::new(0.32, 0.2 - 1.1 * height) * size;
    canvas.picture(badge, place, (0.42 * size).max(22.0) * (1.0 + 2.0 * height));
}

/// The sign on the one who waits to be played.
pub(super) fn draw_play_sign(canvas: &mut Canvas, centre: Point, size: f64) {
    let (centre, radius) = (centre + Vec2::new(-0.38, 0.26) * size, 0.17 * size);
    canvas.pen.fill(Circle::new(centre, 1.14 * radius), canvas.palette.on_accent);
    canvas.pen.fill(Circle::new(centre, radius), canvas.palette.accent);
    let mut triangle = BezPath::new();
    triangle.move_to(centre + Vec2::new(0.58, 0.0) * radius);
    [0.52, -0.52].into_iter().for_each(|y| triangle.line_to(centre + Vec2::new(-0.34, y) * radius));
    triangle.close_path();
    canvas.pen.fill(triangle, canvas.palette.on_accent);
}

/// All of them in one line.
pub(super) fn draw_trail(canvas: &mut Canvas, stops: &[Stop], rect: Rect) {
    let pitch = rect.width() / stops.len() as f64;
    let size = (rect.height() / 1.3).min(pitch);
    let centre = |index: usize| Point::new(rect.x0 + (index as f64 + 0.5) * pitch, rect.center().y);
    canvas.pen.stroke(
        lines([(centre(0), centre(stops.len() - 1))]),
        0.26 * size,
        canvas.palette.soft_accent,
    );
    for draw in [draw_stop, draw_badge] {
        stops.iter().enumerate().for_each(|(index, stop)| draw(canvas, stop, centre(index), size));
    }
}
