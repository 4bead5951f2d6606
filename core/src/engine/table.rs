//! The transposition table.

use super::score::Score;
use crate::rules::Position;

/// A whole position in 56 bits, so that the table never mistakes one for another.
#[inline]
pub(super) fn key(position: &Position) -> u64 {
    u64::from(position.tigers().bits())
        | u64::from(position.prey().bits()) << 25
        | u64::from(position.in_hand()) << 50
        | (position.turn() as u64) << 55
}

/// Spreads a key over all 64 bits.
#[inline]
pub(super) fn hash(key: u64) -> u64 {
    let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    /// The best move's place in the generator's order, counted from one; zero for none.
    pub best: u16,
}

/// Each search starts with an empty table, so that its result depends on no earlier one.
#[derive(Default)]
pub(super) struct Table {
    /// A key and a packed entry. Plain integers get zeroed pages from the system at no cost.
    slots: Vec<[u64; 2]>,
    bits: u32,
    search: u16,
}

/// 8 MB.
const MOST_BITS: u32 = 19;

impl Table {
    /// Forgets everything, and makes room for a search of about `nodes`.
    pub fn reset(&mut self, nodes: u64) {
        self.bits = nodes.max(1).ilog2().clamp(10, MOST_BITS);
        self.search = self.search.wrapping_add(1);
        if self.slots.len() < 1 << self.bits || self.search == 0 {
            self.slots = vec![[0; 2]; 1 << self.bits];
            self.search = 1;
        }
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (hash(key) >> (64 - self.bits)) as usize
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let [stored, data] = self.slots[self.slot(key)];
        (stored == key && (data >> 48) as u16 == self.search).then(|| Entry {
            score: (data as i16).into(),
            best: (data >> 16) as u16,
            depth: ((data >> 32) as i16 >> 2).into(),
            bound: [Bound::AtLeast, Bound::AtMost, Bound::Exact][(data >> 32 & 3) as usize],
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let data = u64::from(entry.score as u16)
            | u64::from(entry.best) << 16
            | u64::from((entry.depth << 2) as u16 | entry.bound as u16) << 32
            | u64::from(self.search) << 48;
        let slot = self.slot(key);
        self.slots[slot] = [key, data];
    }
}
