//! The names of lessons, puzzles, courses and openings, and ratings in words.

use baghchal_core::coach::training::{Course, Lesson, Theme};
use baghchal_core::coach::{Opening, Puzzle, Rating};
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

pub(crate) fn opening_name(opening: &Opening, words: &Words) -> String {
    say!(words, &format!("opening-{}", opening.name))
}

pub(crate) fn course_name(course: &Course, words: &Words) -> String {
    say!(words, &format!("course-{}", course.topic))
}

pub(crate) fn describe_rating(rating: Rating, words: &Words) -> String {
    say!(words, "rating-value", rating = rating.value(), margin = rating.margin())
}
