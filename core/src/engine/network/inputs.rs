//! A position as the network sees it: what stands on each whole line, with the board turned so that
//! mirror images look the same.

use std::array;
use std::sync::LazyLock;

use crate::rules::{Board, GameKind, Jumps, Points, Position, Rules, Symmetry};

/// The rows, columns and diagonals, each as its first point, its stride and its length.
#[rustfmt::skip]
pub const LINES: [(usize, usize, u32); 16] = [
    (0, 1, 5), (5, 1, 5), (10, 1, 5), (15, 1, 5), (20, 1, 5),
    (0, 5, 5), (1, 5, 5), (2, 5, 5), (3, 5, 5), (4, 5, 5),
    (0, 6, 5), (4, 4, 5), (2, 4, 3), (2, 6, 3), (10, 6, 3), (14, 4, 3),
];
/// A line's inputs follow those of the line before. Each is a number in base three with a digit a point,
/// the first point lowest: 0 if it is empty, 1 for prey and 2 for a tiger.
const LINE_INPUTS: usize = 12 * 243 + 4 * 27;
const MOST_TO_CAPTURE: u8 = 5;
const COUNT_INPUTS: usize = 21 * MOST_TO_CAPTURE as usize;
/// Sets of later layers: one for each side in each of five kinds of position.
pub const HEADS: usize = 10;
/// The inputs of a network, of which [`Inputs::active`] are on and the rest off.
pub const INPUTS: usize = LINE_INPUTS + COUNT_INPUTS + HEADS;

/// What the network is told of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    /// One for each line, one for the prey in hand with the captures to go, and one for the head.
    pub active: [u16; 18],
    /// The later layers that judge it.
    pub head: usize,
}

/// Indexed by a row of the board and a set of points in it.
struct Tables {
    images: [[[u32; 8]; 32]; 5],
    digits: [[[u8; 16]; 32]; 5],
    first_inputs: [u16; 16],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let symmetries = Symmetry::of(Board::Grid);
    let points = |row: usize, set: usize| Points::from_bits((set as u32) << (5 * row));
    let digits = |points: Points| {
        LINES.map(|(first, stride, length)| {
            let held = |&at: &u32| points.bits() >> (first + stride * at as usize) & 1 == 1;
            (0..length).filter(held).map(|at| 3u8.pow(at)).sum()
        })
    };
    let images = |points| array::from_fn(|at| symmetries[at].points(points).bits());
    Tables {
        images: array::from_fn(|row| array::from_fn(|set| images(points(row, set)))),
        digits: array::from_fn(|row| array::from_fn(|set| digits(points(row, set)))),
        first_inputs: array::from_fn(|at| LINES[..at].iter().map(|line| 3u16.pow(line.2)).sum()),
    }
});

/// Adds up a table's entries for the five rows of `bits`.
#[inline]
fn sum_rows<T, const N: usize>(table: &[[[T; N]; 32]; 5], bits: u32) -> [T; N]
where
    T: Copy + Default + std::ops::AddAssign,
{
    let mut sums = [T::default(); N];
    for (row, entries) in table.iter().enumerate() {
        for (sum, &part) in sums.iter_mut().zip(&entries[(bits >> (5 * row)) as usize & 31]) {
            *sum += part;
        }
    }
    sums
}

/// Turns the positions of one rule set on five rows and columns into inputs.
#[derive(Clone, Copy)]
pub struct Encoder {
    tables: &'static Tables,
    rules: Rules,
    /// All ones for a symmetry that the gates break.
    barred: [u64; 8],
}

impl Encoder {
    /// The encoder for `rules`.
    pub fn new(rules: &Rules) -> Self {
        let barred = array::from_fn(|at| {
            let kept = Symmetry::of(Board::Grid)[at].points(rules.gates()) == rules.gates();
            if kept { 0 } else { u64::MAX }
        });
        Self { tables: &TABLES, rules: *rules, barred }
    }

    /// The tigers, above the prey, of the first of the position's mirror images.
    #[inline]
    pub fn upright(&self, position: &Position) -> u64 {
        let tigers = sum_rows(&self.tables.images, position.tigers().bits());
        let prey = sum_rows(&self.tables.images, position.prey().bits());
        let image = |at: usize| u64::from(tigers[at]) << 32 | u64::from(prey[at]) | self.barred[at];
        (0..8).map(image).fold(u64::MAX, u64::min)
    }

    /// The inputs of a position whose tigers have captures still to make.
    #[inline]
    pub fn inputs(&self, position: &Position) -> Inputs {
        let upright = self.upright(position);
        let tigers = sum_rows(&self.tables.digits, (upright >> 32) as u32);
        let prey = sum_rows(&self.tables.digits, upright as u32);
        let mut active = [0; 18];
        for line in 0..16 {
            active[line] =
                self.tables.first_inputs[line] + u16::from(2 * tigers[line] + prey[line]);
        }
        let to_capture = (self.rules.captures() - position.captured()).min(MOST_TO_CAPTURE);
        let head = 2 * self.kind_of(position) + position.turn() as usize;
        active[16] =
            LINE_INPUTS as u16 + u16::from(position.in_hand() * MOST_TO_CAPTURE + to_capture - 1);
        active[17] = (LINE_INPUTS + COUNT_INPUTS + head) as u16;
        Inputs { active, head }
    }

    #[inline]
    fn kind_of(&self, position: &Position) -> usize {
        let rules = &self.rules;
        match (rules.kind(), rules.jumps()) {
            (GameKind::BaghChal, Jumps::Single) => usize::from(position.in_hand() / 6).min(2),
            (GameKind::BaghChal, Jumps::Straight) => 3,
            (GameKind::BaghChal, Jumps::Free) => 4,
            _ if rules.board() == Board::Alquerque => 3,
            _ if rules.tigers() > 1 => 4,
            _ => rules.gates().len() / 3,
        }
    }
}
