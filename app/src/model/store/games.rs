//! One file a game, named so that the latest sorts last.
//!
//! A run of the app writes only to names that it made up itself. To go on with an older game it
//! renames the file first, and if another run has changed or taken that file meanwhile, it leaves
//! that one be and the game forks. So two runs need no lock, and never undo each other's moves.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Display;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Disk, Store, optional};

pub(super) const GAMES: &str = "games";

/// Where a game is kept.
#[derive(Default)]
pub(crate) enum GameFile {
    /// Nowhere yet.
    #[default]
    New,
    /// In a file that another run may hold too.
    Read(Original),
    /// In a file that this run named.
    Own(String),
}

impl GameFile {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::New => None,
            Self::Read(Original { name, .. }) | Self::Own(name) => Some(name),
        }
    }
}

/// A file as it was when we read it.
pub(crate) struct Original {
    pub(super) name: String,
    bytes: Vec<u8>,
}

impl Original {
    pub(super) fn rename_if_unchanged(&self, disk: &mut dyn Disk, to: &str) -> io::Result<()> {
        let unchanged = optional(disk.read(&self.name))?.is_some_and(|bytes| bytes == self.bytes);
        if unchanged
            && optional(disk.rename(&self.name, to))?.is_some()
            && disk.read(to)? != self.bytes
        {
            // The other run saved between our look and our rename.
            disk.rename(to, &to.replace(".json", "-other.json"))?;
        }
        Ok(())
    }
}

impl Store {
    /// The saved games, the last played first.
    pub fn game_names(&mut self) -> Vec<String> {
        let mut names = self.names_in(GAMES);
        let succeeded: Vec<&String> =
            self.unsaved.values().filter_map(|file| Some(&file.succeeds.as_ref()?.name)).collect();
        names.retain(|name| !succeeded.contains(&name));
        names.sort_by_cached_key(|name| Reverse(stamp(name)));
        names
    }

    /// Reads a game, which counts as damaged if `check` refuses it.
    pub fn read_game<Saved: DeserializeOwned, T, E: Display>(
        &mut self,
        name: &str,
        check: impl FnOnce(Saved) -> Result<T, E>,
    ) -> Option<(T, GameFile)> {
        let (game, bytes) = self.read_checked(name, check)?;
        let name = name.to_owned();
        let own = self.unsaved.contains_key(&name);
        Some((
            game,
            if own { GameFile::Own(name) } else { GameFile::Read(Original { name, bytes }) },
        ))
    }

    pub fn write_game(&mut self, file: &mut GameFile, game: &impl Serialize, unix_ms: i64) {
        let (name, original) = match std::mem::take(file) {
            GameFile::Own(name) => (name, None),
            GameFile::New => (self.new_name(unix_ms), None),
            GameFile::Read(original) => (self.new_name(unix_ms), Some(original)),
        };
        self.write(&name, game);
        if let (Some(unsaved), Some(original)) = (self.unsaved.get_mut(&name), original) {
            unsaved.succeeds = Some(original);
        }
        *file = GameFile::Own(name);
    }

    /// Later than every other, even if the calendar has been set back.
    fn new_name(&mut self, unix_ms: i64) -> String {
        let after = self.game_names().first().map_or(0, |latest| stamp(latest).saturating_add(1));
        format!("{GAMES}/{:015}-{}.json", unix_ms.max(after), self.token)
    }

    /// A name for a game from elsewhere: the one that it `had` there if that is safe, with a number if it is `taken`.
    pub fn name_for_restored(had: &str, taken: &mut HashSet<String>) -> String {
        let stem =
            had.strip_prefix(GAMES).and_then(|it| it.strip_prefix('/')?.strip_suffix(".json"));
        let is_safe = |stem: &&str| {
            stem.len() <= 60
                && stem.starts_with(|c: char| c.is_ascii_digit())
                && stem.chars().all(|c| matches!(c, '0'..='9' | 'a'..='z' | '-'))
        };
        let stem = stem.filter(is_safe).unwrap_or("0");
        let numbered = (taken.len()..).map(|number| format!("{GAMES}/{stem}-{number}.json"));
        let mut names = [format!("{GAMES}/{stem}.json")].into_iter().chain(numbered);
        names.find(|name| taken.insert(name.clone())).expect("there is always another number")
    }
}

/// When a game's file was named; 0 for one that a person has renamed.
fn stamp(name: &str) -> i64 {
    name.split(['/', '-']).nth(1).and_then(|digits| digits.parse().ok()).unwrap_or(0)
}
