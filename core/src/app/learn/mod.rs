//! The screens that teach.

mod menu;

pub(super) use menu::LearnMenu;
