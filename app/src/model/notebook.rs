//! The variations that the player has tried in a game or a position.

use std::collections::BTreeMap;

use baghchal_core::notation::Record;
use baghchal_core::rules::Move;
use serde::{Deserialize, Serialize};

use super::store::{OwnFile, Store};
use super::{KeptStudy, Studies};

/// This is a saved format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Notebooks {
    /// For a game's rules, start and moves: each line that was tried, from the start to its end.
    games: BTreeMap<String, Vec<String>>,
}

pub(crate) struct Notebook {
    original: Record,
    /// None begins another.
    lines: Vec<Vec<Move>>,
    /// The original with those lines.
    record: Record,
    /// The id of the kept study that it is. That has its lines in its own record.
    study: Option<u32>,
}

impl OwnFile for Notebooks {
    const NAME: &str = "variations.json";
}

impl Notebooks {
    /// Adds the lines of `other`, and gives how many were new.
    pub fn merge(&mut self, other: Self) -> usize {
        let mut added = 0;
        for (key, lines) in other.games {
            let kept = self.games.entry(key).or_default();
            for line in lines {
                if !kept.iter().any(|it| begins_with(it, &line)) {
                    kept.push(line);
                    added += 1;
                }
            }
        }
        added
    }
}

impl Notebook {
    /// The most lines that are kept for one game.
    pub const MAX_LINES: usize = 200;

    /// `original`, with what was tried in it before.
    pub fn open(original: Record, store: &mut Store) -> Self {
        let mut notebook =
            Self { record: original.clone(), original, lines: Vec::new(), study: None };
        let (saved, key): (Notebooks, _) = (store.read_own().unwrap_or_default(), notebook.key());
        let own = saved.games.iter().rev().filter(|(other, _)| notebook.owns(&key, other));
        let mut texts: Vec<&String> = Vec::new();
        for text in own.flat_map(|(_, lines)| lines) {
            if !texts.iter().any(|kept| begins_with(kept, text)) {
                texts.push(text);
            }
        }
        let read = |text: &String| text.split(' ').map(|mv| mv.parse().ok()).collect();
        notebook.lines = texts.into_iter().filter_map(read).collect();
        notebook.rebuild();
        notebook
    }

    /// The kept study with this id if there still is one, and otherwise as [`Self::open`].
    pub fn of(study: Option<u32>, original: Record, store: &mut Store) -> Self {
        match study.and_then(|id| Studies::load(store).get(id)) {
            Some(KeptStudy { record, .. }) => Self { original, lines: Vec::new(), record, study },
            None => Self::open(original, store),
        }
    }

    /// Makes a `change` to the kept study as it is saved now, since another run may have added to it. Says whether that
    /// worked.
    fn change_study(
        &mut self,
        line: &[Move],
        store: &mut Store,
        change: impl FnOnce(&mut Record) -> bool,
    ) -> bool {
        let Some(mut study) = self.study.and_then(|id| Studies::load(store).get(id)) else {
            return false;
        };
        study.line = line.to_vec();
        let is_saved = change(&mut study.record) && Studies::put(&study, store);
        if is_saved {
            self.record = study.record;
        }
        is_saved
    }

    /// The most lines that it keeps.
    pub fn capacity(&self) -> usize {
        if self.study.is_some() { Record::MAX_VARIATIONS } else { Self::MAX_LINES }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Keeps `line`, which is all the moves from the start, and says whether there was room for it.
    pub fn keep(&mut self, line: &[Move], store: &mut Store) -> bool {
        let Some((last, before)) = line.split_last() else { return true };
        if self.record.continuations(before).contains(last) {
            return true;
        }
        if self.study.is_some() {
            return self.change_study(line, store, |record| record.add_line(line).is_ok());
        }
        let shorter = self.lines.iter().position(|kept| line.starts_with(kept));
        let is_full = shorter.is_none() && self.lines.len() >= Self::MAX_LINES;
        if is_full || self.record.clone().add_line(line).is_err() {
            return false;
        }
        match shorter {
            Some(index) => self.lines[index] = line.to_vec(),
            None => self.lines.push(line.to_vec()),
        }
        self.save(store);
        true
    }

    /// Whether the last move of `line` is the player's own addition.
    pub fn can_forget(&self, line: &[Move]) -> bool {
        if self.study.is_some() {
            return self.record.has_line(line) && !self.record.game.moves().starts_with(line);
        }
        line.split_last().is_some_and(|(last, before)| {
            !self.original.continuations(before).contains(last)
                && self.lines.iter().any(|kept| kept.starts_with(line))
        })
    }

    /// The one variation that `line` is in, to its end, and how many of its moves others share.
    pub fn variation_of(&self, line: &[Move], ahead: &[Move]) -> (Vec<Move>, usize) {
        let (mut line, mut ahead) = (line.to_vec(), ahead.iter());
        while let known @ [first, ..] = &self.record.continuations(&line)[..] {
            line.push(*ahead.next().filter(|mv| known.contains(mv)).unwrap_or(first));
        }
        let is_fork = |&length: &usize| {
            self.record.continuations(&line[..length]).len() > 1
                || !self.can_forget(&line[..length])
        };
        let fork = (0..line.len()).rev().find(is_fork).unwrap_or(0);
        (line, fork)
    }

    /// Forgets every line that begins with `branch`.
    pub fn forget(&mut self, branch: &[Move], store: &mut Store) {
        if self.study.is_some() {
            self.change_study(branch, store, |record| {
                record.remove_line(branch);
                true
            });
            return;
        }
        self.lines.retain(|kept| !kept.starts_with(branch));
        let (mut saved, key): (Notebooks, _) = (store.read_own().unwrap_or_default(), self.key());
        for (_, lines) in saved.games.iter_mut().filter(|(other, _)| self.owns(&key, other)) {
            lines.retain(|line| !begins_with(line, &spaced(branch)));
        }
        store.write_own(&saved);
        self.save(store);
    }

    /// Whether the lines under `other` are this game's, whose key is `key`. They may have been tried
    /// while it was still going on.
    fn owns(&self, key: &str, other: &str) -> bool {
        let moves_length = spaced(self.original.game.moves()).len();
        other == key || other.len() + moves_length > key.len() && begins_with(key, other)
    }

    fn key(&self) -> String {
        let (game, rules) = (&self.original.game, self.original.game.rules());
        let key =
            format!("{rules} {} {}", game.positions()[0].to_text(rules), spaced(game.moves()));
        key.trim_end().to_owned()
    }

    fn rebuild(&mut self) {
        self.record = self.original.clone();
        self.lines.retain(|line| self.record.add_line(line).is_ok());
    }

    fn save(&mut self, store: &mut Store) {
        self.rebuild();
        let mut saved: Notebooks = store.read_own().unwrap_or_default();
        saved.games.insert(self.key(), self.lines.iter().map(|line| spaced(line)).collect());
        saved.games.retain(|_, lines| !lines.is_empty());
        store.write_own(&saved);
    }
}

/// Whether the words of `start` are the first of those of `text`.
fn begins_with(text: &str, start: &str) -> bool {
    text.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

pub(super) fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
