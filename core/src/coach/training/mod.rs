//! Lessons and puzzles. Both are made of tasks, whose goals a short, complete search can judge.

pub mod force;
mod lessons;
mod puzzle;
#[cfg(feature = "app")]
pub(crate) mod rating;
mod task;

pub use lessons::{Lesson, LessonStep};
pub use puzzle::{Grade, Puzzle, Theme};
pub use task::{Answer, Goal, Task};

#[cfg(test)]
mod tests;
