//! The people who play on this device.
//!
//! `players.json`, version 1, has the `players`, each with an `id`, a `name` and a `face`, and the `current` one. Without it
//! there is one player, the first. A player is reset or removed by one write, which moves their id to `erasing`; their
//! files go afterwards, at the next launch if need be.

use serde::{Deserialize, Serialize};

use super::notebook::Notebooks;
use super::store::{PlayerId, Store};
use super::{Entry, Ladder, Opponent, Progress, Ratings, Settings, Studies, Training};
use crate::text::{FACES, Words, isolate};

const FILE: &str = "players.json";

/// This is a part of a saved format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub id: PlayerId,
    /// Empty until one is given. The player is then called by their animal.
    pub name: String,
    pub face: String,
}

/// This is a saved format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    /// Never empty.
    pub players: Vec<Player>,
    pub current: PlayerId,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    erasing: Vec<PlayerId>,
}

impl Player {
    /// The name of its picture, and the id of its animal's name. A later release may have faces that this one lacks.
    pub fn picture(&self) -> &'static str {
        FACES.into_iter().find(|face| *face == self.face).unwrap_or(FACES[0])
    }

    pub fn shown_name(&self, words: &Words) -> String {
        Some(isolate(&self.name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| say!(words, self.picture()))
    }
}

impl Roster {
    pub const MAX_PLAYERS: usize = 64;

    /// If its file is lost, it has everyone whose own files are there.
    pub fn load(store: &mut Store) -> Self {
        let saved = store.read(FILE).filter(|it: &Self| !it.players.is_empty());
        let mut roster = saved.unwrap_or_else(|| {
            let player = |(id, face): (PlayerId, &str)| Player {
                id,
                name: String::new(),
                face: face.into(),
            };
            let players =
                store.owners().into_iter().zip(FACES.into_iter().cycle()).map(player).collect();
            Self { players, current: PlayerId::FIRST, erasing: Vec::new() }
        });
        roster.mend();
        roster
    }

    fn mend(&mut self) {
        self.erasing.retain(|id| self.players.iter().all(|it| it.id != *id));
        self.current = self.get(self.current).unwrap_or(&self.players[0]).id;
    }

    /// Changes the file as it is now, since another run may have added to it, and returns the result.
    pub fn update(store: &mut Store, change: impl FnOnce(&mut Self)) -> Self {
        let before = Self::load(store);
        let mut after = before.clone();
        change(&mut after);
        after.mend();
        if after != before {
            store.write(FILE, &after);
        }
        after
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn current(&self) -> &Player {
        self.get(self.current).expect("the current player is one of the players")
    }

    pub fn has_several(&self) -> bool {
        self.players.len() > 1
    }

    /// Makes `id` the current player, if there still is such a one.
    pub fn choose(&mut self, id: PlayerId) {
        self.current = self.get(id).map_or(self.current, |player| player.id);
    }

    /// `wanted`, or the next id after it that no files here can have.
    pub fn free_id(&self, wanted: u32) -> PlayerId {
        let mut ids = (0..).map(|step| PlayerId(wanted.wrapping_add(step)));
        let is_free = |id: &PlayerId| {
            *id != PlayerId::FIRST && self.get(*id).is_none() && !self.erasing.contains(id)
        };
        ids.find(is_free).expect("there are far more ids than players")
    }

    /// Adds `player`, or replaces the one with that id.
    pub fn put(&mut self, player: Player) {
        match self.players.iter_mut().find(|it| it.id == player.id) {
            Some(old) => *old = player,
            None => self.players.push(player),
        }
    }

    /// Leaves the player their name and face, and nothing else, under the id `fresh`.
    pub fn reset(&mut self, id: PlayerId, fresh: PlayerId) {
        self.players.iter_mut().filter(|it| it.id == id).for_each(|it| it.id = fresh);
        self.current = if self.current == id { fresh } else { self.current };
        self.erasing.push(id);
    }

    pub fn remove(&mut self, id: PlayerId) {
        if self.has_several() {
            self.players.retain(|player| player.id != id);
            self.erasing.push(id);
        }
    }

    /// Deletes what belonged to those who were reset or removed, once it is on disk that they were.
    pub fn finish_erasing(&self, store: &mut Store, now_ms: i64) {
        for &id in &self.erasing {
            store.flush(now_ms);
            // A roster that could not be read was not written either.
            if store.has_unsaved() || !Self::load(store).erasing.contains(&id) {
                return;
            }
            let is_gone = store.as_player(id, erase);
            store.flush(now_ms);
            if is_gone && !store.has_unsaved() {
                Self::update(store, |roster| roster.erasing.retain(|it| *it != id));
            }
        }
    }

    /// Gives the player's seat in each of their games this name.
    pub fn rename_in_games(id: PlayerId, name: &str, store: &mut Store) {
        for Entry { name: file, mut game } in Vec::from_iter(Entry::every(store)) {
            if let Opponent::Friend(friends) = &mut game.options.opponent
                && let Some(seat) = friends.players.iter().position(|&it| it == Some(id))
                && friends.names[seat] != name
            {
                friends.names[seat] = name.to_owned();
                store.write(&file, &game);
            }
        }
    }
}

/// Says whether all of the store's player's files are gone.
fn erase(store: &mut Store) -> bool {
    let mut deleted = vec![
        store.delete_own::<Settings>(),
        store.delete_own::<Progress>(),
        store.delete_own::<Ladder>(),
        store.delete_own::<Training>(),
        store.delete_own::<Notebooks>(),
        store.delete_own::<Ratings>(),
        store.delete_own::<Studies>(),
    ];
    deleted.extend(Vec::from_iter(Entry::held(store)).iter().map(|entry| entry.give_up(store)));
    !deleted.contains(&false)
}
