//! Lessons, puzzles and courses. The first two are made of tasks, whose objectives a short, complete search can judge.

mod course;
mod fault_kind;
mod lessons;
mod puzzle;
pub mod rating;
mod task;

pub use course::{Course, Drill};
pub use fault_kind::FaultKind;
pub use lessons::{Lesson, LessonStep};
pub use puzzle::{Grade, Puzzle, Theme};
pub use task::{Answer, Objective, Task};

#[cfg(test)]
mod tests;
