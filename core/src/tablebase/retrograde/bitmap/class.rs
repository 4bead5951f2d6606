//! The cells of one way for the tigers to stand.

use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

use crate::rules::{Point, Points, Rules};
use crate::tablebase::index::{Index, squeeze};

use super::pattern::{self, Pattern};
use super::{HIGH_LANE, both_lanes};

pub(super) const MAX_INNER: usize = 5;
pub(super) const MAX_MIDDLE: usize = 8;

/// How many prey may stand on the board in a layer. Each number means a number captured.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub fewest: usize,
    pub most: usize,
    /// With fewer prey than this, a board has no low lane: the side to move cannot win there.
    pub fewest_to_win: usize,
}

impl Window {
    pub fn new(rules: &Rules, in_hand: u8) -> Self {
        let most = usize::from(rules.prey() - in_hand);
        let fewest = most.saturating_sub(usize::from(rules.captures()) - 1);
        Self { fewest, most, fewest_to_win: 0 }
    }

    pub fn counts(self) -> RangeInclusive<usize> {
        self.fewest..=self.most
    }
}

/// The subsets of a few points, the smallest first.
pub(super) struct BySize {
    pub sets: Vec<u8>,
    /// Where each subset stands in `sets`.
    pub places: [u8; 256],
    starts: [usize; Point::COUNT + 2],
}

impl BySize {
    pub fn of(points: usize) -> &'static Self {
        static ALL: LazyLock<[BySize; MAX_MIDDLE + 1]> =
            LazyLock::new(|| std::array::from_fn(BySize::new));
        &ALL[points]
    }

    fn new(points: usize) -> Self {
        let mut sets: Vec<u8> = (0..1_u32 << points).map(|set| set as u8).collect();
        sets.sort_by_cached_key(|set| set.count_ones());
        let mut places = [0; 256];
        (0..=u8::MAX).zip(&sets).for_each(|(place, &set)| places[usize::from(set)] = place);
        let start = |size| sets.partition_point(|set| (set.count_ones() as usize) < size);
        Self { starts: std::array::from_fn(start), places, sets }
    }

    /// The subsets that bring `others` prey into `window`.
    #[inline]
    pub fn within(&self, window: Window, others: usize) -> Range<usize> {
        let start = |size: usize| self.starts[size.saturating_sub(others)];
        start(window.fewest)..start(window.most + 1)
    }
}

pub struct Class {
    pub tigers: Points,
    /// The inner slots under tigers.
    inner_tigers: u32,
    /// The bits of a lane that are boards: those with no prey under a tiger.
    pub boards: u32,
    /// The middle and outer points with no tiger.
    pub(super) middle: Vec<Point>,
    pub(super) outer: Vec<Point>,
    /// By point: its bit in a set of middle points, or from bit 8 on in a block's number.
    pub(super) bits: [u32; Point::COUNT],
    pub tiger_steps: Vec<Pattern>,
    /// Chains too. The single jumps come first.
    pub jumps: Vec<Pattern>,
    pub placements: Vec<Pattern>,
    pub prey_steps: Vec<Pattern>,
}

impl Class {
    /// `rings` holds the slots at which the middle and the outer points start.
    pub(super) fn new(rules: &Rules, index: &Index, rings: [usize; 2], slots: u32) -> Self {
        let tigers = index.points(slots);
        let inner_tigers = slots & ((1 << rings[0]) - 1);
        let boards = (0..1 << rings[0]).filter(|bit| bit & inner_tigers == 0).map(|bit| 1 << bit);
        let free =
            |ring: &[Point]| ring.iter().copied().filter(|&at| !tigers.contains(at)).collect();
        let middle: Vec<Point> = free(&index.slots()[rings[0]..rings[1]]);
        let outer: Vec<Point> = free(&index.slots()[rings[1]..]);
        let mut bits = [0; Point::COUNT];
        for (point, bit) in middle.iter().zip(0..).chain(outer.iter().zip(MAX_MIDDLE..)) {
            bits[point.index()] = 1 << bit;
        }
        Self {
            tigers,
            inner_tigers,
            boards: boards.sum(),
            middle,
            outer,
            bits,
            tiger_steps: pattern::tiger_steps(rules, tigers),
            jumps: pattern::jumps(rules, tigers),
            placements: pattern::placements(rules, tigers),
            prey_steps: pattern::prey_steps(rules, tigers),
        }
    }

    pub fn single_jumps(&self) -> &[Pattern] {
        &self.jumps[..self.jumps.partition_point(|jump| jump.before.len() == 1)]
    }

    pub fn blocks(&self) -> usize {
        1 << self.outer.len()
    }

    pub fn cells(&self) -> usize {
        self.blocks() << self.middle.len()
    }

    /// How many inner points have no tiger.
    pub fn inner_free(&self) -> usize {
        self.boards.count_ones().ilog2() as usize
    }

    /// The prey of the board at one bit of a cell, as in a `BoardId`.
    #[inline]
    pub fn prey(&self, cell: usize, bit: u32) -> u32 {
        let place = cell & ((1 << self.middle.len()) - 1);
        let middle = usize::from(BySize::of(self.middle.len()).sets[place]);
        ((cell - place + middle) as u32) << self.inner_free() | squeeze(bit, self.inner_tigers)
    }

    /// By a cell's number of middle and outer prey: its boards that lie in `window`.
    fn boards_within(&self, window: Window) -> [u64; 32] {
        let mut by_count = [0; 32];
        for bit in (0..32_u32).filter(|bit| self.boards >> bit & 1 == 1) {
            let inner = bit.count_ones() as usize;
            for prey in window.counts().filter(|&prey| prey >= inner) {
                let lanes = if prey < window.fewest_to_win { HIGH_LANE } else { u64::MAX };
                by_count[prey - inner] |= both_lanes(1 << bit) & lanes;
            }
        }
        by_count
    }

    /// Calls `visit` with each run of cells of the `wanted` blocks that holds boards of `window`: its
    /// block, its cells, and those boards' bits.
    #[inline]
    pub fn for_each_run(
        &self,
        window: Window,
        wanted: impl Fn(usize) -> bool,
        mut visit: impl FnMut(usize, Range<usize>, u64),
    ) {
        let (by_count, starts) =
            (self.boards_within(window), &BySize::of(self.middle.len()).starts);
        for block in (0..self.blocks()).filter(|&block| wanted(block)) {
            let first = block << self.middle.len();
            let sizes = by_count[block.count_ones() as usize..][..=self.middle.len()].iter();
            for (size, &boards) in sizes.enumerate().filter(|&(_, &boards)| boards != 0) {
                visit(block, first + starts[size]..first + starts[size + 1], boards);
            }
        }
    }

    /// Calls `visit` with each cell that holds boards of `window`, in the order of the boards' ranks, and
    /// with its number of middle and outer prey.
    #[inline]
    pub fn for_each_ranked(&self, window: Window, mut visit: impl FnMut(usize, usize)) {
        let (by_count, places) =
            (self.boards_within(window), &BySize::of(self.middle.len()).places);
        let cells_beside = |outer: usize| -> Vec<(usize, usize)> {
            (0..1_usize << self.middle.len())
                .map(|set| (usize::from(places[set]), outer + set.count_ones() as usize))
                .filter(|&(_, count)| by_count[count] != 0)
                .collect()
        };
        let cells: Vec<_> = (0..=self.outer.len()).map(cells_beside).collect();
        for block in 0..self.blocks() {
            for &(place, count) in &cells[block.count_ones() as usize] {
                visit(block << self.middle.len() | place, count);
            }
        }
    }
}
