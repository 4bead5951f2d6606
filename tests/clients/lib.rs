//! Compiles only while the core's API is still what each release promised.

#![allow(dead_code, deprecated, clippy::all, reason = "compiled, never called, and never edited")]

#[rustfmt::skip]
#[path = "v1/rust/mod.rs"]
mod v1;
