//! Games that follow one another by rematch. Each game carries the score so far, so a match needs no file.

use std::collections::HashSet;

use baghchal_core::rules::{Game, Value};

use super::{Entry, GameOptions, GameState, Opponent, SavedGame};
use crate::text::Words;

/// Of `entries`, the latest first, the finished games between friends that no rematch has followed.
pub(crate) fn open_matches(entries: &[Entry]) -> Vec<&Entry> {
    let mut seen = HashSet::new();
    let is_open = |entry: &&'_ Entry| {
        entry.game.options.friends().is_some_and(|friends| {
            seen.insert((friends.match_id, friends.names.clone())) && entry.game.awaits_rematch()
        })
    };
    entries.iter().filter(is_open).collect()
}

impl GameOptions {
    /// The options of the next game. Friends at one device swap sides and keep score.
    fn rematch(&self, result: Option<Value>) -> Self {
        let mut next = Self { practice: false, ..self.clone() };
        if let Opponent::Friend(friends) = &mut next.opponent {
            friends.wins = friends.wins_after(result);
            friends.first_plays = !friends.first_plays;
        }
        next
    }

    /// The score between friends, once a game with this result is counted.
    pub fn describe_score(&self, result: Option<Value>, words: &Words) -> Option<String> {
        let [wins, losses] =
            self.score(self.near(), result).filter(|_| self.pairing().is_none())?;
        let [first, second] = [self.near(), !self.near()].map(|side| self.name(side, words));
        Some(say!(
            words,
            "match-score",
            first = first,
            wins = wins,
            second = second,
            losses = losses
        ))
    }
}

impl GameState {
    /// The options of the game that follows this one.
    pub fn rematch(&self) -> GameOptions {
        match self.options.correspondent().zip(self.end()) {
            Some((friend, end)) => friend.next(end).options(),
            None => self.options.rematch(self.result()),
        }
    }
}

impl SavedGame {
    /// A tournament decides for itself what follows its games.
    pub fn awaits_rematch(&self) -> bool {
        self.result().is_some() && self.options.pairing().is_none()
    }
    pub fn describe_score(&self, words: &Words) -> Option<String> {
        self.options.describe_score(self.result(), words)
    }

    /// The rematch, for `Route::NewGame`.
    pub fn next_game(&self) -> (Game, GameOptions) {
        (Game::new(self.rules), self.options.rematch(self.result()))
    }
}
