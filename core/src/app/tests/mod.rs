//! The app as a player meets it: events in, and checks on the view.

pub(super) mod driver;
mod scenarios;
