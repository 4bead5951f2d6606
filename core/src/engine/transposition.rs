//! The transposition table.

use super::score::Score;
use crate::rules::Position;

/// The points that fit a key as two plain bitboards.
const PLAIN_POINTS: u32 = 25;

/// A whole position in 64 bits, so that the table never mistakes one for another. The captures follow
/// from the rest.
#[inline]
pub(super) fn key(position: &Position) -> u64 {
    let (tigers, prey) = (position.tigers().bits(), position.prey().bits());
    if (tigers | prey) >> PLAIN_POINTS != 0 {
        return ternary_key(position);
    }
    u64::from(tigers)
        | u64::from(prey) << PLAIN_POINTS
        | u64::from(position.in_hand()) << 50
        | (position.turn() as u64) << 55
}

/// As a number in base three, 32 points take 51 bits. The top bit sets these keys apart from plain ones.
fn ternary_key(position: &Position) -> u64 {
    /// Each byte's bits, read as digits in base three.
    static TERNARY: [u16; 256] = {
        let (mut all, mut byte) = ([0; 256], 1);
        while byte < 256 {
            all[byte] = 3 * all[byte / 2] + byte as u16 % 2;
            byte += 1;
        }
        all
    };
    let ternary = |bits: u32| {
        let digits = bits.to_be_bytes().map(|byte| u64::from(TERNARY[usize::from(byte)]));
        digits.into_iter().fold(0, |number, digits| number * 3u64.pow(8) + digits)
    };
    let board = 2 * ternary(position.tigers().bits()) + ternary(position.prey().bits());
    1 << 63 | (position.turn() as u64) << 59 | u64::from(position.in_hand()) << 51 | board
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
const MAX_BITS: u32 = 19;

impl Table {
    /// Forgets everything, and makes room for a search of about `nodes`.
    pub fn reset(&mut self, nodes: u64) {
        self.bits = nodes.max(1).ilog2().clamp(10, MAX_BITS);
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::{Points, Side};

    #[test]
    fn no_two_positions_of_32_points_share_a_key() {
        let mut keys = HashSet::new();
        for (tiger, prey) in (0..32).flat_map(|tiger| (0..32).map(move |prey| (tiger, prey))) {
            let (tigers, one) = (1u32 << tiger, 1u32 << prey);
            for prey in [one, !(one | tigers)].into_iter().filter(|_| tiger != prey) {
                for (in_hand, turn) in [(0, Side::Prey), (0, Side::Tigers), (31, Side::Prey)] {
                    let (tigers, prey) = (Points(tigers), Points(prey));
                    let position = Position { tigers, prey, in_hand, captured: 0, turn };
                    assert!(keys.insert(key(&position)), "{position:?}");
                }
            }
        }
    }
}
