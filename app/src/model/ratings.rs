//! The games that count towards the player's ratings. They have a file of their own, so they outlive the saved games.
//!
//! `ratings.json`, version 1, has the `games` in the order in which they ended. While it is absent it is worked out
//! from the saved games. A rating is never saved: it follows from these.
//!
//! | Field of each of `games` | Meaning |
//! |---|---|
//! | `rules`, `side`, `result` | The game, the player's side, and who won |
//! | `opponent` | The computer's rating |
//! | `unix_ms` | When it ended |
//! | `seed`, `plies` | They identify the game |

use std::collections::HashSet;

use baghchal_core::coach::Rating;
use baghchal_core::engine::Level;
use baghchal_core::rules::{Rules, Side, Value};
use serde::{Deserialize, Serialize};

use super::store::{OwnFile, Store};
use super::{Entry, HelpUsed, Opponent, SavedGame};

const WEEK_MS: i64 = 7 * 24 * 60 * 60 * 1000;

/// This is a saved format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ratings {
    games: Vec<RatedGame>,
}

#[derive(Serialize, Deserialize)]
struct RatedGame {
    rules: Rules,
    side: Side,
    result: Value,
    opponent: u16,
    unix_ms: i64,
    seed: u32,
    plies: usize,
}

impl OwnFile for Ratings {
    const NAME: &str = "ratings.json";
}

impl RatedGame {
    /// The levels were rated under the usual rules, and for plain wins.
    fn of(game: &SavedGame) -> Option<Self> {
        let Opponent::Computer { plays, level } = game.options.opponent else { return None };
        let SavedGame { rules, seed, saved_unix_ms: unix_ms, .. } = *game;
        let is_fair = game.help == Some(HelpUsed::default()) && !game.options.practice;
        (is_fair && game.goal.is_none() && rules == Rules::new(rules.kind())).then_some(())?;
        let opponent = game.options.matched.unwrap_or(Level::new(level)?.rating(&rules, plays));
        let (result, plies) = (game.result()?, game.plies());
        Some(Self { rules, side: !plays, result, opponent, unix_ms, seed, plies })
    }

    fn identity(&self) -> (Rules, Side, u32, usize) {
        (self.rules, self.side, self.seed, self.plies)
    }
}

impl Ratings {
    /// A crash can come between the saving of the latest game and that of this file, which is mended here.
    pub fn load(store: &mut Store) -> Self {
        let saved: Option<Self> = store.read_own();
        let mut names = store.game_names();
        names.truncate(if saved.is_some() { 1 } else { usize::MAX });
        let player = store.player;
        let entries = names.into_iter().rev().filter_map(|name| Entry::read(name, store));
        let own = entries.filter(|entry| entry.game.holders.contains(&player));
        let games = own.filter_map(|entry| RatedGame::of(&entry.game)).collect();
        let mut ratings = saved.unwrap_or_default();
        ratings.merge(Self { games }, store);
        ratings
    }

    /// Counts `game`, if it is a rated one. A result stands though an undo reopens the game.
    pub fn record(game: &SavedGame, store: &mut Store) {
        if let Some(game) = RatedGame::of(game) {
            Self::load(store).merge(Self { games: vec![game] }, store);
        }
    }

    /// Adds and saves the games of `other`, and gives how many were new.
    pub(super) fn merge(&mut self, mut other: Self, store: &mut Store) -> usize {
        let mut known = HashSet::<_>::from_iter(self.games.iter().map(RatedGame::identity));
        other.games.retain(|game| known.insert(game.identity()));
        let added = other.games.len();
        if added > 0 {
            self.games.extend(other.games);
            self.games.sort_by_key(|game| game.unix_ms);
            store.write_own(self);
        }
        added
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The rating of `side` before its first game and after each. The last has rested until `unix_ms`.
    pub fn history(&self, rules: &Rules, side: Side, unix_ms: i64) -> Vec<Rating> {
        let (mut history, mut rating, mut last_ms) = (Vec::new(), Rating::new(rules, side), None);
        let mut weeks_until = |ms: i64| {
            let rested = last_ms.replace(ms).map_or(0, |last| ms.saturating_sub(last) / WEEK_MS);
            u32::try_from(rested).unwrap_or_default()
        };
        for game in self.games.iter().filter(|game| (game.rules, game.side) == (*rules, side)) {
            history.push(rating);
            rating = rating.after_rest(weeks_until(game.unix_ms)).after(game.opponent, game.result);
        }
        history.push(rating.after_rest(weeks_until(unix_ms)));
        history
    }

    pub fn current(&self, rules: &Rules, side: Side, unix_ms: i64) -> Rating {
        self.history(rules, side, unix_ms).pop().expect("a history has its start")
    }
}
