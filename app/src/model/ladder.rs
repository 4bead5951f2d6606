//! How the player has done against each level and each friend. It has a file of its own, so it outlives the games.
//!
//! `ladder.json`, version 1, is what the climb and Results are drawn from. It follows the games: Home checks it against the latest, and
//! Your games against all of them. While it is absent it is worked out from them. `tests/saved/v2/ladder.json` is its fixture.
//!
//! | Field of each of `games` | Meaning |
//! |---|---|
//! | `rules`, `side`, `level` | The variant, the player's side and the computer's level |
//! | `result` | `"won"`, `"drawn"` or `"lost"`, for the player. A win with no medal missed its goal. |
//! | `medal` | `null`, `"beaten"`, or `"unaided"` for no help. A win in format 1, which notes neither, is `"beaten"`. |
//! | `seed`, `plies` | They identify the game, so that it counts once even if an undo reopens it |
//!
//! `meetings` has the games between people: see [`Meeting`].

use std::collections::{HashMap, HashSet};

use baghchal_core::engine::Level;
use baghchal_core::rules::{Rules, Side};
use serde::{Deserialize, Serialize};

use super::store::{OwnFile, PlayerId, Store};
use super::{Account, Entry, GameResult, Medal, Meeting, Opponent, SavedGame};

/// This is a saved format.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ladder {
    /// In the order in which they ended.
    games: Vec<Account>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) meetings: Vec<Meeting>,
}

impl OwnFile for Ladder {
    const NAME: &str = "ladder.json";
}

impl Ladder {
    /// A crash can come between the saving of the latest game and that of the ladder, which is mended here.
    pub fn load(store: &mut Store) -> Self {
        let latest = store.game_names().into_iter().next().and_then(|it| Entry::read(it, store));
        Self::record(store, latest.iter().map(|entry| &entry.game))
    }

    /// Brings the saved ladder into line with those of `games`, the latest first, that are the player's, and gives
    /// it. Until it has a file, it is what all of their saved games come to.
    pub fn record<'a>(
        store: &mut Store,
        games: impl DoubleEndedIterator<Item = &'a SavedGame>,
    ) -> Self {
        let saved: Option<Self> = store.read_own();
        let before = saved.clone().unwrap_or_default();
        let mut ladder = saved.unwrap_or_else(|| {
            let (mut ladder, entries) = (Self::default(), Vec::from_iter(Entry::all(store)));
            ladder.follow(entries.iter().rev().map(|entry| &entry.game), store.player);
            ladder
        });
        ladder.follow(games.rev(), store.player);
        if ladder != before {
            store.write_own(&ladder);
        }
        ladder
    }

    /// Records `game` for each player who has it.
    pub fn record_for_all(store: &mut Store, game: &SavedGame) {
        for &holder in &game.holders {
            store.as_player(holder, |store| Self::record(store, [game].into_iter()));
        }
    }

    fn follow<'a>(&mut self, games: impl Iterator<Item = &'a SavedGame>, player: PlayerId) {
        let known: HashSet<Account> = self.games.iter().copied().collect();
        let mut places: HashMap<_, _> = self.meetings.iter().map(|it| it.game).zip(0..).collect();
        for game in games.filter(|game| game.holders.contains(&player)) {
            if Account::of(game).is_none_or(|it| !known.contains(&it)) {
                self.note(game);
            }
            if let Some(meeting) = Meeting::of(game, player) {
                let place = *places.entry(meeting.game).or_insert(self.meetings.len());
                self.meetings.splice(place..self.meetings.len().min(place + 1), [meeting]);
            }
        }
    }

    /// Adds the results of `other`. Gives how many were new, and how many medals they won or bettered.
    pub(super) fn merge(&mut self, other: Self) -> (usize, usize) {
        let (before, medals) = (self.games.len() + self.meetings.len(), self.medals());
        let known: HashSet<Account> = self.games.iter().copied().collect();
        self.games.extend(other.games.into_iter().filter(|it| !known.contains(it)));
        let met: HashSet<_> = self.meetings.iter().map(|it| it.game).collect();
        self.meetings.extend(other.meetings.into_iter().filter(|it| !met.contains(&it.game)));
        let is_better = |(step, medal): &(_, Medal)| medals.get(step) < Some(medal);
        (
            self.games.len() + self.meetings.len() - before,
            self.medals().into_iter().filter(is_better).count(),
        )
    }

    fn medals(&self) -> HashMap<(Rules, Side, u8), Medal> {
        let mut won = Vec::from_iter(
            self.games.iter().filter_map(|it| Some(((it.rules, it.side, it.level), it.medal?))),
        );
        won.sort_by_key(|&(_, medal)| medal);
        won.into_iter().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.meetings.is_empty()
    }

    /// A game that an undo reopens stops counting until it ends again. A medal is never taken away.
    fn note(&mut self, game: &SavedGame) {
        let Opponent::Computer { plays, level } = game.options.opponent else { return };
        let (new, was_undone) = (Account::of(game), game.help.is_some_and(|help| help.undos > 0));
        if !game.options.climbs() || new.is_none() && !was_undone {
            return;
        }
        let same_game = self.games.iter().rposition(|old| {
            (old.seed, old.rules, old.side, old.level) == (game.seed, game.rules, !plays, level)
                && (was_undone
                    || new.is_some_and(|it| (it.plies, it.result) == (old.plies, old.result)))
        });
        let Some(index) = same_game else { return self.games.extend(new) };
        let medal = self.games[index].medal;
        if medal.is_none() || medal < new.and_then(|it| it.medal) {
            self.games.splice(index..=index, new);
        }
    }

    pub fn games(&self) -> &[Account] {
        &self.games
    }

    fn played_as(&self, rules: &Rules, side: Side) -> impl DoubleEndedIterator<Item = &Account> {
        self.games.iter().filter(move |game| (game.rules, game.side) == (*rules, side))
    }

    /// The best that the player has done against `level`.
    pub fn medal(&self, rules: &Rules, side: Side, level: u8) -> Option<Medal> {
        self.played_as(rules, side)
            .filter(|game| game.level == level)
            .filter_map(|game| game.medal)
            .max()
    }

    /// The best that the player has done against `level` with either side.
    pub fn best_medal(&self, rules: &Rules, level: u8) -> Option<Medal> {
        self.medal(rules, Side::Prey, level).max(self.medal(rules, Side::Tigers, level))
    }

    /// The level above the highest that either side has beaten, so that it never falls.
    pub fn next_level(&self, rules: &Rules) -> u8 {
        let beaten = (1..=Level::MAX.get()).rfind(|&level| self.best_medal(rules, level).is_some());
        beaten.map_or(1, |level| Level::MAX.get().min(level + 1))
    }

    /// How many levels have at least this medal.
    pub fn count(&self, rules: &Rules, side: Side, least: Medal) -> usize {
        (1..=Level::MAX.get())
            .filter(|&level| self.medal(rules, side, level) >= Some(least))
            .count()
    }

    /// The level to offer a player who has just played `level`: the one above after beating it, and
    /// the one below after two losses running.
    pub fn suggestion(&self, rules: &Rules, side: Side, level: u8) -> Option<u8> {
        let latest = self.played_as(rules, side).rev().take_while(|game| game.level == level);
        let other = match latest.take(2).collect::<Vec<_>>()[..] {
            [last, ..] if last.medal.is_some() => level.saturating_add(1),
            [last, before] if [last.result, before.result] == [GameResult::Lost; 2] => {
                level.saturating_sub(1)
            }
            _ => return None,
        };
        Level::new(other).map(Level::get)
    }
}
