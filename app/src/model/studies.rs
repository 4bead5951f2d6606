//! The positions and games that the player has named and kept.
//!
//! `studies.json`, version 1, has the `studies`, the latest last. Each has an `id`, its `record` with its name,
//! variations and notes, and the `line` at which it opens.

use baghchal_core::notation::Record;
use baghchal_core::rules::Move;
use serde::{Deserialize, Serialize};

use super::notebook::spaced;
use super::store::{OwnFile, Store};

/// This is a saved format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Studies {
    studies: Vec<SavedStudy>,
}

#[derive(Serialize, Deserialize)]
struct SavedStudy {
    id: u32,
    record: String,
    line: String,
}

pub(crate) struct KeptStudy {
    pub id: u32,
    pub record: Record,
    /// One that the record has.
    pub line: Vec<Move>,
}

impl OwnFile for Studies {
    const NAME: &str = "studies.json";
}

impl SavedStudy {
    fn read(&self) -> Option<KeptStudy> {
        let record: Record = self.record.parse().ok()?;
        let mut line = Vec::from_iter(self.line.split(' ').map_while(|mv| mv.parse().ok()));
        while !record.has_line(&line) {
            line.pop();
        }
        Some(KeptStudy { id: self.id, record, line })
    }
}

impl Studies {
    pub fn load(store: &mut Store) -> Self {
        store.read_own().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.studies.is_empty()
    }

    /// The latest first.
    pub fn all(&self) -> impl Iterator<Item = KeptStudy> {
        self.studies.iter().rev().filter_map(SavedStudy::read)
    }

    pub fn get(&self, id: u32) -> Option<KeptStudy> {
        self.studies.iter().find(|study| study.id == id)?.read()
    }

    /// Saves `study` in place of any with its id, unless it is too long to be shared and read again. Says whether it did.
    pub fn put(KeptStudy { id, record, line }: &KeptStudy, store: &mut Store) -> bool {
        let fits = record.to_shared_text().len() <= Record::MAX_BYTES;
        if fits {
            let mut all = Self::load(store);
            all.studies.retain(|study| study.id != *id);
            all.studies.push(SavedStudy {
                id: *id,
                record: record.to_string(),
                line: spaced(line),
            });
            store.write_own(&all);
        }
        fits
    }

    pub fn delete(id: u32, store: &mut Store) {
        let mut all = Self::load(store);
        all.studies.retain(|study| study.id != id);
        store.write_own(&all);
    }

    /// Adds and saves the studies of `other` that differ from all here, and gives how many they were.
    pub(super) fn merge(&mut self, other: Self, store: &mut Store) -> usize {
        let before = self.studies.len();
        for mut study in other.studies {
            if self.studies.iter().all(|own| own.record != study.record) {
                while self.studies.iter().any(|own| own.id == study.id) {
                    study.id = study.id.wrapping_add(1);
                }
                self.studies.push(study);
            }
        }
        if self.studies.len() > before {
            store.write_own(self);
        }
        self.studies.len() - before
    }
}
