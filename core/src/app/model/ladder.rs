//! How the player has done against each level. It has a file of its own, so it outlives the games.

use serde::{Deserialize, Serialize};

use super::store::{Store, as_text};
use super::{Entry, Opponent, SavedGame};
use crate::engine::Level;
use crate::rules::{Rules, Side};

const FILE: &str = "ladder.json";

/// This is a saved format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ladder {
    /// In the order in which they ended.
    games: Vec<Finished>,
}

/// A finished game against the computer, from the usual start.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finished {
    #[serde(with = "as_text")]
    pub rules: Rules,
    /// The player's.
    pub side: Side,
    pub level: u8,
    pub result: GameResult,
    medal: Option<Medal>,
    /// With `plies`, it tells this game from others, whatever its file is called.
    seed: u32,
    plies: usize,
}

/// For the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameResult {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    Beaten,
    /// Beaten with no hint and no undo.
    Unaided,
}

impl Finished {
    fn of(game: &SavedGame) -> Option<Self> {
        let Opponent::Computer { plays, level } = game.options.opponent else { return None };
        let result = match game.result().filter(|_| !game.options.practice)?.winner() {
            _ if game.beats_level() => GameResult::Won,
            None => GameResult::Drawn,
            Some(winner) if winner == plays => GameResult::Lost,
            Some(_) => GameResult::Won,
        };
        // The first release did not note help, so its wins cannot be called unaided.
        let is_unaided = game.help.is_some_and(|help| help.hints == 0 && help.undos == 0);
        let medal =
            game.beats_level().then_some(if is_unaided { Medal::Unaided } else { Medal::Beaten });
        let (rules, seed, plies) = (game.rules, game.seed, game.plies());
        Some(Self { rules, side: !plays, level, result, medal, seed, plies })
    }
}

impl Ladder {
    /// Until it has a file, it is what the saved games come to.
    pub fn load(store: &mut Store) -> Self {
        store.read(FILE).unwrap_or_else(|| {
            let (mut ladder, entries) = (Self::default(), Vec::from_iter(Entry::all(store)));
            entries.iter().rev().for_each(|entry| ladder.add(&entry.game));
            ladder
        })
    }

    /// Notes how `game` ended, if it counts. To note it again changes nothing.
    pub fn record(store: &mut Store, game: &SavedGame) {
        if Finished::of(game).is_some() {
            let mut ladder = Self::load(store);
            ladder.add(game);
            store.write(FILE, &ladder);
        }
    }

    /// A game that is reopened by an undo and ends again counts once: by its first medal, or its last end.
    fn add(&mut self, game: &SavedGame) {
        let Some(new) = Finished::of(game) else { return };
        let was_undone = game.help.is_some_and(|help| help.undos > 0);
        let same_game = self.games.iter_mut().rfind(|old| {
            (old.rules, old.side, old.level, old.seed) == (new.rules, new.side, new.level, new.seed)
                && (was_undone || (old.plies, old.result) == (new.plies, new.result))
        });
        match same_game {
            Some(old) if old.medal < new.medal || old.medal.is_none() => *old = new,
            Some(_) => {}
            None => self.games.push(new),
        }
    }

    pub fn games(&self) -> &[Finished] {
        &self.games
    }

    fn played_as(&self, rules: &Rules, side: Side) -> impl DoubleEndedIterator<Item = &Finished> {
        self.games.iter().filter(move |game| (game.rules, game.side) == (*rules, side))
    }

    /// The best that the player has done against `level`.
    pub fn medal(&self, rules: &Rules, side: Side, level: u8) -> Option<Medal> {
        self.played_as(rules, side)
            .filter(|game| game.level == level)
            .filter_map(|game| game.medal)
            .max()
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
