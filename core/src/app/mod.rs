//! The whole app: events in, views and effects out. `docs/architecture.md` shows how the parts fit.

#[macro_use]
mod words;

mod art;
mod board;
mod board_view;
mod coaching;
mod context;
mod drawing;
mod event;
mod learn;
mod page;
mod pages;
mod palette;
mod play;
mod presets;
mod root;
mod settings;
mod sound;
mod store;
mod ui;
mod view;
mod work;

pub use board_view::{BoardScene, BoardScreen, Panel, Spot, SpotLink, SpotMark, StripCell};
pub use coaching::Commentator;
pub use drawing::{Drawing, Figure, Ink, InkStop, PathStep, Picture};
pub use event::{BoardKey, Effect, Event, Haptic, Moment, Sound, TouchPhase, Update};
pub use root::App;
pub use view::{
    AppDialog, AppView, ChoiceOption, Control, Emphasis, ListRow, ListSection, Palette, Screen,
    ScreenBody,
};
pub use work::Worker;

/// The picture that a view names.
pub fn picture(name: &str) -> Option<Picture> {
    art::picture(name).or_else(|| board::diagram(name))
}

#[cfg(test)]
mod tests;
