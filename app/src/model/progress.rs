use std::collections::BTreeSet;

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::LessonStep;
use serde::{Deserialize, Serialize};

use super::store::{OwnFile, Store};
use crate::text::Words;

/// What the player has done of the lessons and puzzles. This is a saved format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    steps: BTreeSet<String>,
    solved: BTreeSet<String>,
    unaided: BTreeSet<String>,
    /// The local days, counted from 1970, whose puzzle was solved.
    days: BTreeSet<i64>,
}

impl OwnFile for Progress {
    const NAME: &str = "progress.json";
}

impl Progress {
    pub fn load(store: &mut Store) -> Self {
        store.read_own().unwrap_or_default()
    }

    /// Changes the file as it is now, and not as it was when a screen opened: another run may have added to it.
    pub fn update(&mut self, store: &mut Store, change: impl FnOnce(&mut Self)) {
        if let Some(saved) = store.read_own() {
            *self = saved;
        }
        change(self);
        store.write_own(self);
    }

    /// How many steps of lessons and puzzles are done.
    pub fn count(&self) -> usize {
        self.steps.len() + self.solved.len()
    }

    /// Adds all that `other` has done, and gives how many marks were new.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let marks = |it: &Self| it.count() + it.unaided.len() + it.days.len();
        let before = marks(self);
        self.steps.extend(other.steps);
        self.solved.extend(other.solved);
        self.unaided.extend(other.unaided);
        self.days.extend(other.days);
        marks(self) - before
    }

    pub fn has_done(&self, step: &LessonStep) -> bool {
        self.steps.contains(&step_key(step))
    }

    pub fn add_step(&mut self, step: &LessonStep) {
        self.steps.insert(step_key(step));
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle_key(puzzle))
    }

    pub fn was_unaided(&self, puzzle: &Puzzle) -> bool {
        self.unaided.contains(&puzzle_key(puzzle))
    }

    /// Only the first solving can be unaided: after it, the player has seen the answer.
    pub fn add_puzzle(&mut self, puzzle: &Puzzle, unaided: bool) {
        if self.solved.insert(puzzle_key(puzzle)) && unaided {
            self.unaided.insert(puzzle_key(puzzle));
        }
    }

    /// How many of `puzzles` are solved.
    pub fn describe_tally(&self, puzzles: &[&Puzzle], words: &Words) -> String {
        let solved = puzzles.iter().filter(|puzzle| self.has_solved(puzzle)).count();
        let unaided = puzzles.iter().filter(|puzzle| self.was_unaided(puzzle)).count();
        say!(words, "puzzles-tally", solved = solved, count = puzzles.len(), unaided = unaided)
    }

    pub fn has_day(&self, day: i64) -> bool {
        self.days.contains(&day)
    }

    pub fn add_day(&mut self, day: i64) {
        self.days.insert(day);
    }

    /// How many days in a row are solved, up to `today`, or up to yesterday while today's is still open.
    pub fn streak(&self, today: i64) -> usize {
        let last = if self.has_day(today) { today } else { today - 1 };
        (0..).take_while(|back| self.has_day(last - back)).count()
    }
}

fn step_key(step: &LessonStep) -> String {
    format!("{} {}", step.task.rules, step.name)
}

/// Not its number, which changes when the puzzles are mined afresh.
pub(super) fn puzzle_key(puzzle: &Puzzle) -> String {
    format!("{} {}", puzzle.rules(), puzzle.position().to_text(puzzle.rules()))
}
