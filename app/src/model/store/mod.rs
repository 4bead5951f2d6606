//! Versioned JSON files that are replaced whole or not at all.
//!
//! | Case | What happens |
//! |---|---|
//! | A crash or power cut | A save writes a draft, syncs it, renames it and syncs the folder, so the file is the old one or the new one. On Apple's systems the sync is a barrier, which keeps that order without waiting for the drive. |
//! | A save fails | A banner gives the cause. The game goes on in memory, and the save is tried again every 3 s and at each move. |
//! | A delete fails | The player is told, and the game stays. |
//! | A file begins with a UTF-8 byte-order mark | It opens as it would without. |
//! | A damaged file | It moves to `damaged/` and the player is told. No other file is affected. |
//! | A newer version's file | It is never changed, and the player is told. |
//! | Two runs on one folder | A run writes only to game files that it named. It renames an older game before going on with it; if the other run has changed or taken that game, both lines of play are kept. The last change of settings wins. |

mod disk;
mod games;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use disk::Disk;
pub(crate) use disk::Folder;
pub(crate) use games::GameFile;

const DAMAGED: &str = "damaged";
const RETRY_MS: i64 = 3000;

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// Why a file could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FileProblem {
    Damaged,
    Newer,
    Unreadable,
}

impl FileProblem {
    pub fn message(self) -> &'static str {
        match self {
            Self::Damaged => "file-damaged",
            Self::Newer => "file-newer",
            Self::Unreadable => "file-unreadable",
        }
    }
}

/// A file's contents, on their way to the disk.
struct Unsaved {
    bytes: Vec<u8>,
    /// The game file that this one takes the place of.
    succeeds: Option<games::Original>,
}

/// Writes wait here until they succeed, and reads see them meanwhile, so a full disk loses nothing
/// while the app lives.
pub(crate) struct Store {
    disk: Box<dyn Disk>,
    /// Keeps this run's file names apart from those of another run on the same folder.
    token: String,
    unsaved: BTreeMap<String, Unsaved>,
    /// Files that we could not use, and so must never replace.
    protected: BTreeSet<String>,
    /// How many files have met each problem since the player was last told.
    problems: BTreeMap<FileProblem, usize>,
    failure: Option<&'static str>,
    retry_at_ms: i64,
}

impl Store {
    pub fn new(disk: Box<dyn Disk>, seed: u64) -> Self {
        Self {
            disk,
            token: format!("{:08x}", fastrand::Rng::with_seed(seed).u32(..)),
            unsaved: BTreeMap::new(),
            protected: BTreeSet::new(),
            problems: BTreeMap::new(),
            failure: None,
            retry_at_ms: 0,
        }
    }

    /// The contents of a file; none if it is absent, or unusable, which the player is then told.
    pub fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let bytes = self.bytes(name)?;
        self.decode(name, &bytes)
    }

    fn bytes(&mut self, name: &str) -> Option<Vec<u8>> {
        if let Some(unsaved) = self.unsaved.get(name) {
            return Some(unsaved.bytes.clone());
        }
        if self.protected.contains(name) {
            return None;
        }
        optional(self.disk.read(name)).unwrap_or_else(|error| {
            log::warn!("cannot read {name}: {error}");
            self.leave_alone(name, FileProblem::Unreadable);
            None
        })
    }

    fn decode<T: DeserializeOwned>(&mut self, name: &str, bytes: &[u8]) -> Option<T> {
        // Some editors put a byte-order mark before the text that they save.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let contents = match serde_json::from_slice(bytes) {
            Ok(Header { version }) if version > newest_version(name) => {
                self.leave_alone(name, FileProblem::Newer);
                return None;
            }
            Ok(_) => serde_json::from_slice(bytes),
            Err(error) => Err(error),
        };
        contents.inspect_err(|error| self.set_aside(name, error)).ok()
    }

    fn leave_alone(&mut self, name: &str, problem: FileProblem) {
        self.protected.insert(name.to_owned());
        *self.problems.entry(problem).or_default() += 1;
    }

    /// Moves a damaged file to where a person can still get at it.
    fn set_aside(&mut self, name: &str, cause: &dyn std::fmt::Display) {
        log::warn!("{name} is damaged: {cause}");
        let earlier = self.disk.list(DAMAGED).map_or(0, |names| names.len());
        let aside = format!("{DAMAGED}/{earlier}-{}-{}", self.token, name.replace('/', "-"));
        match self.disk.create_folder(DAMAGED).and_then(|()| self.disk.rename(name, &aside)) {
            Ok(()) => *self.problems.entry(FileProblem::Damaged).or_default() += 1,
            Err(_) => self.leave_alone(name, FileProblem::Unreadable),
        }
    }

    /// Queues `contents`, a struct, for the next flush.
    pub fn write(&mut self, name: &str, contents: &impl Serialize) {
        if self.protected.contains(name) {
            return;
        }
        let bytes =
            serde_json::to_vec_pretty(&Versioned { version: newest_version(name), contents })
                .expect("saved formats are structs with string keys");
        let succeeds = self.unsaved.remove(name).and_then(|earlier| earlier.succeeds);
        self.unsaved.insert(name.to_owned(), Unsaved { bytes, succeeds });
        self.retry_now();
    }

    /// Puts on disk whatever is waiting. After a failure it tries again every few seconds.
    pub fn flush(&mut self, now_ms: i64) {
        if now_ms < self.retry_at_ms {
            return;
        }
        self.failure = None;
        for (name, unsaved) in std::mem::take(&mut self.unsaved) {
            if let Err(error) = self.replace(&name, &unsaved) {
                log::warn!("cannot save {name}: {error}");
                self.failure = Some(cause(&error));
                self.retry_at_ms = now_ms + RETRY_MS;
                self.unsaved.insert(name, unsaved);
            }
        }
    }

    fn replace(&mut self, name: &str, unsaved: &Unsaved) -> io::Result<()> {
        let folder = name.rsplit_once('/').map_or("", |(folder, _)| folder);
        let draft = format!("{}.tmp", self.token);
        self.disk.create_folder(folder)?;
        if let Some(original) = &unsaved.succeeds {
            original.rename_if_unchanged(self.disk.as_mut(), name)?;
        }
        let replaced = self
            .disk
            .write(&draft, &unsaved.bytes)
            .and_then(|()| self.disk.sync_file(&draft))
            .and_then(|()| self.disk.rename(&draft, name));
        if replaced.is_err() {
            // The first error is the one to report.
            self.disk.remove(&draft).ok();
        }
        replaced?;
        self.disk.sync_folder(folder)
    }

    pub fn retry_now(&mut self) {
        self.retry_at_ms = 0;
    }

    pub fn retry_in_ms(&self, now_ms: i64) -> Option<i64> {
        self.failure.map(|_| self.retry_at_ms - now_ms)
    }

    /// Why something is still unsaved: `full`, `locked` or `other`.
    pub fn failure(&self) -> Option<&str> {
        self.failure
    }

    /// What the player has yet to be told, and of how many files.
    pub fn problem(&self) -> Option<(FileProblem, usize)> {
        self.problems.first_key_value().map(|(&problem, &files)| (problem, files))
    }

    pub fn dismiss_problem(&mut self) {
        self.problems.pop_first();
    }
}

/// The format in which the file `name` is written. Every earlier one is read too.
fn newest_version(name: &str) -> u64 {
    if name.starts_with(games::GAMES) { 3 } else { 1 }
}

fn cause(error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "full",
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => "locked",
        _ => "other",
    }
}

/// Takes a missing file for an answer, not an error.
fn optional<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}
