//! The words for each task of a series.

use baghchal_core::coach::training::{Lesson, Objective, Task};
use baghchal_core::rules::Side;

use super::attempt::Attempt;
use crate::model::{Item, Progress, Series};
use crate::runtime::Env;
use crate::text::{describe_puzzle, theme_name, topic_name};

impl Series {
    /// Whether it is a game's first lesson, which must need no reading.
    pub(super) fn is_shown_by_hand(&self) -> bool {
        matches!(self, Self::Lesson(lesson) if Lesson::of(lesson.game).next().is_some_and(|first| first.topic == lesson.topic))
    }

    pub fn title(&self, index: usize, env: &Env) -> String {
        let (number, count) = (index + 1, self.len());
        match self {
            Self::Lesson(lesson) => {
                say!(
                    env,
                    "lesson-title",
                    topic = topic_name(lesson, &env.words),
                    number = number,
                    count = count
                )
            }
            Self::Puzzles(_) => say!(env, "puzzle-title", number = number, count = count),
            Self::Daily(..) => say!(env, "puzzle-daily"),
        }
    }
}

impl Item {
    /// What the player is to do now.
    pub(super) fn question(self, attempt: &Attempt, env: &Env) -> String {
        let Task { rules, position, objective } = &attempt.task;
        match (self, position.turn(), *objective) {
            (Self::Step(step), ..) if attempt.is_at_start() => {
                say!(env, rules => &format!("lesson-{}", step.name))
            }
            (_, Side::Prey, Objective::Force(count)) => {
                say!(env, rules => "goal-trap", count = count)
            }
            (_, Side::Tigers, Objective::Force(count)) => {
                say!(env, rules => "goal-capture", count = count)
            }
            (_, Side::Prey, _) => say!(env, rules => "goal-stay-safe"),
            (_, Side::Tigers, _) => say!(env, rules => "goal-stay-free"),
        }
    }

    /// What a lesson teaches, or what a puzzle's board does not say aloud.
    pub fn background(self, progress: &Progress, env: &Env) -> String {
        match self {
            Self::Step(_) => self.moral(env),
            Self::Puzzle(puzzle) => {
                let (rules, position) = (puzzle.rules(), puzzle.position());
                let (count, target) = (position.captured(), rules.captures());
                let facts = [
                    Some(describe_puzzle(puzzle, &env.words)),
                    Some(position.in_hand())
                        .filter(|&count| count > 0)
                        .map(|count| say!(env, rules => "panel-in-hand", count = count)),
                    Some(say!(env, "panel-tigers", count = count, target = target, trapped = 0)),
                    progress.has_solved(puzzle).then(|| say!(env, "puzzle-solved-before")),
                ];
                facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
            }
        }
    }

    /// The idea to take away.
    pub fn moral(self, env: &Env) -> String {
        let rules = &self.task().rules;
        match self {
            Self::Step(step) => {
                let (count, hand) = (rules.captures(), rules.prey());
                say!(env, rules => &format!("lesson-{}-why", step.name), count = count, hand = hand)
            }
            Self::Puzzle(puzzle) => {
                let idea =
                    say!(env, rules => &format!("puzzle-theme-{}-idea", puzzle.theme.name()));
                say!(
                    env,
                    "puzzle-moral",
                    name = theme_name(puzzle.theme, rules, &env.words),
                    idea = idea
                )
            }
        }
    }
}
