//! A level, as the screens offer it.

use baghchal_core::engine::{Goal, Level};
use baghchal_core::rules::{Game, Rules, Side};

use crate::model::{GameOptions, Ladder, Medal, Opponent, Ratings, TableRules};
use crate::runtime::{Env, Nav, Route, Session, Stop};
use crate::text::{Words, describe_goal, describe_level, level_picture, sentences};

/// To beat this level is rewarded with the game's second look.
pub(crate) const GIFT_LEVEL: u8 = 3;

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

    /// It has no clock and no touch-move, since the player has not been shown those choices.
    pub fn start(self, cx: &mut Session) -> Nav {
        let Self { rules, side, level } = self;
        cx.change_settings(|it| (it.rules, it.side, it.level) = (rules, side, level));
        let options =
            GameOptions { table: TableRules::default(), ..cx.env.settings.against_computer(side) };
        Nav::FromHome(Route::NewGame(Game::new(rules), options))
    }
}

/// A new game as `side`, against the computer at the player's own rating.
pub(crate) fn close_game(rules: Rules, side: Side, cx: &mut Session) -> Route {
    let own = Ratings::load(&mut cx.store).current(&rules, side, cx.env.now.unix_ms);
    let rating = own.matched_opponent(&rules);
    let opponent =
        Opponent::Computer { plays: !side, level: Level::nearest(rating, &rules, !side).get() };
    let options = GameOptions {
        opponent,
        table: TableRules::default(),
        practice: false,
        matched: Some(rating),
    };
    Route::NewGame(Game::new(rules), options)
}

/// The climb of one rule set, from level 1. A medal counts whichever side won it.
pub(crate) fn stops(ladder: &Ladder, rules: &Rules) -> Vec<Stop> {
    let stop = |level: u8| {
        let (medal, gift) =
            (ladder.best_medal(rules, level), (level == GIFT_LEVEL).then_some("sign-gift"));
        let (badge, is_next) =
            (medal.map(Medal::picture).or(gift), level == ladder.next_level(rules));
        Stop { face: level_picture(level), badge, landed: 1.0, is_next }
    };
    (1..=Level::MAX.get()).map(stop).collect()
}

/// The least time between a move and the computer's reply, so that each can be followed, or spoken.
pub(crate) fn reply_pause_ms(env: &Env) -> i64 {
    if env.system.screen_reader { 2000 } else { 550 }
}
