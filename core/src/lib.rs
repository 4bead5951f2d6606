//! The tiger games of Asia: their rules and notation, a computer player and a coach.
//!
//! The default feature `engine` brings the computer, the coach and 34 MB of solved positions. Without it
//! the crate is [`rules`] and [`notation`] alone.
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

mod games;
pub mod notation;
pub mod rules;

#[cfg(feature = "engine")]
mod cancel;
#[cfg(feature = "engine")]
pub mod coach;
#[cfg(feature = "engine")]
pub mod engine;
#[cfg(feature = "engine")]
pub mod random;
#[cfg(feature = "engine")]
pub mod tablebase;
#[cfg(feature = "engine")]
pub mod tsv;
