//! The coach's screens: reviewing a game, studying a position, and pasting either.

mod editor;
mod line;
mod paste;
mod refusals;
mod replay;
mod retry;
mod review;
mod study;
mod surveyor;
mod voice;

pub(super) use editor::Editor;
pub(super) use paste::Paste;
pub(super) use replay::{Replay, Step};
pub(super) use review::ReviewPage;
pub(super) use study::Study;
pub(super) use surveyor::Surveyor;
pub use voice::Commentator;
pub(super) use voice::Voice;
