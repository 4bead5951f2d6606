use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Point, Points};

/// The points that a piece visits in one turn: `c3` places, `a1b2` steps, `a1c1e1` jumps twice.
///
/// A move says nothing of whether it is legal: [`Position::check`](super::Position::check) does.
///
/// ```
/// # use baghchal_core::rules::{Board, Move};
/// let chain: Move = "a1c1e1".parse()?;
/// assert_eq!(chain.to().to_string(), "e1");
/// assert_eq!(chain.captures(Board::Alquerque).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// From the lowest bit: the last point (5), the first (5), the number of hops (5), then the direction
// of each hop after the first (3 each).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move(u64);

/// A chain's later jumps, in columns and rows. Only games on a square lattice allow chains.
const DIRECTIONS: [(i8, i8); 8] =
    [(-2, -2), (0, -2), (2, -2), (-2, 0), (2, 0), (-2, 2), (0, 2), (2, 2)];
/// A tiger's landing points have only sixteen other points between them.
const MAX_HOPS: u64 = 16;
const HOPS_AT: u64 = 10;
const DIRECTIONS_AT: u64 = 15;

impl Move {
    /// A piece from the hand onto `to`.
    #[inline]
    pub const fn place(to: Point) -> Self {
        Self(to.0 as u64)
    }

    /// One step or one jump.
    #[inline]
    pub const fn hop(from: Point, to: Point) -> Self {
        Self(to.0 as u64 | (from.0 as u64) << 5 | 1 << HOPS_AT)
    }

    /// This move with one more jump, or `None` if no board has such a chain.
    pub fn then(self, to: Point) -> Option<Self> {
        let (hops, last) = (self.hops() as u64, self.to());
        let offset = (to.column() as i8 - last.column() as i8, to.row() as i8 - last.row() as i8);
        let direction = DIRECTIONS.iter().position(|&known| known == offset)? as u64;
        (1..MAX_HOPS).contains(&hops).then(|| {
            let longer = (self.0 & !31 | u64::from(to.0)) + (1 << HOPS_AT);
            Self(longer | direction << (DIRECTIONS_AT + 3 * (hops - 1)))
        })
    }

    /// The move that visits `path`, or `None` if it is empty or no board has such a chain.
    pub fn through(path: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut path = path.into_iter();
        let first = path.next()?;
        match path.next() {
            None => Some(Self::place(first)),
            Some(second) => path.try_fold(Self::hop(first, second), Self::then),
        }
    }

    /// Where the piece starts, or `None` for a placement.
    #[inline]
    pub const fn from(self) -> Option<Point> {
        if self.hops() == 0 { None } else { Some(Point((self.0 >> 5) as u8 & 31)) }
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Point {
        Point(self.0 as u8 & 31)
    }

    /// 0 for a placement, 1 for a step or a jump, more for a chain.
    #[inline]
    pub const fn hops(self) -> usize {
        (self.0 >> HOPS_AT) as usize & 31
    }

    /// Every point visited, in order.
    pub fn path(self) -> impl Iterator<Item = Point> {
        let offsets = (0..self.hops().saturating_sub(1))
            .map(move |hop| DIRECTIONS[(self.0 >> (DIRECTIONS_AT + 3 * hop as u64)) as usize & 7]);
        let back = |point: Point, (across, down): (i8, i8)| shifted(point, (-across, -down));
        let first_landing = offsets.clone().rfold(self.to(), back);
        let later_landings = offsets.scan(first_landing, |point, offset| {
            *point = shifted(*point, offset);
            Some(*point)
        });
        self.from().into_iter().chain([first_landing]).chain(later_landings)
    }

    /// Each step or jump as its two ends, in order.
    pub fn legs(self) -> impl Iterator<Item = (Point, Point)> {
        self.path().zip(self.path().skip(1))
    }

    /// The points that the move jumps over on `board`.
    #[inline]
    pub fn captures(self, board: Board) -> Points {
        match (self.from(), self.hops()) {
            (None, _) => Points::EMPTY,
            (Some(from), 1) => {
                Points(super::Geometry::of(board).between[from.index()][self.to().index()])
            }
            _ => self.legs().filter_map(|(from, to)| board.between(from, to)).collect(),
        }
    }
}

fn shifted(point: Point, (across, down): (i8, i8)) -> Point {
    Point::at(point.column().wrapping_add_signed(across), point.row().wrapping_add_signed(down))
        .expect("a chain is made of points")
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path().try_for_each(|point| write!(f, "{point}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
