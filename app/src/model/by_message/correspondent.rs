use std::collections::BTreeMap;

use baghchal_core::notation::{GameEnd, Message};
use baghchal_core::rules::{Side, Value};
use serde::{Deserialize, Serialize};

use crate::model::store::Store;
use crate::model::{Entry, GameOptions, Opponent, TableRules};

/// A friend at another device, and the series of games with them. This is a part of the saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Correspondent {
    /// What the player calls them, or else what they call themselves, or nothing. No link of the player's has it.
    pub name: String,
    pub plays: Side,
    pub series: u32,
    pub round: u16,
    /// The player's wins and the friend's, in the earlier games of the series.
    pub wins: [u16; 2],
    /// How the last of those ended, the latest first. Two are enough, because a rematch follows only a
    /// game in which the friend has been heard, and by then they have settled the one before the last.
    #[serde(default)]
    pub earlier: Vec<GameEnd>,
}

impl Correspondent {
    pub fn new(name: String, plays: Side, series: u32) -> Self {
        Self { name, plays, series, round: 0, wins: [0, 0], earlier: Vec::new() }
    }

    /// The sender of `message`.
    pub(super) fn of(message: &Message, name: String) -> Self {
        let (round, [theirs, ours]) = (message.round, message.wins);
        let friend = Self::new(name, message.sender, message.series);
        Self { round, wins: [ours, theirs], earlier: message.earlier.clone(), ..friend }
    }

    pub fn options(self) -> GameOptions {
        let table = TableRules::default();
        GameOptions { opponent: Opponent::Message(self), table, practice: false, matched: None }
    }

    /// The friend's side in any game of the series.
    pub(super) fn plays_in(&self, round: u16) -> Side {
        if round % 2 == self.round % 2 { self.plays } else { !self.plays }
    }

    /// Whose count in `wins` this result of `round` raises.
    fn winner_of(&self, round: u16, result: Value) -> Option<usize> {
        result.winner().map(|winner| usize::from(winner == self.plays_in(round)))
    }

    pub fn wins_after(&self, result: Option<Value>) -> [u16; 2] {
        let mut wins = self.wins;
        if let Some(seat) = result.and_then(|result| self.winner_of(self.round, result)) {
            wins[seat] = wins[seat].saturating_add(1);
        }
        wins
    }

    /// Both devices work out the same rematch, so it is one game whoever asks first.
    pub fn next(&self, end: GameEnd) -> Self {
        let (plays, round) = (!self.plays, self.round.wrapping_add(1));
        let earlier = [end].into_iter().chain(self.earlier.iter().copied());
        let earlier = earlier.take(Message::MAX_EARLIER.min(round.into())).collect();
        Self { plays, round, wins: self.wins_after(Some(end.result())), earlier, ..self.clone() }
    }

    /// `earlier`, each with its round.
    pub(super) fn earlier_ends(&self) -> Vec<(u16, GameEnd)> {
        (0..self.round).rev().zip(self.earlier.iter().copied()).collect()
    }

    /// Corrects the earlier games and the score to the `ends` that stand, by round.
    pub(super) fn revise(&mut self, ends: &BTreeMap<u16, GameEnd>) {
        for (index, (round, old)) in self.earlier_ends().into_iter().enumerate() {
            let new = ends.get(&round).copied().unwrap_or(old);
            for (end, change) in [(new, 1), (old, -1)] {
                if let Some(seat) = self.winner_of(round, end.result()) {
                    self.wins[seat] = self.wins[seat].saturating_add_signed(change);
                }
            }
            self.earlier[index] = new;
        }
    }

    /// The saved games of a series, whoever has them, the last played first, each with its round.
    pub fn games(series: u32, store: &mut Store) -> impl Iterator<Item = (u16, Entry)> {
        Entry::every(store).filter(|entry| !entry.game.is_untouched()).filter_map(move |entry| {
            let friend = entry.game.options.correspondent().filter(|it| it.series == series)?;
            Some((friend.round, entry))
        })
    }
}
