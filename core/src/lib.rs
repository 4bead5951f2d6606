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
#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "a test may draw any way it likes"))]

#[cfg(feature = "app")]
pub mod app;
mod cancel;
pub mod coach;
pub mod engine;
mod games;
pub mod notation;
mod random;
pub mod rules;
#[cfg(feature = "internals")]
pub mod tablebase;
#[cfg(not(feature = "internals"))]
#[allow(dead_code, reason = "the solver uses the rest")]
mod tablebase;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
