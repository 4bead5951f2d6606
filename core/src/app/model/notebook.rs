//! The variations that the player has tried in a game or a position.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::notation::Record;
use crate::rules::Move;

const FILE: &str = "variations.json";

/// This is a saved format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    /// For a game's rules, start and moves: each line that was tried, from the start to its end.
    games: BTreeMap<String, Vec<String>>,
}

pub(crate) struct Notebook {
    original: Record,
    /// None begins another.
    lines: Vec<Vec<Move>>,
    /// The original with those lines.
    record: Record,
}

impl Notebook {
    /// The most lines that are kept for one game.
    pub const MOST_LINES: usize = 200;

    /// `original`, with what was tried in it before.
    pub fn open(original: Record, store: &mut Store) -> Self {
        let mut notebook = Self { record: original.clone(), original, lines: Vec::new() };
        let mut saved: Saved = store.read(FILE).unwrap_or_default();
        let read = |text: &String| text.split(' ').map(|mv| mv.parse().ok()).collect();
        let lines = saved.games.remove(&notebook.key()).unwrap_or_default();
        notebook.lines = lines.iter().filter_map(read).collect();
        notebook.rebuild();
        notebook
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
        let shorter = self.lines.iter().position(|kept| line.starts_with(kept));
        let is_full = shorter.is_none() && self.lines.len() >= Self::MOST_LINES;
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
        line.split_last().is_some_and(|(last, before)| {
            !self.original.continuations(before).contains(last)
                && self.lines.iter().any(|kept| kept.starts_with(line))
        })
    }

    /// Forgets the variation that `line` is in, from where it leaves all others, and says how many moves
    /// come before that.
    pub fn forget(&mut self, line: &[Move], store: &mut Store) -> usize {
        let is_fork = |&length: &usize| {
            self.record.continuations(&line[..length]).len() > 1
                || !self.can_forget(&line[..length])
        };
        let fork = (0..line.len()).rev().find(is_fork).unwrap_or(0);
        self.lines.retain(|kept| !kept.starts_with(&line[..=fork]));
        self.save(store);
        fork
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
        let mut saved: Saved = store.read(FILE).unwrap_or_default();
        saved.games.insert(self.key(), self.lines.iter().map(|line| spaced(line)).collect());
        saved.games.retain(|_, lines| !lines.is_empty());
        store.write(FILE, &saved);
    }
}

fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
