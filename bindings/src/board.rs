use baghchal_core::rules::{Point, Rules};

/// The side of the square on which the core places a board's points.
const SIDE: f64 = 1000.0;

/// All that is needed to draw a board.
#[derive(Debug, PartialEq, uniffi::Record)]
pub struct GameBoard {
    /// Where pieces can stand.
    pub points: Vec<GamePoint>,
    /// Each straight line, as the names of its points in order. Pieces step and jump along these.
    pub lines: Vec<Vec<String>>,
}

/// A point, on a square whose top left is (0, 0) and whose bottom right is (1, 1).
#[derive(Debug, PartialEq, uniffi::Record)]
pub struct GamePoint {
    /// Such as `c3`.
    pub name: String,
    /// From the left.
    pub x: f64,
    /// From the top.
    pub y: f64,
    /// Whether prey may be placed here. Only a rule set with gates has points where they may not.
    pub is_entry: bool,
}

impl GameBoard {
    pub(crate) fn of(rules: &Rules) -> Self {
        let board = rules.board();
        let describe = |point: Point| {
            let ((x, y), is_entry) = (board.place(point), rules.entries().contains(point));
            GamePoint { name: point.to_string(), x: x / SIDE, y: y / SIDE, is_entry }
        };
        Self {
            points: board.points().map(describe).collect(),
            lines: board.lines().map(|line| line.iter().map(Point::to_string).collect()).collect(),
        }
    }
}
