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
mod own;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{self, ErrorKind};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use disk::Disk;
pub(crate) use disk::Folder;
pub(crate) use games::GameFile;
pub(crate) use own::{OwnFile, PlayerId};

const DAMAGED: &str = "damaged";
const RETRY_MS: i64 = 3000;
/// The most drafts that a crash can leave behind.
const BATCH: usize = 500;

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
    /// Whose own files are read and written.
    pub player: PlayerId,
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
            player: PlayerId::FIRST,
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

    /// The same, with its bytes. It counts as damaged if `check` refuses it.
    pub fn read_checked<Saved: DeserializeOwned, T, E: Display>(
        &mut self,
        name: &str,
        check: impl FnOnce(Saved) -> Result<T, E>,
    ) -> Option<(T, Vec<u8>)> {
        let bytes = self.bytes(name)?;
        let saved = self.decode(name, &bytes)?;
        Some((check(saved).inspect_err(|error| self.set_aside(name, error)).ok()?, bytes))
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
    fn set_aside(&mut self, name: &str, cause: &dyn Display) {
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
        let waiting = Vec::from_iter(std::mem::take(&mut self.unsaved));
        let folders = waiting.chunk_by(|one, next| folder_of(&one.0) == folder_of(&next.0));
        let outcomes: Vec<_> =
            folders.flat_map(|it| it.chunks(BATCH)).flat_map(|it| self.replace(it)).collect();
        for ((name, unsaved), outcome) in waiting.into_iter().zip(outcomes) {
            if let Err(error) = outcome {
                log::warn!("cannot save {name}: {error}");
                self.failure = Some(cause(&error));
                self.retry_at_ms = now_ms + RETRY_MS;
                self.unsaved.insert(name, unsaved);
            }
        }
    }

    /// Replaces files of one folder. Each step is taken for all of them before the next, which is some three
    /// times as quick for the thousands that a backup brings.
    fn replace(&mut self, files: &[(String, Unsaved)]) -> Vec<io::Result<()>> {
        let (disk, folder) = (self.disk.as_mut(), folder_of(&files[0].0));
        let drafts =
            Vec::from_iter((0..files.len()).map(|index| format!("{}-{index}.tmp", self.token)));
        let write = |((name, unsaved), draft): (&(String, Unsaved), &String)| {
            disk.create_folder(folder)?;
            unsaved
                .succeeds
                .iter()
                .try_for_each(|original| original.rename_if_unchanged(disk, name))?;
            disk.write(draft, &unsaved.bytes)
        };
        let mut outcomes: Vec<io::Result<()>> = files.iter().zip(&drafts).map(write).collect();
        for (outcome, draft) in outcomes.iter_mut().zip(&drafts).filter(|(it, _)| it.is_ok()) {
            *outcome = disk.sync_file(draft);
        }
        for ((outcome, draft), (name, _)) in outcomes.iter_mut().zip(&drafts).zip(files) {
            if outcome.is_ok() {
                *outcome = disk.rename(draft, name);
            }
            if outcome.is_err() {
                // The first error is the one to report.
                disk.remove(draft).ok();
            }
        }
        // If this fails, the retry of that one file syncs the folder for all.
        if let Some(last) = outcomes.iter_mut().rfind(|outcome| outcome.is_ok()) {
            *last = disk.sync_folder(folder);
        }
        outcomes
    }

    /// The saved files in `folder`, in order, each with the folder before it.
    pub fn names_in(&mut self, folder: &str) -> Vec<String> {
        let listed = optional(self.disk.list(folder)).unwrap_or_else(|error| {
            log::warn!("cannot list {folder}: {error}");
            if !self.protected.contains(folder) {
                self.leave_alone(folder, FileProblem::Unreadable);
            }
            None
        });
        let mut names: Vec<String> = (listed.into_iter().flatten())
            .filter(|file| file.ends_with(".json") && !file.starts_with('.'))
            .map(|file| format!("{folder}/{file}"))
            .chain(self.unsaved.keys().filter(|name| folder_of(name) == folder).cloned())
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Deletes a file, and says whether it is gone. If not, changes that were yet to be saved still will be.
    pub fn delete(&mut self, name: &str) -> bool {
        let original = self.unsaved.get(name).and_then(|unsaved| unsaved.succeeds.as_ref());
        let removed = (original.map(|original| original.name.as_str()).into_iter().chain([name]))
            .try_for_each(|name| optional(self.disk.remove(name)).map(drop));
        match &removed {
            Ok(()) => drop(self.unsaved.remove(name)),
            Err(error) => log::warn!("cannot delete {name}: {error}"),
        }
        removed.is_ok()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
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

fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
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
