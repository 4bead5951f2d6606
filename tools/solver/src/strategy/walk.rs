//! Visits every position that one side's strategy can meet, against any opponent.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use baghchal_core::rules::{Position, Setup, Side};
use baghchal_core::tablebase::index::BoardId;
use baghchal_core::tablebase::strategy::{Bucket, FEWEST_IN_HAND, GROUPS, Strategy};
use rayon::prelude::*;

use crate::machine;

/// A set of positions with one side to move and one hand, with mirror images counted once.
pub(super) struct Frontier {
    strategy: Strategy,
    waiting: Vec<AtomicU64>,
    turn: Side,
    in_hand: u8,
}

impl Frontier {
    fn new(strategy: Strategy, turn: Side) -> Self {
        let words = (strategy.index.classes().len() << strategy.index.free_points()) / 64;
        let waiting = (0..words).map(|_| AtomicU64::new(0)).collect();
        Self { strategy, waiting, turn, in_hand: strategy.rules.prey() }
    }

    #[inline]
    fn place(&self, position: &Position) -> (usize, u64) {
        let index = self.strategy.index;
        let (BoardId { class, prey }, _) = index.canonical_id(position.tigers(), position.prey());
        ((class << index.free_points() | prey as usize) / 64, 1 << (prey % 64))
    }

    #[inline]
    fn insert(&self, position: &Position) {
        let (word, bit) = self.place(position);
        if self.waiting[word].load(Relaxed) & bit == 0 {
            self.waiting[word].fetch_or(bit, Relaxed);
        }
    }

    /// Whether the walk comes to `position` anyway.
    #[inline]
    pub fn contains(&self, position: &Position) -> bool {
        let (word, bit) = self.place(position);
        self.waiting[word].load(Relaxed) & bit != 0
    }

    /// Adds the position after a move of the strategy. Tigers that the table of the goats' wins guides need no walk.
    #[inline]
    pub fn follow(&self, next: &Position) {
        if next.turn() == Side::Tigers || !self.strategy.leaves_to_goat_wins(next) {
            self.insert(next);
        }
    }

    /// Takes out the canonical positions of a group, with their keys.
    fn drain(&self, group: usize) -> Vec<(Position, u64)> {
        let Strategy { rules, index, .. } = &self.strategy;
        let (words, mut positions) = ((1 << index.free_points()) / 64, Vec::new());
        for class in (group..index.classes().len()).step_by(GROUPS) {
            let waiting = self.waiting[class * words..][..words].iter().enumerate();
            for (at, word) in waiting.filter(|(_, word)| word.load(Relaxed) != 0) {
                let mut bits = word.swap(0, Relaxed);
                while bits != 0 {
                    let id = BoardId { class, prey: at as u32 * 64 + bits.trailing_zeros() };
                    let ((tigers, prey), turn, in_hand) =
                        (index.board(id), self.turn, self.in_hand);
                    let captured = rules.prey() - in_hand - prey.len() as u8;
                    let position =
                        Position::new(rules, Setup { tigers, prey, in_hand, captured, turn });
                    positions.push((position.expect("the counts add up"), self.strategy.key(id)));
                    bits &= bits - 1;
                }
            }
        }
        positions
    }
}

/// Calls `play` with the positions of `side` that were reached, a bucket's at a time, and with the set
/// that must get every position that the strategy moves to. Returns what each call gave, and the number
/// of positions.
pub(super) fn walk<T: Send>(
    strategy: Strategy,
    side: Side,
    play: impl Fn(Bucket, &[(Position, u64)], &Frontier) -> Result<T> + Sync,
) -> Result<(Vec<(Bucket, T)>, usize)> {
    let rules = &strategy.rules;
    assert!(!rules.prey_step_early(), "the walk takes one hand at a time");
    let [mut now, mut next] = [Side::Prey, Side::Tigers].map(|turn| Frontier::new(strategy, turn));
    let (mut results, mut total) = (Vec::new(), 0);
    now.insert(&rules.start());
    let progress = machine::progress_bar();
    loop {
        progress.set_message(format!("{side:?}: {} in hand, {total} positions", now.in_hand));
        next.in_hand = now.in_hand.saturating_sub((now.turn == Side::Prey).into());
        let own_hand = if now.turn == side { now.in_hand } else { next.in_hand };
        if own_hand < FEWEST_IN_HAND {
            return Ok((results, total));
        }
        let groups = (0..GROUPS).into_par_iter().with_max_len(1);
        let groups =
            groups.map(|group| (group, now.drain(group))).filter(|(_, all)| !all.is_empty());
        if now.turn == side {
            let played = groups.map(|(group, positions)| {
                let bucket = Bucket { side, in_hand: now.in_hand, group };
                Ok(((bucket, play(bucket, &positions, &next)?), positions.len()))
            });
            let (played, counts): (Vec<_>, Vec<usize>) = played.collect::<Result<_>>()?;
            if played.is_empty() {
                return Ok((results, total));
            }
            results.extend(played);
            total += counts.iter().sum::<usize>();
        } else {
            groups.flat_map_iter(|(_, positions)| positions).for_each(|(position, _)| {
                position.for_each_move(rules, |mv| next.insert(&position.after(rules, mv)));
            });
        }
        std::mem::swap(&mut now, &mut next);
    }
}
