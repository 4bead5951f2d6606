//! Backups of a folder of saves, for a program that has files and no screen. The app makes and takes the same.
//!
//! ```
//! use baghchal_app::{App, Event, Moment, backups};
//!
//! let (old, new) = (tempfile::tempdir()?, tempfile::tempdir()?);
//! App::open(old.path(), 7).handle(Event::TypeMove { text: "c1".into() }, Moment::default());
//!
//! let backup = backups::export(old.path())?;
//! assert!(backups::import(new.path(), &backup.text)?.contains(&"Added 1 game.".to_owned()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::path::Path;

pub use super::model::backup::MAX_BYTES;
use super::model::backup::{Backup, Restoration};
use super::model::store::{Folder, Store};
use super::text::{Language, Words};

/// A backup, and what there is to say of it.
pub struct Export {
    /// The file's contents.
    pub text: String,
    /// How many games it holds.
    pub games: usize,
    /// A sentence for each kind of saved file that had to be left out.
    pub omissions: Vec<String>,
}

fn open(folder: &Path) -> (Store, Words) {
    // It only keeps this run's drafts apart from another's.
    (
        Store::new(Box::new(Folder::new(folder)), std::process::id().into()),
        Words::new(Language::English),
    )
}

/// Everything that is saved in `folder`. An error is a sentence in English.
pub fn export(folder: &Path) -> Result<Export, String> {
    let (mut store, words) = open(folder);
    let (backup, mut omissions) = (Backup::of(&mut store, None), Vec::new());
    while let Some((problem, count)) = store.problem() {
        omissions.push(say!(words, problem.message(), count = count));
        store.dismiss_problem();
    }
    let text = backup.to_text().map_err(|error| error.describe(&words))?;
    Ok(Export { text, games: backup.game_count(), omissions })
}

/// Merges a backup into `folder`, and says what it added. A text that is refused changes nothing.
pub fn import(folder: &Path, text: &str) -> Result<Vec<String>, String> {
    let (mut store, words) = open(folder);
    let backup = Backup::parse(text).map_err(|error| error.describe(&words))?;
    let restoration = Restoration::begin(backup, &mut store);
    let added = restoration.added;
    // The players go first, so that no game is ever on disk without its own.
    store.flush(0);
    if store.failure().is_none() {
        restoration.finish(&mut store);
        store.flush(0);
    }
    match store.failure() {
        Some(cause) => Err(say!(words, "restore-cut-short", cause = cause)),
        None => Ok(added.describe(&words)),
    }
}

/// Whether `text` is a backup, whole or not.
pub fn is_backup(text: &str) -> bool {
    Backup::has_mark(text)
}
