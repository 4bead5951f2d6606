use super::geometry::Geometry;
use super::{Point, Points};

/// The lines that a game is played on.
///
/// ```text
/// Alquerque               Triangle
/// a1--b1--c1--d1--e1            b1
/// | \ | / | \ | / |           /  |  \
/// a2--b2--c2--d2--e2        a2--b2--c2
/// | / | \ | / | \ |        /     |     \
/// a3--b3--c3--d3--e3     a3-----b3-----c3
/// | \ | / | \ | / |     /        |        \
/// a4--b4--c4--d4--e4  a4--------b4--------c4
/// | / | \ | / | \ |
/// a5--b5--c5--d5--e5
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Five rows and columns, with diagonals.
    Alquerque,
    /// Five rows and columns.
    Grid,
    /// Ten points.
    Triangle,
}

const ROWS_AND_COLUMNS: &str = "a1b1c1d1e1 a2b2c2d2e2 a3b3c3d3e3 a4b4c4d4e4 a5b5c5d5e5 \
                                a1a2a3a4a5 b1b2b3b4b5 c1c2c3c4c5 d1d2d3d4d5 e1e2e3e4e5";
const DIAGONALS: &str = "a1b2c3d4e5 e1d2c3b4a5 c1b2a3 c1d2e3 a3b4c5 e3d4c5";
const TRIANGLE_LINES: &str = "b1a2a3a4 b1b2b3b4 b1c2c3c4 a2b2c2 a3b3c3 a4b4c4";

static ALQUERQUE: Geometry = Geometry::from_lines(&[ROWS_AND_COLUMNS, DIAGONALS]);
static GRID: Geometry = Geometry::from_lines(&[ROWS_AND_COLUMNS]);
static TRIANGLE: Geometry = Geometry::from_lines(&[TRIANGLE_LINES]);

impl Board {
    /// Every point of the board.
    #[inline]
    pub fn points(self) -> Points {
        Points(Geometry::of(self).points)
    }

    /// The points one step from `point` along a line.
    #[inline]
    pub fn neighbours(self, point: Point) -> Points {
        Points(Geometry::of(self).neighbours[point.index()])
    }

    /// The point that a jump from `from` to `to` passes over, if one straight line joins the three.
    #[inline]
    pub fn between(self, from: Point, to: Point) -> Option<Point> {
        Points(Geometry::of(self).between[from.index()][to.index()]).next()
    }
}

impl Geometry {
    /// The tables of `board`.
    #[inline]
    pub const fn of(board: Board) -> &'static Self {
        match board {
            Board::Alquerque => &ALQUERQUE,
            Board::Grid => &GRID,
            Board::Triangle => &TRIANGLE,
        }
    }
}
