//! The surface that Kotlin and Swift see: the [`App`], and beside it a plain [`Game`].

mod advice;
mod app;
mod board;
mod error;
mod game;
mod logging;
mod outcome;
mod presets;
mod tables;
#[cfg(test)]
mod tests;

use baghchal_core::rules::Side;

pub use advice::{Canceller, GameHint, GameValue};
pub use app::{App, sound_wav, sounds};
pub use board::{GameBoard, GamePoint};
pub use error::BaghchalError;
pub use game::{Game, GameState};
pub use outcome::{GameEnding, GameOutcome};
pub use presets::{GamePreset, presets};
pub use tables::{locate_table, table_names};

#[cfg(all(target_os = "android", feature = "own-unwinder"))]
use unwinding as _;

uniffi::setup_scaffolding!();
uniffi::use_remote_type!(baghchal_app::Side);
