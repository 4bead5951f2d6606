//! The surface that Kotlin and Swift see: the [`App`], and beside it a plain [`Game`].

mod error;

pub use error::BaghchalError;

#[cfg(all(target_os = "android", feature = "own-unwinder"))]
use unwinding as _;

uniffi::setup_scaffolding!();
