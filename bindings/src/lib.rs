//! The surface that Kotlin and Swift see: the [`App`], and beside it a plain [`Game`].

mod error;

pub use error::BaghchalError;

uniffi::setup_scaffolding!();
