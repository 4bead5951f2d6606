//! Where things lie. All is laid out on a slab 1,000 units square, and scaled to the scene at the end.

use baghchal_core::rules::{Board, Point, Rules, Side};
use kurbo::{Rect, TranslateScale};

use crate::layout::tray::Tray;
use crate::runtime::BoardRoom;

/// A place in slab units.
pub(super) type At = kurbo::Point;

pub(super) const SLAB: f64 = 1000.0;
pub(super) const CENTRE: At = At::new(SLAB / 2.0, SLAB / 2.0);
const LARGEST_PIECE: f64 = 162.0;

/// The centre of a point.
pub(super) fn at(board: Board, point: Point) -> At {
    board.place(point).into()
}

/// The side of the square that belongs to each point.
pub(super) fn cell(board: Board) -> f64 {
    board.spacing()
}

/// The side of the square that a piece is drawn in.
pub(super) fn piece(board: Board) -> f64 {
    // No two touch.
    (0.94 * cell(board)).min(LARGEST_PIECE)
}

/// The point that a finger at `place` means.
pub(super) fn point_near(board: Board, place: At) -> Option<Point> {
    let distance = |point: &Point| at(board, *point).distance(place);
    let nearest = board.points().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let on_slab = Rect::new(0.0, 0.0, SLAB, SLAB).contains(place);
    (on_slab && distance(&nearest) < 0.8 * cell(board)).then_some(nearest)
}

/// The slab and its two trays, in the scene.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub to_scene: TranslateScale,
    /// In slab units: the prey's hand, then the tigers' captures.
    trays: [Tray; 2],
}

impl Placement {
    pub fn new(BoardRoom { slab, trays }: BoardRoom, rules: &Rules) -> Self {
        let to_scene = TranslateScale::new(slab.origin().to_vec2(), slab.width() / SLAB);
        let tray = |(rect, piece): (Rect, f64), slots: u8| {
            Tray::fitted(to_scene.inverse() * rect, slots, piece / to_scene.scale)
        };
        Self { to_scene, trays: [tray(trays[0], rules.prey()), tray(trays[1], rules.captures())] }
    }

    pub fn on_slab(&self, x: f32, y: f32) -> At {
        self.to_scene.inverse() * At::new(x.into(), y.into())
    }

    pub fn tray(&self, side: Side) -> Tray {
        self.trays[usize::from(side == Side::Tigers)]
    }
}
