//! The names of lessons and puzzles.

use super::{Words, game_name};
use crate::coach::Puzzle;
use crate::coach::training::{Lesson, Theme};
use crate::rules::Rules;

pub(crate) fn topic_name(lesson: &Lesson, cx: &Words) -> String {
    say!(cx, &Rules::new(lesson.game) => &format!("lesson-topic-{}", lesson.topic))
}

pub(crate) fn theme_name(theme: Theme, rules: &Rules, cx: &Words) -> String {
    say!(cx, rules => &format!("puzzle-theme-{}", theme.name()))
}

/// Its game and grade.
pub(crate) fn describe_puzzle(puzzle: &Puzzle, cx: &Words) -> String {
    format!(
        "{} · {}",
        game_name(puzzle.rules(), cx),
        say!(cx, &format!("grade-{}", puzzle.grade()))
    )
}
