//! The endgame tablebases that `baghchal-core` reads. They are a crate of their own so that
//! each crate stays under 10 MB.

#![no_std]

/// Each file of `tables`, by name.
pub static FILES: &[(&str, &[u8])] = &[
    ("sliding.bin", include_bytes!("tables/sliding.bin")),
    ("goat-wins.bin", include_bytes!("tables/goat-wins.bin")),
];
