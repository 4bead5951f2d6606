//! The files that each player has one of. The first player's lie where a release without players kept them, so
//! gaining a second player moves nothing.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;

const PLAYERS: &str = "players";

/// Drawn at random, so that two devices' players stay apart in a backup. This is a part of the saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub u32);

impl PlayerId {
    /// Whoever used the app before it had players. Every device has its own.
    pub const FIRST: Self = Self(0);
}

/// The contents of such a file.
pub(crate) trait OwnFile: Serialize + DeserializeOwned {
    const NAME: &str;
}

impl Store {
    fn own_name<T: OwnFile>(&self) -> String {
        match self.player {
            PlayerId::FIRST => T::NAME.to_owned(),
            PlayerId(id) => format!("{PLAYERS}/{id}-{}", T::NAME),
        }
    }

    pub fn read_own<T: OwnFile>(&mut self) -> Option<T> {
        self.read(&self.own_name::<T>())
    }

    pub fn write_own<T: OwnFile>(&mut self, contents: &T) {
        self.write(&self.own_name::<T>(), contents);
    }

    pub fn delete_own<T: OwnFile>(&mut self) -> bool {
        self.delete(&self.own_name::<T>())
    }

    /// Does `work` on another player's files.
    pub fn as_player<T>(&mut self, player: PlayerId, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.player, player);
        let outcome = work(self);
        self.player = before;
        outcome
    }

    /// The first player, and every other who has a file.
    pub fn owners(&mut self) -> Vec<PlayerId> {
        let owner = |name: String| name.split(['/', '-']).nth(1)?.parse().ok().map(PlayerId);
        let mut owners = vec![PlayerId::FIRST];
        owners.extend(self.names_in(PLAYERS).into_iter().filter_map(owner));
        owners.dedup();
        owners
    }
}
