//! The names of lessons and puzzles.

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::{Lesson, Theme};
use baghchal_core::rules::Rules;

use super::{Words, game_name};

pub(crate) fn topic_name(lesson: &Lesson, words: &Words) -> String {
    say!(words, &Rules::new(lesson.game) => &format!("lesson-topic-{}", lesson.topic))
}

pub(crate) fn theme_name(theme: Theme, rules: &Rules, words: &Words) -> String {
    say!(words, rules => &format!("puzzle-theme-{}", theme.name()))
}

/// Its game and grade.
pub(crate) fn describe_puzzle(puzzle: &Puzzle, words: &Words) -> String {
    format!(
        "{} · {}",
        game_name(puzzle.rules(), words),
        say!(words, &format!("grade-{}", puzzle.grade()))
    )
}
