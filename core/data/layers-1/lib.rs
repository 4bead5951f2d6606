//! A third of the solution of Aadu Puli Attam that `baghchal-core` reads. It is a crate of its own so that
//! each crate stays under 10 MB.

#![no_std]

/// Each file of `tables`, by name.
pub static FILES: &[(&str, &[u8])] =
    &[("aadu-puli-attam-layers-1.bin", include_bytes!("tables/aadu-puli-attam-layers-1.bin"))];
