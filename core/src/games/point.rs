use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// A point, named by its column's letter from the left and its row's number from the top.
///
/// A name means the same point on every board. There are 32: a1 to e5 row by row, then f1 to f5, g1 and
/// g2. A board takes those that it needs, and says where each is drawn.
///
/// ```
/// # use baghchal_core::rules::Point;
/// let point: Point = "c2".parse()?;
/// assert_eq!((point.column(), point.row(), point.index()), (2, 1, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point(pub(crate) u8);

impl Point {
    /// How many points there are, and so the most that a board can have.
    pub const COUNT: usize = 32;
    pub(crate) const ROWS: u8 = 5;
    /// The points from a1 to e5.
    const SQUARE: u8 = 25;

    /// The point at a column and row counted from zero, if there is one.
    #[inline]
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        let index = match column {
            ..5 => row as usize * 5 + column as usize,
            _ => column as usize * 5 + row as usize,
        };
        if row < Self::ROWS && index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The point named at `offset` in a description's text.
    pub(super) const fn named(text: &[u8], offset: usize) -> Self {
        Self::at(text[offset] - b'a', text[offset + 1] - b'1').expect("there is no such point")
    }

    /// The point's bit in [`Points`]: `row * 5 + column` from a1 to e5.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask spares every table of points its bounds check.
        self.0 as usize % Self::COUNT
    }

    /// The column, from zero.
    #[inline]
    pub const fn column(self) -> u8 {
        if self.0 < Self::SQUARE { self.0 % 5 } else { self.0 / 5 }
    }

    /// The row, from zero.
    #[inline]
    pub const fn row(self) -> u8 {
        if self.0 < Self::SQUARE { self.0 / 5 } else { self.0 % 5 }
    }

    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << self.0
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of points, as a bitboard. It iterates by [`Point::index`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Points(pub(crate) u32);

impl Points {
    /// No point.
    pub const EMPTY: Self = Self(0);

    /// The points whose bits are set.
    #[inline]
    pub const fn from_mask(bits: u32) -> Self {
        Self(bits)
    }

    /// The points named in a description's text, such as `"a1e1"`.
    pub(super) const fn named(text: &str) -> Self {
        let (mut bits, mut offset) = (0, 0);
        while offset < text.len() {
            bits |= Point::named(text.as_bytes(), offset).bit();
            offset += 2;
        }
        Self(bits)
    }

    /// One bit a point, at [`Point::index`].
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// How many points there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `point` is one of them.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 & point.bit() != 0
    }
}

impl From<Point> for Points {
    #[inline]
    fn from(point: Point) -> Self {
        Self(point.bit())
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.0 == 0 {
            return None;
        }
        let point = Point(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(point)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().fold(0, |bits, point| bits | point.bit()))
    }
}

impl BitOr for Points {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
