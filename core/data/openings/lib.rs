//! The opening books and proved strategies that `baghchal-core` reads. They are a crate of their own so that
//! each crate stays under 10 MB.

#![no_std]

/// Each file of `tables`, by name.
pub static FILES: &[(&str, &[u8])] = &[
    ("bagh-chal-strategy.bin", include_bytes!("tables/bagh-chal-strategy.bin")),
    ("bagh-chal-opening.bin", include_bytes!("tables/bagh-chal-opening.bin")),
    ("aadu-puli-attam-opening.bin", include_bytes!("tables/aadu-puli-attam-opening.bin")),
    ("bagh-chal.weights", include_bytes!("tables/bagh-chal.weights")),
    ("len-choa.weights", include_bytes!("tables/len-choa.weights")),
    ("aadu-puli-attam.weights", include_bytes!("tables/aadu-puli-attam.weights")),
];
