//! A position as the network sees it: what stands on each pattern of points, with the board turned so
//! that mirror images look the same.

use std::array;
use std::sync::Arc;

use super::layout::{Layout, MAX_PATTERNS};
use crate::rules::{Position, Rules, Symmetry};

/// A bitboard is looked up in pieces of this many bits.
const CHUNK_BITS: usize = 6;
const CHUNKS: usize = 32usize.div_ceil(CHUNK_BITS);
/// A board with more symmetries than these is merely turned less well.
const MAX_SYMMETRIES: usize = 8;

/// What the network is told of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    active: [u16; MAX_PATTERNS + 2],
    len: u8,
    /// The later layers that judge it.
    pub head: usize,
}

impl Inputs {
    /// The inputs that are on: one for each pattern, one for the prey in hand with the captures to go,
    /// and one for the head. A pattern's input is a number in base three with a digit a point, the first
    /// point lowest: 0 if it is empty, 1 for prey and 2 for a tiger.
    #[inline]
    pub fn active(&self) -> &[u16] {
        &self.active[..usize::from(self.len)]
    }
}

/// `N` sums over the points of a bitboard, worked out in advance for each of its chunks.
struct Sums<T, const N: usize>(Box<[[[T; N]; 1 << CHUNK_BITS]; CHUNKS]>);

impl<T: Copy + Default + std::ops::AddAssign + std::iter::Sum, const N: usize> Sums<T, N> {
    /// `term` is what the point with some index adds to one of the sums.
    fn new(term: impl Fn(usize, usize) -> T) -> Self {
        let sum = |chunk: usize, set: usize, at: usize| {
            let bits = (0..CHUNK_BITS).filter(|bit| set >> bit & 1 == 1);
            bits.map(|bit| term(chunk * CHUNK_BITS + bit, at)).sum()
        };
        let chunk = |chunk| array::from_fn(|set| array::from_fn(|at| sum(chunk, set, at)));
        Self(Box::new(array::from_fn(chunk)))
    }

    #[inline]
    fn of(&self, bits: u32) -> [T; N] {
        let mut sums = [T::default(); N];
        for (chunk, entries) in self.0.iter().enumerate() {
            let set = (bits >> (CHUNK_BITS * chunk)) as usize % (1 << CHUNK_BITS);
            for (sum, &part) in sums.iter_mut().zip(&entries[set]) {
                *sum += part;
            }
        }
        sums
    }
}

/// What the encoders of all variants of a game share.
pub struct Tables {
    layout: Layout,
    symmetries: &'static [Symmetry],
    images: Sums<u32, MAX_SYMMETRIES>,
    digits: Sums<u16, MAX_PATTERNS>,
    first_inputs: [u16; MAX_PATTERNS],
    first_count_input: u16,
    first_head_input: u16,
}

impl Tables {
    /// The tables of `layout`.
    pub fn new(layout: &Layout) -> Arc<Self> {
        let (board, patterns) = (layout.rules.board(), &layout.patterns);
        let symmetries = Symmetry::of(board);
        let mut images = [[0; MAX_SYMMETRIES]; CHUNKS * CHUNK_BITS];
        for point in board.points() {
            for (image, symmetry) in images[point.index()].iter_mut().zip(symmetries) {
                *image = symmetry.point(point).bit();
            }
        }
        let digit = |index: usize, pattern: usize| {
            let place = patterns.get(pattern)?.iter().position(|point| point.index() == index)?;
            Some(3u16.pow(place as u32))
        };
        Arc::new(Self {
            layout: layout.clone(),
            symmetries,
            images: Sums::new(|index, symmetry| images[index][symmetry]),
            digits: Sums::new(|index, pattern| digit(index, pattern).unwrap_or(0)),
            first_inputs: array::from_fn(|pattern| layout.first_input(pattern) as u16),
            first_count_input: layout.first_input(patterns.len()) as u16,
            first_head_input: layout.first_head_input() as u16,
        })
    }
}

/// Turns the positions of one rule set into inputs.
#[derive(Clone)]
pub struct Encoder {
    tables: Arc<Tables>,
    captures: u8,
    head_pairs: Vec<u8>,
    /// All ones for a symmetry that the board lacks or the gates break.
    barred: [u64; MAX_SYMMETRIES],
}

impl Encoder {
    /// The encoder for `rules`, a variant of the game of `tables`.
    pub fn new(tables: Arc<Tables>, rules: &Rules) -> Self {
        let keeps_gates = |symmetry: &Symmetry| symmetry.points(rules.gates()) == rules.gates();
        let is_kept = |at| tables.symmetries.get(at).is_some_and(keeps_gates);
        let barred = array::from_fn(|at| if is_kept(at) { 0 } else { u64::MAX });
        let head_pairs = tables.layout.head_pairs(rules);
        Self { tables, captures: rules.captures(), head_pairs, barred }
    }

    /// The tigers, above the prey, of the least of the position's mirror images.
    #[inline]
    pub fn canonical(&self, position: &Position) -> u64 {
        let tigers = self.tables.images.of(position.tigers().bits());
        let prey = self.tables.images.of(position.prey().bits());
        let image = |at: usize| u64::from(tigers[at]) << 32 | u64::from(prey[at]) | self.barred[at];
        (0..MAX_SYMMETRIES).map(image).fold(u64::MAX, u64::min)
    }

    /// The inputs of a position whose tigers have captures still to make.
    #[inline]
    pub fn inputs(&self, position: &Position) -> Inputs {
        let (tables, canonical) = (&*self.tables, self.canonical(position));
        let tigers = tables.digits.of((canonical >> 32) as u32);
        let prey = tables.digits.of(canonical as u32);
        let mut active = [0; MAX_PATTERNS + 2];
        for at in 0..MAX_PATTERNS {
            active[at] = tables.first_inputs[at] + 2 * tigers[at] + prey[at];
        }
        let (patterns, most) = (tables.layout.patterns.len(), tables.layout.max_to_capture);
        let (in_hand, to_capture) = (position.in_hand(), self.captures - position.captured());
        let head = 2 * self.head_pairs[usize::from(in_hand)] + position.turn() as u8;
        let counts = u16::from(in_hand) * u16::from(most) + u16::from(to_capture.min(most)) - 1;
        active[patterns] = tables.first_count_input + counts;
        active[patterns + 1] = tables.first_head_input + u16::from(head);
        Inputs { active, len: patterns as u8 + 2, head: head.into() }
    }
}
