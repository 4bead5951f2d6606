//! What a game against the computer came to. Every screen that tells of a result starts from here.

use baghchal_core::rules::{Rules, Side};
use serde::{Deserialize, Serialize};

use super::{Opponent, SavedGame};
use crate::text::Words;

/// A finished game against the computer, from the usual start. This is a part of a saved format.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Account {
    pub rules: Rules,
    /// The player's.
    pub side: Side,
    pub level: u8,
    pub result: GameResult,
    pub(super) medal: Option<Medal>,
    /// With `plies`, it tells this game from others, whatever its file is called.
    pub(super) seed: u32,
    pub(super) plies: usize,
}

/// For the player. To reach a level's goal is to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameResult {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    Beaten,
    /// Beaten with no help from the coach and no undo.
    Unaided,
}

impl Medal {
    pub fn picture(self) -> &'static str {
        match self {
            Self::Beaten => "medal-silver",
            Self::Unaided => "medal-gold",
        }
    }
}

impl Account {
    pub fn of(game: &SavedGame) -> Option<Self> {
        let Opponent::Computer { plays, level } = game.options.opponent else { return None };
        let result = match game.result().filter(|_| game.options.climbs())?.winner() {
            _ if game.beats_level() => GameResult::Won,
            None => GameResult::Drawn,
            Some(winner) if winner == plays => GameResult::Lost,
            Some(_) => GameResult::Won,
        };
        // Format 1 does not note help, so its wins cannot be called unaided.
        let is_unaided = game.help.is_some_and(|help| help.hints == 0 && help.undos == 0);
        let medal =
            game.beats_level().then_some(if is_unaided { Medal::Unaided } else { Medal::Beaten });
        let (rules, seed, plies) = (game.rules, game.seed, game.plies());
        Some(Self { rules, side: !plays, level, result, medal, seed, plies })
    }

    /// Whether the game was won, and the level still not beaten.
    pub fn missed_goal(&self) -> bool {
        self.result == GameResult::Won && self.medal.is_none()
    }
}

impl SavedGame {
    /// How it ended, in a few words.
    pub fn describe_result(&self, words: &Words) -> Option<String> {
        let plain = self.options.describe_result(self.result()?, words);
        Some(match Account::of(self) {
            _ if self.goal_met => say!(words, "result-goal"),
            Some(account) if account.missed_goal() => say!(words, "result-goal-missed"),
            _ => plain,
        })
    }
}
