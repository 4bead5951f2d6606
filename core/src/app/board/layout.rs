//! Where things lie. All is laid out on a slab 1,000 units square, and scaled to the scene at the end.

use kurbo::{Rect, TranslateScale, Vec2};

use super::tray::Tray;
use crate::app::runtime::BoardRoom;
use crate::rules::{Board, Point, Rules, Side};

/// A place in slab units.
pub(super) type At = kurbo::Point;

pub(super) const SLAB: f64 = 1000.0;
pub(super) const CENTRE: At = At::new(SLAB / 2.0, SLAB / 2.0);
const LARGEST_PIECE: f64 = 162.0;
pub(super) const TRAY_PADDING: f64 = 8.0;
const TRAY: f64 = 104.0;
const TRAY_GAP: f64 = 14.0;
/// Keeps the slab and the trays off the sides of the screen.
const EDGE_GAP: f64 = 22.0;
/// A tray next to its player's panel is worth a slightly smaller slab.
const SQUATTEST_UPRIGHT: f64 = 0.92;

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
    cell(board).min(LARGEST_PIECE)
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
pub(super) struct Layout {
    pub to_scene: TranslateScale,
    /// In slab units: the prey's hand, then the tigers' captures.
    trays: [Tray; 2],
    /// The scene draws the trays, and not only their pieces.
    pub owns_trays: bool,
}

impl Layout {
    pub fn new(room: BoardRoom, rules: &Rules, near: Side) -> Self {
        let slots = [rules.prey(), rules.captures()];
        match room {
            BoardRoom::Scene { width, height } => Self::fitted(width, height, slots, near),
            BoardRoom::Placed { slab, trays } => {
                let to_scene = TranslateScale::new(slab.origin().to_vec2(), slab.width() / SLAB);
                let tray = |index: usize| {
                    let (rect, piece) = trays[index];
                    Tray::fitted(to_scene.inverse() * rect, slots[index], piece / to_scene.scale)
                };
                Self { to_scene, trays: [tray(0), tray(1)], owns_trays: false }
            }
        }
    }

    /// For a shell that lays out the screen itself. Each side's tray is on its own side of the board.
    fn fitted(width: f32, height: f32, slots: [u8; 2], near: Side) -> Self {
        let sane = |length: f32| if length >= 1.0 { f64::from(length.min(1e5)) } else { 1.0 };
        let (width, height) = (sane(width), sane(height));
        let with_trays = SLAB + 2.0 * (TRAY + TRAY_GAP);
        let upright = height >= SQUATTEST_UPRIGHT * width;
        let scale = match upright {
            true => (width / (SLAB + 2.0 * EDGE_GAP)).min(height / with_trays),
            false => (height / SLAB).min(width / (with_trays + 2.0 * EDGE_GAP)),
        };
        let corner = Vec2::new(width, height) / 2.0 - CENTRE.to_vec2() * scale;
        let tray = |side: Side, slots: u8| {
            let from = if side == near { SLAB + TRAY_GAP } else { -TRAY_GAP - TRAY };
            let rect = match upright {
                true => Rect::new(0.0, from, SLAB, from + TRAY),
                false => Rect::new(from, 0.0, from + TRAY, SLAB),
            };
            Tray {
                rect: rect.inset(-TRAY_PADDING),
                slots,
                rows: 1,
                piece: TRAY - 2.0 * TRAY_PADDING,
            }
        };
        let trays = [tray(Side::Prey, slots[0]), tray(Side::Tigers, slots[1])];
        Self { to_scene: TranslateScale::new(corner, scale), trays, owns_trays: true }
    }

    pub fn on_slab(&self, x: f32, y: f32) -> At {
        self.to_scene.inverse() * At::new(x.into(), y.into())
    }

    pub fn tray(&self, side: Side) -> Tray {
        self.trays[usize::from(side == Side::Tigers)]
    }
}
