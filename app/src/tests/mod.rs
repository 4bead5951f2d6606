//! The app as a player meets it: events in, and checks on the view.

mod accounts;
mod by_message;
mod climbing;
mod coaching;
mod computer;
mod conformance;
mod double_tap;
pub(super) mod driver;
mod faulty_disk;
mod game_files;
mod goals;
mod honesty;
mod jobs;
mod languages;
mod layout;
mod learning;
mod looking;
mod message_ids;
mod monkey;
mod protocol;
mod saving;
mod scenarios;
mod studying;
mod table;
mod touch;
mod typescript;
