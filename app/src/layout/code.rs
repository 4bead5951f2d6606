//! A QR code, black on white in either theme, since not every camera reads one the other way round.

use kurbo::{BezPath, Rect, Shape, Vec2};
use qrcodegen::QrCode;

use super::canvas::Canvas;

/// The empty border that the standard asks for, in modules.
const QUIET_ZONE: f64 = 4.0;
const BLACK: i32 = 0xFF00_0000_u32 as i32;
const WHITE: i32 = -1;

pub(super) fn draw(canvas: &mut Canvas, code: &QrCode, room: Rect) {
    let (side, count) = (room.size().min_side(), f64::from(code.size()));
    let module = side / (count + 2.0 * QUIET_ZONE);
    canvas.pen.fill(
        Rect::from_center_size(room.center(), (side, side)).to_rounded_rect(2.0 * module),
        WHITE,
    );
    let corner = room.center() - Vec2::new(count, count) * module / 2.0;
    // One path, so that no seam shows between two modules.
    let mut dark = BezPath::new();
    for y in 0..code.size() {
        let starts =
            (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y));
        for x in starts {
            let length = (x..).take_while(|&x| code.get_module(x, y)).count() as f64;
            let origin = corner + Vec2::new(x.into(), y.into()) * module;
            dark.extend(
                Rect::from_origin_size(origin, (length * module, module)).path_elements(1.0),
            );
        }
    }
    canvas.pen.fill(dark, BLACK);
}
