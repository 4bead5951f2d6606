//! The runs of tasks that a player works through, and the words for each task.

use super::attempt::Attempt;
use super::progress::Progress;
use crate::app::context::Context;
use crate::app::presets::game_name;
use crate::coach::Puzzle;
use crate::coach::training::{Goal, Lesson, LessonStep, Task, Theme};
use crate::rules::{Rules, Side};

pub(super) enum Series {
    Lesson(&'static Lesson),
    /// Never empty.
    Puzzles(Vec<&'static Puzzle>),
    /// The puzzle of this local day, counted from 1970.
    Daily(i64),
}

/// One task of a series.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Step(&'static LessonStep),
    Puzzle(&'static Puzzle),
}

impl Series {
    pub fn len(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.steps.len(),
            Self::Puzzles(puzzles) => puzzles.len(),
            Self::Daily(_) => 1,
        }
    }

    pub fn item(&self, index: usize) -> Item {
        match self {
            Self::Lesson(lesson) => Item::Step(&lesson.steps[index]),
            Self::Puzzles(puzzles) => Item::Puzzle(puzzles[index]),
            Self::Daily(day) => Item::Puzzle(Puzzle::of_day(*day)),
        }
    }

    pub fn title(&self, index: usize, cx: &Context) -> String {
        let (number, count) = (index + 1, self.len());
        match self {
            Self::Lesson(lesson) => {
                say!(
                    cx,
                    "lesson-title",
                    topic = topic_name(lesson, cx),
                    number = number,
                    count = count
                )
            }
            Self::Puzzles(_) => say!(cx, "puzzle-title", number = number, count = count),
            Self::Daily(_) => say!(cx, "puzzle-daily"),
        }
    }

    /// The first item still to be done, looking from `start` and then from the beginning.
    pub fn first_open(&self, start: usize, progress: &Progress) -> Option<usize> {
        (start..self.len()).chain(0..start).find(|&index| !self.item(index).is_done(progress))
    }

    pub fn record(&self, index: usize, unaided: bool, progress: &mut Progress) {
        match self.item(index) {
            Item::Step(step) => progress.add_step(step),
            Item::Puzzle(puzzle) => progress.add_puzzle(puzzle, unaided),
        }
        if let Self::Daily(day) = self {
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

    fn is_done(self, progress: &Progress) -> bool {
        match self {
            Self::Step(step) => progress.has_done(step),
            Self::Puzzle(puzzle) => progress.has_solved(puzzle),
        }
    }

    /// What the player is to do now.
    pub fn question(self, attempt: &Attempt, cx: &Context) -> String {
        let Task { rules, position, goal } = &attempt.task;
        match (self, position.turn(), *goal) {
            (Self::Step(step), ..) if attempt.is_at_start() => {
                say!(cx, rules => &format!("lesson-{}", step.name))
            }
            (_, Side::Prey, Goal::Force(count)) => say!(cx, rules => "goal-trap", count = count),
            (_, Side::Tigers, Goal::Force(count)) => {
                say!(cx, rules => "goal-capture", count = count)
            }
            (_, Side::Prey, _) => say!(cx, rules => "goal-stay-safe"),
            (_, Side::Tigers, _) => say!(cx, rules => "goal-stay-free"),
        }
    }

    /// What a lesson teaches, or what a puzzle's board does not say aloud.
    pub fn background(self, progress: &Progress, cx: &Context) -> String {
        match self {
            Self::Step(_) => self.moral(cx),
            Self::Puzzle(puzzle) => {
                let (rules, position) = (puzzle.rules(), puzzle.position());
                let (count, target) = (position.captured(), rules.captures());
                let facts = [
                    Some(describe_puzzle(puzzle, cx)),
                    Some(position.in_hand())
                        .filter(|&count| count > 0)
                        .map(|count| say!(cx, rules => "panel-in-hand", count = count)),
                    Some(say!(cx, "panel-tigers", count = count, target = target, trapped = 0)),
                    progress.has_solved(puzzle).then(|| say!(cx, "puzzle-solved-before")),
                ];
                facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
            }
        }
    }

    /// The idea to take away.
    pub fn moral(self, cx: &Context) -> String {
        let rules = &self.task().rules;
        match self {
            Self::Step(step) => {
                let (count, hand) = (rules.captures(), rules.prey());
                say!(cx, rules => &format!("lesson-{}-why", step.name), count = count, hand = hand)
            }
            Self::Puzzle(puzzle) => {
                let idea = say!(cx, rules => &format!("puzzle-theme-{}-idea", puzzle.theme.name()));
                say!(cx, "puzzle-moral", name = theme_name(puzzle.theme, rules, cx), idea = idea)
            }
        }
    }
}

pub(super) fn topic_name(lesson: &Lesson, cx: &Context) -> String {
    say!(cx, &Rules::new(lesson.game) => &format!("lesson-topic-{}", lesson.topic))
}

pub(super) fn theme_name(theme: Theme, rules: &Rules, cx: &Context) -> String {
    say!(cx, rules => &format!("puzzle-theme-{}", theme.name()))
}

/// Its game and grade.
pub(super) fn describe_puzzle(puzzle: &Puzzle, cx: &Context) -> String {
    format!(
        "{} · {}",
        game_name(puzzle.rules(), cx),
        say!(cx, &format!("grade-{}", puzzle.grade()))
    )
}
