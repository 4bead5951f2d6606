use std::collections::{BTreeMap, BTreeSet};

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::{Drill, LessonStep};
use baghchal_core::rules::GameKind;
use serde::{Deserialize, Serialize};

use super::store::{OwnFile, Store};
use crate::text::Words;

/// What the player has done of the lessons, puzzles and courses. This is a saved format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    steps: BTreeSet<String>,
    solved: BTreeSet<String>,
    unaided: BTreeSet<String>,
    /// The local days, counted from 1970, whose puzzle was solved.
    days: BTreeSet<i64>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    drills: BTreeSet<String>,
    /// For a drill that was failed, the local day from which it is to be played again.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    again: BTreeMap<String, i64>,
    /// By the name of the game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    best_runs: BTreeMap<String, usize>,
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

    /// How many steps of lessons, puzzles and drills are done.
    pub fn count(&self) -> usize {
        self.steps.len() + self.solved.len() + self.drills.len()
    }

    /// Adds all that `other` has done, and gives how many marks were new.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let marks = |it: &Self| it.count() + it.unaided.len() + it.days.len();
        let before = marks(self);
        self.steps.extend(other.steps);
        self.solved.extend(other.solved);
        self.unaided.extend(other.unaided);
        self.days.extend(other.days);
        let mut others = 0;
        // A drill that has been met here goes by what was done here.
        for (drill, day) in other.again {
            if !self.drills.contains(&drill) && !self.again.contains_key(&drill) {
                self.again.insert(drill, day);
                others += 1;
            }
        }
        self.drills.extend(other.drills);
        for (game, score) in other.best_runs {
            let best = self.best_runs.entry(game).or_default();
            (others, *best) = (others + usize::from(score > *best), score.max(*best));
        }
        marks(self) - before + others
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

    pub fn has_passed(&self, drill: &Drill) -> bool {
        self.drills.contains(&drill_key(drill))
    }

    /// Whether `drill` was failed, and is to be played again by `today`.
    pub fn is_due(&self, drill: &Drill, today: i64) -> bool {
        self.again.get(&drill_key(drill)).is_some_and(|&day| day <= today)
    }

    pub fn fail_drill(&mut self, drill: &Drill, today: i64) {
        self.drills.remove(&drill_key(drill));
        self.again.insert(drill_key(drill), today);
    }

    /// One that was failed must be passed twice, on different days.
    pub fn pass_drill(&mut self, drill: &Drill, today: i64) {
        let (key, was_due) = (drill_key(drill), self.is_due(drill, today));
        if self.drills.insert(key.clone()) {
            self.again.entry(key).and_modify(|day| *day = today + 1);
        } else if was_due {
            self.again.remove(&key);
        }
    }

    /// The most puzzles of `game` that were solved in one run.
    pub fn best_run(&self, game: GameKind) -> usize {
        self.best_runs.get(game.description().name).copied().unwrap_or_default()
    }

    pub fn add_run(&mut self, game: GameKind, solved: usize) {
        self.best_runs.insert(game.to_string(), solved.max(self.best_run(game)));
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

fn drill_key(drill: &Drill) -> String {
    format!("{} {}", drill.rules, drill.position.to_text(&drill.rules))
}

fn step_key(step: &LessonStep) -> String {
    format!("{} {}", step.task.rules, step.name)
}

/// Not its number, which changes when the puzzles are mined afresh.
pub(super) fn puzzle_key(puzzle: &Puzzle) -> String {
    format!("{} {}", puzzle.rules(), puzzle.position().to_text(puzzle.rules()))
}
