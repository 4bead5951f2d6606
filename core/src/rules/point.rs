use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A point of the 5×5 frame that every board lies in: columns a–e from the left, rows 1–5 from the top.
///
/// ```
/// # use baghchal_core::rules::Point;
/// let point: Point = "c2".parse()?;
/// assert_eq!((point.column(), point.row(), point.index()), (2, 1, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(crate) u8);

impl Point {
    /// The point at a column and row counted from zero, if it lies in the frame.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 5 && row < 5 { Some(Self(row * 5 + column)) } else { None }
    }

    /// `row * 5 + column`, the point's bit in [`Points`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column, from zero.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 5
    }

    /// The row, from zero.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 5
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

/// A set of points, as a bitboard. It iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(pub(crate) u32);

impl Points {
    /// No point.
    pub const EMPTY: Self = Self(0);

    /// The points whose bits are set; bits past the frame's 25 are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << 25) - 1))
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
