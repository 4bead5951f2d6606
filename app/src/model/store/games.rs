//! One file a game, named so that the latest sorts last.
//!
//! A run of the app writes only to names that it made up itself. To go on with an older game it
//! renames the file first, and if another run has changed or taken that file meanwhile, it leaves
//! that one be and the game forks. So two runs need no lock, and never undo each other's moves.

use std::cmp::Reverse;
use std::fmt::Display;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Disk, FileProblem, Store, optional};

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
    name: String,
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
        let listed = optional(self.disk.list(GAMES)).unwrap_or_else(|error| {
            log::warn!("cannot list the games: {error}");
            if !self.protected.contains(GAMES) {
                self.leave_alone(GAMES, FileProblem::Unreadable);
            }
            None
        });
        let succeeded: Vec<&String> =
            self.unsaved.values().filter_map(|file| Some(&file.succeeds.as_ref()?.name)).collect();
        let mut names: Vec<String> = (listed.into_iter().flatten())
            .filter(|file| file.ends_with(".json") && !file.starts_with('.'))
            .map(|file| format!("{GAMES}/{file}"))
            .chain(self.unsaved.keys().filter(|name| name.starts_with(GAMES)).cloned())
            .filter(|name| !succeeded.contains(&name))
            .collect();
        names.sort_unstable();
        names.sort_by_cached_key(|name| Reverse(stamp(name)));
        names.dedup();
        names
    }

    /// Reads a game, which counts as damaged if `check` refuses it.
    pub fn read_game<Saved: DeserializeOwned, T, E: Display>(
        &mut self,
        name: &str,
        check: impl FnOnce(Saved) -> Result<T, E>,
    ) -> Option<(T, GameFile)> {
        let bytes = self.bytes(name)?;
        let saved = self.decode(name, &bytes)?;
        let game = check(saved).inspect_err(|error| self.set_aside(name, error)).ok()?;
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

    /// Deletes a game, and says whether it is gone. If not, moves that were yet to be saved still will be.
    pub fn delete_game(&mut self, name: &str) -> bool {
        let original = self.unsaved.get(name).and_then(|unsaved| unsaved.succeeds.as_ref());
        let removed = (original.map(|original| original.name.as_str()).into_iter().chain([name]))
            .try_for_each(|name| optional(self.disk.remove(name)).map(drop));
        match &removed {
            Ok(()) => drop(self.unsaved.remove(name)),
            Err(error) => log::warn!("cannot delete {name}: {error}"),
        }
        removed.is_ok()
    }
}

/// When a game's file was named; 0 for one that a person has renamed.
fn stamp(name: &str) -> i64 {
    name.split(['/', '-']).nth(1).and_then(|digits| digits.parse().ok()).unwrap_or(0)
}
