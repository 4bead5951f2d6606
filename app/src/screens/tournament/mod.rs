//! The screens of a tournament.

mod chart;
mod entrants;
mod list;
mod new;
mod overview;
mod pairing;
mod wording;

pub(super) use chart::ChartScreen;
pub(super) use entrants::Entrants;
pub(super) use list::List;
pub(super) use new::NewTournament;
pub(super) use overview::Overview;
pub(super) use pairing::PairingScreen;
