//! Where pieces lie off the board: the prey's hand, and the tigers' captures.

use kurbo::{Point, Rect, Vec2};

/// A grid of places for pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tray {
    pub rect: Rect,
    pub slots: u8,
    pub rows: u8,
    /// How large a piece is here. With 0 the tray is not shown: pieces grow out of it and shrink into it.
    pub piece: f64,
}

impl Tray {
    /// With pieces up to `piece`, and another row only where that makes them much larger.
    pub fn fitted(rect: Rect, slots: u8, piece: f64) -> Self {
        let with_rows = |rows: u8| {
            let across = rect.width() / f64::from(slots.div_ceil(rows).max(1));
            Self {
                rect,
                slots,
                rows,
                piece: piece.min(across).min(rect.height() / f64::from(rows)),
            }
        };
        (2..=4).map(with_rows).fold(with_rows(1), |best, other| {
            if other.piece > 1.2 * best.piece { other } else { best }
        })
    }

    pub fn hidden(at: Point) -> Self {
        Self { rect: Rect::from_center_size(at, (0.0, 0.0)), slots: 1, rows: 1, piece: 0.0 }
    }

    /// The height that `slots` pieces of about this size need in this width.
    pub fn height(width: f64, slots: u8, piece: f64) -> f64 {
        let rows = (f64::from(slots) * 0.85 * piece / width.max(1.0)).ceil().clamp(1.0, 4.0);
        rows * piece.min(width / (f64::from(slots.max(1)) / rows).ceil())
    }

    /// The centre of a place. A tray that is taller than it is wide, with one row, runs downwards.
    pub fn slot(&self, index: u8) -> Point {
        let (rows, size) = (self.rows.max(1), self.rect.size());
        let columns = self.slots.div_ceil(rows).max(1);
        let offset = |index: u8, count: u8, length: f64| {
            let pitch = (length - self.piece) / f64::from(count.max(2) - 1);
            pitch.clamp(0.0, 1.15 * self.piece) * (f64::from(index) - f64::from(count - 1) / 2.0)
        };
        self.rect.center()
            + if rows == 1 && size.height > size.width {
                Vec2::new(0.0, offset(index, columns, size.height))
            } else {
                // Column by column, so that a hand empties from one end.
                let (column, row) = (index / rows, index % rows);
                Vec2::new(offset(column, columns, size.width), offset(row, rows, size.height))
            }
    }
}
