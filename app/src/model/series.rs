//! The runs of tasks that a player works through.

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::{Lesson, LessonStep, Task};
use baghchal_core::rules::GameKind;

use super::{Progress, Training};

pub(crate) enum Series {
    Lesson(&'static Lesson),
    /// Never empty.
    Puzzles(Vec<&'static Puzzle>),
    /// A game's puzzle for this local day, counted from 1970.
    Daily(i64, GameKind),
}

/// One task of a series.
#[derive(Clone, Copy)]
pub(crate) enum Item {
    Step(&'static LessonStep),
    Puzzle(&'static Puzzle),
}

impl Series {
    pub fn len(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.steps.len(),
            Self::Puzzles(puzzles) => puzzles.len(),
            Self::Daily(..) => 1,
        }
    }

    pub fn item(&self, index: usize, training: &Training) -> Item {
        match self {
            Self::Lesson(lesson) => Item::Step(&lesson.steps[index]),
            Self::Puzzles(puzzles) => Item::Puzzle(puzzles[index]),
            Self::Daily(day, game) => Item::Puzzle(training.daily(*day, *game)),
        }
    }

    /// The item to do next, of those that have not been `seen`: a lesson's first step that is not done, or
    /// the unsolved puzzle that best fits the player's rating, and a fresh one before one that they failed.
    pub fn next_open(
        &self,
        seen: &[usize],
        progress: &Progress,
        training: &Training,
    ) -> Option<usize> {
        let open = (0..self.len()).filter(|index| !seen.contains(index));
        let items = open.map(|index| (index, self.item(index, training)));
        let misfit = |(_, item): &(usize, Item)| match item {
            Item::Step(_) => (false, 0),
            Item::Puzzle(it) => (training.has_tried(it), it.rating().abs_diff(training.rating())),
        };
        items.filter(|(_, item)| !item.is_done(progress)).min_by_key(misfit).map(|(index, _)| index)
    }

    pub fn record(&self, item: Item, unaided: bool, progress: &mut Progress) {
        match item {
            Item::Step(step) => progress.add_step(step),
            Item::Puzzle(puzzle) => progress.add_puzzle(puzzle, unaided),
        }
        if let Self::Daily(day, _) = self {
            progress.add_day(*day);
        }
    }
}

impl Item {
    pub fn task(self) -> Task {
        match self {
            Self::Step(step) => step.task,
            Self::Puzzle(puzzle) => puzzle.task,
        }
    }

    pub fn is_done(self, progress: &Progress) -> bool {
        match self {
            Self::Step(step) => progress.has_done(step),
            Self::Puzzle(puzzle) => progress.has_solved(puzzle),
        }
    }
}
