//! A number with its title, between two buttons.

use kurbo::{Circle, Rect};

use super::buttons::{TOUCH, place_icon};
use super::canvas::{Align, Canvas, Cut};
use super::text::{Measured, Ruler};
use crate::api::{TileRole, Typeface};
use crate::runtime::Stepper;

/// What the buttons and the number take of its width.
pub(super) const CONTROLS: f64 = 2.0 * TOUCH + 44.0;

pub(super) fn place(
    canvas: &mut Canvas,
    stepper: &Stepper,
    title: Measured,
    size: f64,
    mut rect: Rect,
    ruler: &Ruler,
) {
    let (palette, [less, more]) = (canvas.palette, &stepper.buttons);
    canvas.pen.fill(rect.to_rounded_rect(16.0), palette.surface);
    let mut controls = rect.cut_right(CONTROLS);
    let (id, words) = (format!("title {}", less.action), rect.padded(12.0, 0.0));
    canvas.tile(&id, TileRole::Status, words, stepper.title.clone()).text(
        title,
        size,
        words,
        Align::Left,
        palette.text,
    );
    let [left, right] = [controls.cut_left(TOUCH), controls.cut_right(TOUCH)].map(|room| {
        canvas.pen.fill(Circle::new(room.center(), 19.0), palette.soft_accent);
        Rect::from_center_size(room.center(), (TOUCH, TOUCH))
    });
    place_icon(canvas, less, left, ruler);
    let (id, value) =
        (format!("value {}", less.action), ruler.guess(&stepper.value, Typeface::Strong));
    canvas.tile(&id, TileRole::Status, controls, stepper.value.clone()).text(
        value,
        22.0,
        controls,
        Align::Centre,
        palette.text,
    );
    place_icon(canvas, more, right, ruler);
}
