//! The words for each task of a series.

use super::attempt::Attempt;
use crate::app::model::{Item, Progress, Series};
use crate::app::runtime::Env;
use crate::app::text::{describe_puzzle, theme_name, topic_name};
use crate::coach::training::{Goal, Task};
use crate::rules::Side;

impl Series {
    pub fn title(&self, index: usize, cx: &Env) -> String {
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
}

impl Item {
    /// What the player is to do now.
    pub(super) fn question(self, attempt: &Attempt, cx: &Env) -> String {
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
    pub fn background(self, progress: &Progress, cx: &Env) -> String {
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
    pub fn moral(self, cx: &Env) -> String {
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
