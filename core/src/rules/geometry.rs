//! Tables worked out from a board's lines at compile time.

use super::{Board, Move, Point, Points, Position};

/// One jump that a board's lines allow from some point.
#[derive(Clone, Copy, Debug)]
pub struct Leap {
    /// The point passed over.
    pub over: Point,
    /// The landing point.
    pub to: Point,
}

/// A board's steps and jumps, indexed by point. Sets are bitboards.
#[derive(Debug)]
pub struct Geometry {
    /// The board's points.
    pub points: u32,
    /// The points a step away.
    pub neighbours: [u32; 25],
    /// The point that a jump between two points passes over, or nothing.
    pub between: [[u32; 25]; 25],
    leaps: [[Leap; 8]; 25],
    leap_counts: [u8; 25],
}

/// The point named at `at` in a text of point names.
const fn named(text: &[u8], at: usize) -> usize {
    (text[at + 1] - b'1') as usize * 5 + (text[at] - b'a') as usize
}

/// The points named in `text`, such as `"a1e1"`.
pub(super) const fn named_points(text: &str) -> Points {
    let (mut bits, mut at) = (0, 0);
    while at < text.len() {
        bits |= 1 << named(text.as_bytes(), at);
        at += 2;
    }
    Points(bits)
}

impl Geometry {
    /// Each text holds lines apart by one space, and each line names its points in order.
    pub(super) const fn from_lines(texts: &[&str]) -> Self {
        let mut geometry = Self {
            points: 0,
            neighbours: [0; 25],
            between: [[0; 25]; 25],
            leaps: [[Leap { over: Point(0), to: Point(0) }; 8]; 25],
            leap_counts: [0; 25],
        };
        let mut which = 0;
        while which < texts.len() {
            let text = texts[which].as_bytes();
            let (mut at, mut line_start) = (0, 0);
            while at < text.len() {
                if text[at] == b' ' {
                    at += 1;
                    line_start = at;
                }
                let point = named(text, at);
                geometry.points |= 1 << point;
                if at >= line_start + 2 {
                    let previous = named(text, at - 2);
                    geometry.neighbours[point] |= 1 << previous;
                    geometry.neighbours[previous] |= 1 << point;
                    if at >= line_start + 4 {
                        geometry.add_leap(point, previous, named(text, at - 4));
                        geometry.add_leap(named(text, at - 4), previous, point);
                    }
                }
                at += 2;
            }
            which += 1;
        }
        geometry
    }

    const fn add_leap(&mut self, from: usize, over: usize, to: usize) {
        self.between[from][to] = 1 << over;
        self.leaps[from][self.leap_counts[from] as usize] =
            Leap { over: Point(over as u8), to: Point(to as u8) };
        self.leap_counts[from] += 1;
    }

    /// The jumps that the lines allow from `from`.
    #[inline]
    pub fn leaps(&self, from: Point) -> &[Leap] {
        &self.leaps[from.index()][..usize::from(self.leap_counts[from.index()])]
    }
}

/// A turn or reflection that maps a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry([u8; 25]);

const fn square_symmetries() -> [Symmetry; 8] {
    let mut all = [Symmetry([0; 25]); 8];
    let mut at = 0;
    while at < 8 * 25 {
        let (kind, point) = (at / 25, at % 25);
        let column = if kind & 1 == 0 { point % 5 } else { 4 - point % 5 };
        let row = if kind & 2 == 0 { point / 5 } else { 4 - point / 5 };
        all[kind].0[point] = if kind & 4 == 0 { row * 5 + column } else { column * 5 + row } as u8;
        at += 1;
    }
    all
}

const fn triangle_symmetries() -> [Symmetry; 2] {
    let mut both = [square_symmetries()[0]; 2];
    let mut row_start = 0;
    while row_start < 25 {
        both[1].0.swap(row_start, row_start + 2);
        row_start += 5;
    }
    both
}

static SQUARE: [Symmetry; 8] = square_symmetries();
static TRIANGLE: [Symmetry; 2] = triangle_symmetries();

#[allow(dead_code, reason = "which are used depends on the features")]
impl Symmetry {
    /// Every symmetry of `board`, the identity first. Six gates break some of them: see [`Self::of_rules`].
    pub fn of(board: Board) -> &'static [Self] {
        match board {
            Board::Alquerque | Board::Grid => &SQUARE,
            Board::Triangle => &TRIANGLE,
        }
    }

    /// The symmetries of the board that also keep the gates where they are, the identity first.
    pub fn of_rules(rules: &super::Rules) -> impl Iterator<Item = &'static Self> + use<> {
        let entries = rules.entries();
        Self::of(rules.board()).iter().filter(move |symmetry| symmetry.points(entries) == entries)
    }

    /// The symmetry that undoes this one.
    pub fn inverse(&self) -> Self {
        let mut inverse = [0; 25];
        for (point, &image) in (0..).zip(&self.0) {
            inverse[usize::from(image)] = point;
        }
        Self(inverse)
    }

    /// The image of a point.
    #[inline]
    pub fn point(&self, point: Point) -> Point {
        Point(self.0[point.index()])
    }

    /// The image of a set.
    #[inline]
    pub fn points(&self, points: Points) -> Points {
        points.map(|point| self.point(point)).collect()
    }

    /// The image of a position.
    #[inline]
    pub fn position(&self, position: &Position) -> Position {
        Position {
            tigers: self.points(position.tigers),
            prey: self.points(position.prey),
            ..*position
        }
    }

    /// The image of a move.
    pub fn mv(&self, mv: Move) -> Move {
        Move::through(mv.path().map(|point| self.point(point)))
            .expect("a symmetry keeps the shape of a chain")
    }
}
