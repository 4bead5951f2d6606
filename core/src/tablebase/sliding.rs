//! The sliding phase of traditional Bagh-Chal: the distance to win of every position with the tigers to move.
//!
//! Each class has two blocks of [`Dtw`] bytes, in the order of [`boards`]: one for the boards that offer
//! no capture, and one for those that do. A fifth capture wins at once and is not stored.

use std::sync::{LazyLock, OnceLock};

use super::archive::{BlockCache, Damage, block};
use super::index::{BoardId, choose, rank, squeeze, subsets};
use super::{Dtw, FREE_POINTS, INDEX, TRADITIONAL, files};
use crate::rules::{Geometry, Point, Points, Position, Side};

/// Stands for a win that is no quicker than by the best capture, which is most of them.
pub const BY_CAPTURE: u8 = u8::MAX;
/// With this many captured, the next capture wins.
pub const LAST_CAPTURED: u8 = TRADITIONAL.captures() - 1;

/// By goats captured: the number of the first board, and last the number of boards.
const FIRSTS: [usize; 6] = {
    let (mut firsts, mut captured) = ([0; 6], 0);
    while captured < 5 {
        firsts[captured + 1] = firsts[captured] + choose(FREE_POINTS, captured + 1);
        captured += 1;
    }
    firsts
};
const WORDS: usize = FIRSTS[5].div_ceil(64);

/// The goats captured and the goats' points, as in a [`BoardId`], of every board of a class.
pub fn boards() -> impl Iterator<Item = (u8, u32)> {
    (0..=LAST_CAPTURED).flat_map(|captured| {
        let goats = usize::from(TRADITIONAL.prey() - captured);
        subsets(FREE_POINTS, goats).map(move |prey| (captured, prey))
    })
}

/// For each point with no tiger: a bit for each board that leaves it empty.
static EMPTY: LazyLock<Vec<[u64; WORDS]>> = LazyLock::new(|| {
    let mut empty = vec![[0; WORDS]; FREE_POINTS];
    for (number, (_, prey)) in boards().enumerate() {
        for point in Points::from_mask(!prey & ((1 << FREE_POINTS) - 1)) {
            empty[point.index()][number / 64] |= 1 << (number % 64);
        }
    }
    empty
});

struct Class {
    /// A bit for each board that offers a capture.
    captures: Vec<u64>,
    /// How many bits are set before each word.
    earlier: Vec<u16>,
    /// The boards without a capture, and those with one.
    bytes: [Box<[u8]>; 2],
}

impl Class {
    fn read(file: &[u8], class: usize) -> Result<Self, Damage> {
        let slots = INDEX.classes()[class];
        let tigers = INDEX.points(slots);
        let empty = |point: Point| {
            &EMPTY[squeeze(INDEX.image(0, point.into()), slots).trailing_zeros() as usize]
        };
        let mut captures = vec![0; WORDS];
        for leap in tigers.flat_map(|tiger| Geometry::of(TRADITIONAL.board()).leaps(tiger)) {
            if !tigers.contains(leap.over) && !tigers.contains(leap.to) {
                let ends = empty(leap.over).iter().zip(empty(leap.to));
                captures.iter_mut().zip(ends).for_each(|(word, (over, to))| *word |= !over & to);
            }
        }
        let count = |sum: &mut u16, word: &u64| {
            Some(std::mem::replace(sum, *sum + word.count_ones() as u16))
        };
        let earlier = captures.iter().scan(0, count).collect();
        let bytes = [block(file, 2 * class)?.into(), block(file, 2 * class + 1)?.into()];
        let class = Self { captures, earlier, bytes };
        let lens = [FIRSTS[5] - class.captures_before(FIRSTS[5]), class.captures_before(FIRSTS[4])];
        let fits = class.bytes.iter().map(|bytes| bytes.len()).eq(lens);
        fits.then_some(class).ok_or(Damage::Misshapen)
    }

    #[inline]
    fn captures_before(&self, board: usize) -> usize {
        let below = self.captures[board / 64] & ((1 << (board % 64)) - 1);
        usize::from(self.earlier[board / 64]) + below.count_ones() as usize
    }

    #[inline]
    fn byte(&self, board: usize) -> u8 {
        if self.captures[board / 64] >> (board % 64) & 1 == 0 {
            self.bytes[0][board - self.captures_before(board)]
        } else if board < FIRSTS[4] {
            self.bytes[1][self.captures_before(board)]
        } else {
            Dtw::LOST.before().to_byte()
        }
    }
}

/// The table. Its positions have no goat in hand.
pub struct Sliding(BlockCache<Class>);

impl Sliding {
    /// The table in `file`.
    pub fn new(file: &'static [u8]) -> Self {
        Self(BlockCache::new(files::SLIDING.name(), file, INDEX.classes().len()))
    }

    /// The table that ships.
    #[inline]
    pub fn shipped() -> &'static Self {
        // Unlike a `LazyLock`, this can be tried again after an error.
        static SHIPPED: OnceLock<Sliding> = OnceLock::new();
        SHIPPED.get_or_init(|| Self::new(files::SLIDING.bytes()))
    }

    #[inline]
    fn byte(&self, position: &Position) -> u8 {
        let BoardId { class, prey } = INDEX.board_id(position.tigers(), position.prey());
        let board = FIRSTS[usize::from(position.captured())] + rank(prey);
        self.0.get(class, |file| Class::read(file, class)).byte(board)
    }

    /// [`Dtw::sign`], found faster than the distance to win is.
    #[inline]
    pub fn sign(&self, position: &Position) -> i8 {
        if position.captured() > LAST_CAPTURED {
            return if position.turn() == Side::Tigers { 1 } else { -1 };
        }
        if position.turn() == Side::Tigers {
            let byte = self.byte(position);
            return if byte == BY_CAPTURE { 1 } else { Dtw::from_byte(byte).sign() };
        }
        let mut best = -1;
        position.for_each_move(&TRADITIONAL, |mv| {
            if best < 1 {
                best = best.max(-self.sign(&position.after(&TRADITIONAL, mv)));
            }
        });
        best
    }

    /// The distance to win of `position`. Goats in hand are placed in every way, so there must be few.
    pub fn dtw(&self, position: &Position) -> Dtw {
        let mut best = Dtw::LOST;
        let consider = |mv| best = best.max(self.dtw(&position.after(&TRADITIONAL, mv)).before());
        if position.turn() == Side::Prey || position.in_hand() > 0 {
            position.for_each_move(&TRADITIONAL, consider);
        } else {
            match self.byte(position) {
                BY_CAPTURE => position.for_each_capture(&TRADITIONAL, consider),
                byte => return Dtw::from_byte(byte),
            }
        }
        best
    }
}
