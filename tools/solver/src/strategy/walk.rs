//! Visits every position that one side's strategy can meet, against any opponent.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::Result;
use baghchal_core::engine::solved::cages::FEWEST_CAPTURED;
use baghchal_core::engine::solved::index::Spot;
use baghchal_core::engine::solved::strategy::{Chapter, GROUPS};
use baghchal_core::engine::solved::{EXACT_IN_HAND, FREE_POINTS, INDEX, TRADITIONAL};
use baghchal_core::rules::{Points, Position, Setup, Side};
use rayon::prelude::*;

use crate::machine;

const WORDS: usize = (1 << FREE_POINTS) / 64;

/// A set of positions with one side to move and one hand, with mirror images counted once.
pub(super) struct Reached {
    words: Vec<AtomicU64>,
    turn: Side,
    in_hand: u8,
}

impl Reached {
    fn new() -> Self {
        let words = (0..INDEX.classes().len() * WORDS).map(|_| AtomicU64::new(0)).collect();
        Self { words, turn: Side::Prey, in_hand: TRADITIONAL.prey() }
    }

    #[inline]
    fn insert(&self, tigers: Points, prey: Points) {
        let (Spot { class, prey }, _) = INDEX.least_spot(tigers, prey);
        let (word, bit) = (&self.words[class * WORDS + prey as usize / 64], 1 << (prey % 64));
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }

    /// Adds the position after a move of the strategy. Tigers that the table of cages guides need no walk.
    #[inline]
    pub fn follow(&self, next: &Position) {
        if next.turn() == Side::Tigers || next.captured() < FEWEST_CAPTURED {
            self.insert(next.tigers(), next.prey());
        }
    }

    /// Takes out the upright positions of a group, in the order of their keys.
    pub fn drain(&self, group: usize) -> impl Iterator<Item = (Position, Spot)> {
        let classes = (group..INDEX.classes().len()).step_by(GROUPS);
        let spots = classes.flat_map(|class| {
            let words = self.words[class * WORDS..][..WORDS].iter().zip((0..).step_by(64));
            words.filter(|(word, _)| word.load(Relaxed) != 0).flat_map(move |(word, first)| {
                let rest = |bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
                let bits = std::iter::successors(Some(word.swap(0, Relaxed)), rest);
                bits.map(move |bits| Spot { class, prey: first + bits.trailing_zeros() })
            })
        });
        spots.map(|spot| {
            let ((tigers, prey), turn, in_hand) = (INDEX.board(spot), self.turn, self.in_hand);
            let captured = TRADITIONAL.prey() - in_hand - prey.len() as u8;
            let setup = Setup { tigers, prey, in_hand, captured, turn };
            (Position::new(&TRADITIONAL, setup).expect("the counts add up"), spot)
        })
    }
}

/// Calls `play` for each chapter of `side`, with the positions that were reached and the set that must get
/// every position that the strategy moves to. Returns what it gives for each.
pub(super) fn walk<T: Send>(
    side: Side,
    play: impl Fn(Chapter, &Reached, &Reached) -> Result<T> + Sync,
) -> Result<Vec<(Chapter, T)>> {
    let (mut now, mut next, mut results) = (Reached::new(), Reached::new(), Vec::new());
    now.insert(TRADITIONAL.start().tigers(), Points::EMPTY);
    let progress = machine::progress_bar();
    progress.set_length((TRADITIONAL.prey() - EXACT_IN_HAND).into());
    progress.set_message(format!("{side:?}"));
    let has_turns_left = |now: &Reached| {
        let places_first = now.turn == Side::Prey && side == Side::Tigers;
        now.in_hand - u8::from(places_first) > EXACT_IN_HAND
    };
    while has_turns_left(&now) {
        let groups = (0..GROUPS).into_par_iter().with_max_len(1);
        if now.turn == side {
            let chapters = groups.map(|group| Chapter { side, in_hand: now.in_hand, group });
            let played = chapters.map(|chapter| Ok((chapter, play(chapter, &now, &next)?)));
            results.extend(played.collect::<Result<Vec<_>>>()?);
            progress.inc(1);
        } else {
            groups.flat_map_iter(|group| now.drain(group)).for_each(|(position, _)| {
                position.for_each_move(&TRADITIONAL, |mv| {
                    let reply = position.after(&TRADITIONAL, mv);
                    assert!(reply.captured() < TRADITIONAL.captures(), "the goats have lost");
                    next.insert(reply.tigers(), reply.prey());
                });
            });
        }
        (next.turn, next.in_hand) = (!now.turn, now.in_hand - u8::from(now.turn == Side::Prey));
        std::mem::swap(&mut now, &mut next);
    }
    Ok(results)
}
