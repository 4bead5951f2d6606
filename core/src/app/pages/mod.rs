//! The screens around the game, one a file.

mod about;
mod customise;
mod games;
mod home;
mod moves;
mod results;
mod rules;
mod settings;
mod setup;
mod variants;

pub(super) use home::Home;
pub(super) use moves::Moves;
pub(super) use rules::RulesPage;
pub(super) use settings::SettingsPage;
pub(super) use setup::{Setup, tidy};
pub(super) use variants::Variants;
