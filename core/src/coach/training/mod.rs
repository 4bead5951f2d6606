//! Lessons and puzzles. Both are made of tasks, whose objectives a short, complete search can judge.

mod lessons;
mod puzzle;
pub mod rating;
mod task;

pub use lessons::{Lesson, LessonStep};
pub use puzzle::{Grade, Puzzle, Theme};
pub use task::{Answer, Objective, Task};

#[cfg(test)]
mod tests;
