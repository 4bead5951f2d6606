//! The whole app: events in, views and effects out.

mod art;
mod board_view;
mod drawing;
mod event;
mod palette;
mod sound;
mod view;

pub use art::picture;
pub use board_view::{BoardScene, BoardScreen, Panel, Spot, SpotLink, SpotMark, StripCell};
pub use drawing::{Drawing, Figure, Ink, InkStop, PathStep, Picture};
pub use event::{BoardKey, Effect, Event, Haptic, Moment, Sound, TouchPhase, Update};
pub use view::{
    AppDialog, AppView, ChoiceOption, Control, Emphasis, ListRow, ListSection, Palette, Screen,
    ScreenBody,
};
