//! How long each win takes.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};
use baghchal_core::rules::{Position, Rules, Setup, Side};
use baghchal_core::tablebase::Dtw;
use baghchal_core::tablebase::index::{BoardId, subsets};

use super::stage::Stage;
use crate::bitmap::Space;
use crate::layout::Layout;
use crate::machine;
use crate::question::Question;

/// For the tigers' turns: the plies to the end, when the winner hurries and the loser delays. An odd
/// number is a win for the tigers, and an even one for the prey.
pub struct Distances {
    space: Space,
    layout: Layout,
    /// By prey in hand: one more than the plies, or 0 while undecided.
    plies: Vec<Vec<AtomicU8>>,
}

impl Distances {
    /// Works on every hand up to `max_in_hand` in step, so that round `n` finds just the wins of `n`
    /// moves. It ends when nothing changes, or earlier once `enough` says so.
    pub fn new(rules: &Rules, max_in_hand: u8, enough: impl Fn(&Self) -> bool) -> Result<Self> {
        let space = Space::new(rules);
        let layout = Layout::new(rules, &space.index, Question::Outcome);
        let lens = (0..=max_in_hand).map(|in_hand| layout.classes * layout.section(in_hand).stride);
        let needed = lens.clone().map(|len| len as u64 + 2 * space.layer_bytes()).sum();
        machine::require_memory(rules, needed, None)?;
        let plies = lens.map(|len| (0..len).map(|_| AtomicU8::new(0)).collect()).collect();
        let distances = Self { space, layout, plies };
        distances.fill(max_in_hand, enough);
        Ok(distances)
    }

    /// Those of the sliding phase, kept in `folder`.
    pub fn of_sliding(folder: &Path, rules: &Rules) -> Result<Self> {
        let path = folder.join(format!("{rules}.distances"));
        if !path.exists() {
            let plies = Self::new(rules, 0, |_| false)?.plies.swap_remove(0);
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::with_prefix_in("unfinished-", folder)?;
            file.write_all(&plies.into_iter().map(AtomicU8::into_inner).collect::<Vec<_>>())?;
            file.persist(&path)?;
        }
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let space = Space::new(rules);
        let layout = Layout::new(rules, &space.index, Question::Outcome);
        ensure!(
            bytes.len() == layout.classes * layout.section(0).stride,
            "{} is not whole: delete it and try again",
            path.display()
        );
        Ok(Self { space, layout, plies: vec![bytes.into_iter().map(AtomicU8::new).collect()] })
    }

    /// The sliding position, with the tigers to move, that takes `winner` longest to win.
    pub fn longest_win(&self, winner: Side) -> Option<Position> {
        let (rules, section) = (&self.space.rules, self.layout.section(0));
        let entries = self.plies[0].iter().map(|entry| entry.load(Relaxed)).enumerate();
        let wins = entries
            .filter(|&(_, entry)| entry != 0 && (entry % 2 == 0) == (winner == Side::Tigers));
        let (at, _) = wins.max_by_key(|&(_, entry)| entry)?;
        let (class, place) = (at / section.stride, at % section.stride);
        let count = section.window.counts().rfind(|&count| section.starts[count] <= place)?;
        let prey = subsets(self.layout.free_points, count).nth(place - section.starts[count])?;
        let (tigers, prey) = self.space.index.board(BoardId { class, prey });
        let captured = rules.prey() - count as u8;
        Position::new(rules, Setup { tigers, prey, in_hand: 0, captured, turn: Side::Tigers }).ok()
    }

    fn fill(&self, max_in_hand: u8, enough: impl Fn(&Self) -> bool) {
        let mut stages: Vec<Stage> = (0..=max_in_hand)
            .map(|in_hand| Stage::new(&self.space, Question::Outcome, in_hand))
            .collect();
        stages.iter_mut().for_each(Stage::assume_endless_play);
        let progress = machine::progress_bar();
        for round in 1..=u8::MAX / 2 {
            progress.set_message(format!("{}: wins in {round} moves", self.space.rules));
            let mut changed = false;
            for in_hand in (0..=max_in_hand).rev() {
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
            self.entry(in_hand, BoardId { class, prey }).store(entry, Relaxed);
            bits &= bits - 1;
        }
    }

    fn entry(&self, in_hand: u8, id: BoardId) -> &AtomicU8 {
        let section = self.layout.section(in_hand);
        &self.plies[usize::from(in_hand)][id.class * section.stride + section.place(id.prey)]
    }

    /// The distance to win of `position`. A win longer than the rounds that were run passes for a draw.
    pub fn dtw(&self, position: &Position) -> Dtw {
        if position.turn() == Side::Prey {
            let dtw = Dtw::by_moves(&self.space.rules, position, |next| Some(self.dtw(next)));
            return dtw.expect("every move has a distance");
        }
        let id = self.space.index.board_id(position.tigers(), position.prey());
        Dtw::from_byte(self.entry(position.in_hand(), id).load(Relaxed))
    }
}
