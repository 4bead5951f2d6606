//! How many positions have each value, with symmetric boards counted once.

use baghchal_core::rules::{Points, Side, Symmetry};
use baghchal_core::tablebase::index::{BoardId, choose, squeeze};
use rayon::prelude::*;

use crate::Solution;

/// One line of a census.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CensusRow {
    /// Prey captured.
    pub captured: u8,
    /// Prey in hand.
    pub in_hand: u8,
    /// The side to move.
    pub turn: Side,
    /// The positions that are drawn, won by the tigers and won by the prey.
    pub counts: [u64; 3],
}

/// Losses, draws and wins for the side to move.
type Tally = [u64; 3];

impl Solution {
    /// Counts every arrangement, reachable or not.
    pub fn census(&self) -> Vec<CensusRow> {
        let mirrored: Vec<_> = (0..self.layout.classes).map(|at| self.mirrored(at)).collect();
        let mut rows = Vec::new();
        for captured in 0..self.rules().captures() {
            for in_hand in 0..=self.rules().prey() - captured {
                let prey = usize::from(self.rules().prey() - captured - in_hand);
                for turn in [Side::Prey, Side::Tigers] {
                    let [losses, draws, wins] = (mirrored.par_iter().enumerate())
                        .map(|(class, mirrored)| self.tally(in_hand, turn, class, prey, mirrored))
                        .reduce(Tally::default, |a, b| std::array::from_fn(|at| a[at] + b[at]));
                    let counts = if turn == Side::Prey {
                        [draws, losses, wins]
                    } else {
                        [draws, wins, losses]
                    };
                    rows.push(CensusRow { captured, in_hand, turn, counts });
                }
            }
        }
        rows
    }

    /// Burnside's lemma: the mean, over the symmetries that keep the tigers, of the boards that each keeps.
    fn tally(
        &self,
        in_hand: u8,
        turn: Side,
        class: usize,
        prey: usize,
        kept: &[Vec<u32>],
    ) -> Tally {
        let boards = choose(self.layout.free_points, prey);
        let start = self.layout.section(in_hand).starts[prey] / 4;
        let run = &self.packed(in_hand, turn, class)[start..][..boards.div_ceil(32) * 8];
        let (mut wins, mut holds) = (0, 0);
        for &word in run.as_chunks().0 {
            wins += u64::from((u64::from_le_bytes(word) & 0x5555_5555_5555_5555).count_ones());
            holds += u64::from((u64::from_le_bytes(word) & 0xAAAA_AAAA_AAAA_AAAA).count_ones());
        }
        let mut tally = [boards as u64 - holds, holds - wins, wins];
        for &prey in kept.iter().flatten().filter(|set| set.count_ones() as usize == prey) {
            let score = self.value_at(in_hand, turn, BoardId { class, prey }).score_for(turn);
            tally[(score + 1) as usize] += 1;
        }
        tally.map(|count| count / (kept.len() as u64 + 1))
    }

    /// For each symmetry but the identity that keeps the tigers of `class`: the sets of prey that it keeps.
    fn mirrored(&self, class: usize) -> Vec<Vec<u32>> {
        let slots = self.index.classes()[class];
        let tigers = self.index.points(slots);
        let kept_by = |symmetry: &Symmetry| {
            let mut sets = vec![0];
            let mut left = self.rules().board().points() - tigers;
            while let Some(point) = left.next() {
                let turns = std::iter::successors(Some(point), |&at| Some(symmetry.point(at)));
                let orbit: Points = turns.take(4).collect();
                left = left - orbit;
                let bits = squeeze(self.index.image(0, orbit), slots);
                sets = sets.iter().flat_map(|&set| [set, set | bits]).collect();
            }
            sets
        };
        let others = self.index.symmetries()[1..].iter();
        others.filter(|symmetry| symmetry.points(tigers) == tigers).map(kept_by).collect()
    }
}
