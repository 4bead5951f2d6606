//! Where things lie. All is laid out on a slab 1,000 units square, and scaled to the scene at the end.

use kurbo::{Rect, TranslateScale, Vec2};

use crate::rules::{Board, Point, Side};

/// A place in slab units.
pub(super) type At = kurbo::Point;

pub(super) const SLAB: f64 = 1000.0;
pub(super) const CENTRE: At = At::new(SLAB / 2.0, SLAB / 2.0);
pub(super) const PIECE: f64 = 162.0;
pub(super) const TRAY_PIECE: f64 = 88.0;
const MARGIN: f64 = 125.0;
const SPAN: f64 = SLAB - 2.0 * MARGIN;
const TRAY: f64 = 104.0;
const TRAY_GAP: f64 = 14.0;
/// Keeps the slab and the trays off the sides of the screen.
const EDGE_GAP: f64 = 22.0;
/// A tray next to its player's panel is worth a slightly smaller slab.
const SQUATTEST_UPRIGHT: f64 = 0.92;
/// How far down each row of the triangle lies. Even rows would crowd the pieces under the apex.
const TRIANGLE_ROWS: [f64; 5] = [0.0, 0.47, 0.735, 1.0, 1.0];

/// The centre of a point.
pub(super) fn at(board: Board, point: Point) -> At {
    let (column, row) = (f64::from(point.column()), point.row());
    match board {
        Board::Triangle => {
            let depth = TRIANGLE_ROWS[usize::from(row)];
            At::new(CENTRE.x + (column - 1.0) * depth * SPAN / 2.0, MARGIN + depth * SPAN)
        }
        Board::Alquerque | Board::Grid => {
            At::new(MARGIN + column * SPAN / 4.0, MARGIN + f64::from(row) * SPAN / 4.0)
        }
    }
}

/// The side of the square that belongs to each point.
pub(super) fn cell(board: Board) -> f64 {
    if board == Board::Triangle { TRIANGLE_ROWS[1] * SPAN / 2.0 } else { SPAN / 4.0 }
}

/// The point that a finger at `place` means.
pub(super) fn point_near(board: Board, place: At) -> Option<Point> {
    let distance = |point: &Point| at(board, *point).distance(place);
    let nearest = board.points().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let on_slab = Rect::new(0.0, 0.0, SLAB, SLAB).contains(place);
    (on_slab && distance(&nearest) < 0.8 * cell(board)).then_some(nearest)
}

/// The slab and its two trays, fitted to the scene. Each side's tray is on its own side of the board.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub to_scene: TranslateScale,
    /// The trays lie above and below the slab, not beside it.
    upright: bool,
    near: Side,
}

impl Layout {
    pub fn new((width, height): (f32, f32), near: Side) -> Self {
        let sane = |length: f32| if length >= 1.0 { f64::from(length.min(1e5)) } else { 1.0 };
        let (width, height) = (sane(width), sane(height));
        let with_trays = SLAB + 2.0 * (TRAY + TRAY_GAP);
        let upright = height >= SQUATTEST_UPRIGHT * width;
        let scale = match upright {
            true => (width / (SLAB + 2.0 * EDGE_GAP)).min(height / with_trays),
            false => (height / SLAB).min(width / (with_trays + 2.0 * EDGE_GAP)),
        };
        let corner = Vec2::new(width, height) / 2.0 - CENTRE.to_vec2() * scale;
        Self { to_scene: TranslateScale::new(corner, scale), upright, near }
    }

    pub fn on_slab(&self, x: f32, y: f32) -> At {
        self.to_scene.inverse() * At::new(x.into(), y.into())
    }

    /// The prey's tray holds their hand, and the tigers' their captures.
    pub fn tray(&self, side: Side) -> Rect {
        let from = if side == self.near { SLAB + TRAY_GAP } else { -TRAY_GAP - TRAY };
        if self.upright {
            Rect::new(0.0, from, SLAB, from + TRAY)
        } else {
            Rect::new(from, 0.0, from + TRAY, SLAB)
        }
    }

    /// The centre of one of `slots` places in a tray.
    pub fn slot(&self, side: Side, index: u8, slots: u8) -> At {
        let gaps = f64::from(slots.max(2) - 1);
        let pitch = ((SLAB - 1.3 * TRAY) / gaps).min(1.15 * TRAY_PIECE);
        let along = pitch * (f64::from(index) - f64::from(slots.max(1) - 1) / 2.0);
        self.tray(side).center()
            + if self.upright { Vec2::new(along, 0.0) } else { Vec2::new(0.0, along) }
    }
}
