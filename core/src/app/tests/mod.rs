//! The app as a player meets it: events in, and checks on the view.

pub(super) mod driver;
mod faulty_disk;
mod languages;
mod learning;
mod monkey;
mod saving;
mod scenarios;
mod touch;
