//! What the browser shell needs beyond [`App`], having neither files nor threads.

use super::App;
pub use super::model::store::Disk;
pub use super::runtime::{ExportedJob, answer};

/// As [`App::open`], on the files of `disk`.
pub fn open(disk: Box<dyn Disk>, seed: u64) -> App {
    App::on_disk(disk, seed)
}
