//! Tables worked out from a board's lines at compile time.

use super::{Board, Point};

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
    pub neighbours: [u32; Point::COUNT],
    /// The point that a jump between two points passes over, or nothing.
    pub between: [[u32; Point::COUNT]; Point::COUNT],
    leaps: [[Leap; 8]; Point::COUNT],
    leap_counts: [u8; Point::COUNT],
}

impl Geometry {
    /// The tables of `board`.
    #[inline]
    pub const fn of(board: Board) -> &'static Self {
        &board.description().geometry
    }

    pub(super) const fn from_lines(texts: &[&str]) -> Self {
        let mut geometry = Self {
            points: 0,
            neighbours: [0; Point::COUNT],
            between: [[0; Point::COUNT]; Point::COUNT],
            leaps: [[Leap { over: Point(0), to: Point(0) }; 8]; Point::COUNT],
            leap_counts: [0; Point::COUNT],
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
                let point = Point::named(text, at).index();
                geometry.points |= 1 << point;
                if at >= line_start + 2 {
                    let previous = Point::named(text, at - 2).index();
                    geometry.neighbours[point] |= 1 << previous;
                    geometry.neighbours[previous] |= 1 << point;
                    if at >= line_start + 4 {
                        let before = Point::named(text, at - 4).index();
                        geometry.add_leap(point, previous, before);
                        geometry.add_leap(before, previous, point);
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
