//! Solves the tiger games, and makes and checks the data that the app ships. See `docs/solver.md`.

#![warn(missing_docs)]

mod bitmap;
mod captures;
mod census;
mod data;
mod encoding;
mod layout;
mod machine;
mod proof;
mod question;
mod retrieval;
mod sample;
mod solution;
mod solve;
mod strategy;

pub use captures::ForcedCaptures;
pub use census::CensusRow;
pub use data::Part;
pub use proof::Proof;
pub use sample::random_position;
pub use solution::Solution;
pub use solve::Distances;
