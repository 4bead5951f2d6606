//! The tiger games Bagh-Chal and Len Choa: rules, notation, a computer player and a whole app.
//!
//! ```
//! use baghchal_core::rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! for text in ["b1", "a1c1"] {
//!     game.play(text.parse()?)?;
//! }
//! assert_eq!(game.position().captured(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

#[cfg(feature = "app")]
pub mod app;
pub mod coach;
pub mod engine;
pub mod notation;
pub mod rules;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
