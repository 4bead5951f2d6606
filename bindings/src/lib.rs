//! The surface that Kotlin and Swift see: the [`App`], and beside it a plain [`Game`].

mod app;
mod error;
mod game;
mod logging;

pub use app::{App, sound_wav, sounds};
pub use error::BaghchalError;
pub use game::{Game, GameState, locate_table};

#[cfg(all(target_os = "android", feature = "own-unwinder"))]
use unwinding as _;

uniffi::setup_scaffolding!();
