//! How long each win takes.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use anyhow::Result;
use baghchal_core::engine::solved::Fate;
use baghchal_core::engine::solved::index::Spot;
use baghchal_core::rules::{Position, Rules, Side};

use super::stage::Stage;
use crate::bitmap::Space;
use crate::layout::Layout;
use crate::machine;

/// For the tigers' turns: the plies to the end, when the winner hurries and the loser delays. An odd
/// number is a win for the tigers, and an even one for the prey.
pub(crate) struct Distances {
    space: Space,
    layout: Layout,
    /// By prey in hand: one more than the plies, or 0 while undecided.
    plies: Vec<Vec<AtomicU8>>,
}

impl Distances {
    /// Works on every hand up to `most_in_hand` in step, so that round `n` finds just the wins of `n`
    /// moves. It ends when nothing changes, or earlier once `enough` says so.
    pub fn new(rules: &Rules, most_in_hand: u8, enough: impl Fn(&Self) -> bool) -> Result<Self> {
        let space = Space::new(rules);
        let layout = Layout::new(rules, &space.index);
        let lens =
            (0..=most_in_hand).map(|in_hand| layout.classes * layout.section(in_hand).stride);
        let needed = lens.clone().map(|len| len as u64 + 2 * space.layer_bytes()).sum();
        machine::require_memory(rules, needed, None)?;
        let plies = lens.map(|len| (0..len).map(|_| AtomicU8::new(0)).collect()).collect();
        let distances = Self { space, layout, plies };
        distances.fill(most_in_hand, enough);
        Ok(distances)
    }

    fn fill(&self, most_in_hand: u8, enough: impl Fn(&Self) -> bool) {
        let mut stages: Vec<Stage> =
            (0..=most_in_hand).map(|in_hand| Stage::new(&self.space, in_hand)).collect();
        stages.iter_mut().for_each(Stage::assume_draws);
        let progress = machine::progress_bar();
        for round in 1..=u8::MAX / 2 {
            progress.set_message(format!("{}: wins in {round} moves", self.space.rules));
            let mut changed = false;
            for in_hand in (0..=most_in_hand).rev() {
                let (emptier, rest) = stages.split_at_mut(in_hand.into());
                let placed = emptier.last().map(|stage| &stage.tigers);
                changed |= rest[0].round(placed, |class, cell, bits| {
                    // A change to the low lane is a new win, and one to the high lane a new loss.
                    self.note(in_hand, class, cell, bits as u32, 2 * round);
                    self.note(in_hand, class, cell, (bits >> 32) as u32, 2 * round - 1);
                });
            }
            if !changed || enough(self) {
                return;
            }
        }
        panic!("a win of {} takes more plies than a byte holds", self.space.rules);
    }

    #[inline]
    fn note(&self, in_hand: u8, class: usize, cell: usize, mut bits: u32, entry: u8) {
        while bits != 0 {
            let prey = self.space.classes[class].prey(cell, bits.trailing_zeros());
            self.entry(in_hand, Spot { class, prey }).store(entry, Relaxed);
            bits &= bits - 1;
        }
    }

    fn entry(&self, in_hand: u8, spot: Spot) -> &AtomicU8 {
        let section = self.layout.section(in_hand);
        &self.plies[usize::from(in_hand)][spot.class * section.stride + section.place(spot.prey)]
    }

    /// The fate of `position`. A win longer than the rounds that were run passes for a draw.
    pub fn fate(&self, position: &Position) -> Fate {
        if position.turn() == Side::Prey {
            let fate = Fate::by_moves(&self.space.rules, position, |next| Some(self.fate(next)));
            return fate.expect("every move has a fate");
        }
        let spot = self.space.index.spot(position.tigers(), position.prey());
        Fate::from_byte(self.entry(position.in_hand(), spot).load(Relaxed))
    }
}
