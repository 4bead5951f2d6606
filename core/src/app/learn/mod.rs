//! The screens that teach.

mod attempt;
mod exercise;
mod lessons;
mod menu;
mod progress;
mod puzzles;
mod series;

pub(super) use lessons::Lessons;
pub(super) use menu::LearnMenu;
