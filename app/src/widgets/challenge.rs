//! A level, as the screens offer it.

use baghchal_core::engine::{Goal, Level};
use baghchal_core::rules::{Game, Rules, Side};

use crate::model::{GameOptions, Medal, TableRules};
use crate::runtime::{Nav, Route, Session};
use crate::text::{Words, describe_goal, describe_level, level_picture, sentences};

/// A game against the computer that one press starts.
#[derive(Clone, Copy)]
pub(crate) struct Challenge {
    pub rules: Rules,
    /// The player's.
    pub side: Side,
    pub level: u8,
}

impl Challenge {
    /// A newcomer's first game. They win most often with the side that only has to see a jump.
    pub fn first(rules: Rules) -> Self {
        Self { rules, side: Side::Tigers, level: 1 }
    }

    /// How the level plays, and any goal that it sets.
    pub fn describe(&self, words: &Words) -> String {
        let goal = Level::new(self.level).and_then(|level| Goal::of(&self.rules, self.side, level));
        sentences([
            Some(describe_level(self.level, words)),
            goal.map(|goal| describe_goal(words, &self.rules, goal)),
        ])
    }

    /// The name of the picture of the level's face, wearing `medal`.
    pub fn picture(&self, medal: Option<Medal>) -> String {
        level_picture(self.level)
            + match medal {
                None => "",
                Some(Medal::Beaten) => "+medal-beaten",
                Some(Medal::Unaided) => "+medal-unaided",
            }
    }

    /// It has no clock and no touch-move, since the player has not been shown those choices.
    pub fn start(self, cx: &mut Session) -> Nav {
        let Self { rules, side, level } = self;
        cx.change_settings(|it| (it.rules, it.side, it.level) = (rules, side, level));
        let options =
            GameOptions { table: TableRules::default(), ..cx.env.settings.against_computer(side) };
        Nav::FromHome(Route::NewGame(Game::new(rules), options))
    }
}
