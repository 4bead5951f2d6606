//! The end of a game: its moment, how it came about, and what to do next.

use baghchal_core::rules::{Game, Side, Value};

use super::finale::Finale;
use super::{Action, Play};
use crate::api::{Control, Haptic, Sound};
use crate::model::{Correspondent, Ladder, Opponent, Ratings};
use crate::runtime::{Env, Nav, Route, Session, Ui};
use crate::text::{level_name, level_picture, sentences, try_level};
use crate::widgets::close_game;

impl Play {
    /// Call this once, when the game has just ended.
    pub(super) fn mark_ending(&mut self, result: Value, cx: &mut Session) {
        self.suggest_level(cx);
        if self.state.options.matched.is_some() {
            let (rules, side) = (self.state.game.rules(), self.state.options.near());
            let rating =
                Ratings::load(&mut cx.store).current(rules, side, cx.env.now.unix_ms).value();
            self.remark = Some(sentences([
                self.remark.take(),
                Some(say!(cx, "rating-now", rating = rating)),
            ]));
        }
        self.finale = (!cx.env.is_text_only).then(|| Finale::new(Ladder::load(&mut cx.store)));
        match self.victor(result) {
            None => self.board.chime(Sound::Draw, None),
            Some(winner) if self.state.options.plays_here(winner) => {
                self.board.chime(Sound::Win, Some(Haptic::Success));
                self.board.celebrate(winner, &cx.env);
            }
            Some(_) => self.board.chime(Sound::Lose, None),
        }
    }

    /// To reach a level's goal is to win.
    pub(super) fn victor(&self, result: Value) -> Option<Side> {
        result.winner().or(self.state.goal_is_met().then(|| self.state.options.near()))
    }

    /// The result, as the player at `seat` is told of it, or as both are.
    pub(super) fn headline(&self, seat: Option<Side>, env: &Env) -> Option<String> {
        match self.state.result()?.winner() {
            Some(winner) if seat == Some(winner) => Some(say!(env, "result-you")),
            _ => self.state.describe_result(&env.words),
        }
    }

    /// What ended the game, and how long it took.
    pub(super) fn describe_ending(&self, env: &Env) -> Option<String> {
        let moves = self.state.game.moves().len().div_ceil(2);
        let length = (moves > 0).then(|| say!(env, "ending-length", count = moves));
        let has_won = self.state.result()?.winner() == Some(self.state.options.near());
        let missed = self.state.goal.filter(|_| has_won && !self.state.goal_is_met());
        let missed = missed.map(|_| say!(env, "level-goal-missed"));
        let last = if self.must_send() { Some(say!(env, "message-tell-ending")) } else { length };
        Some(sentences([self.remark.clone(), self.state.describe_ending(&env.words), last, missed]))
    }

    pub(super) fn next_steps(&self, seat: Option<Side>, ui: &Ui<Action>) -> Vec<Control> {
        if self.state.options.pairing().is_some() {
            let back = ui.control(Action::Tournament.at(seat), say!(ui, "tournament-return"));
            return vec![back.picture("sign-trophy").primary().key('n')];
        }
        let again =
            ui.control(Action::Rematch.at(seat), say!(ui, "rematch")).icon("rematch").key('n');
        match self.suggested_level {
            Some(level) => {
                let label = match self.state.beats_level() {
                    true => say!(ui, "next-opponent", name = level_name(level, ui.words())),
                    false => try_level(level, ui.words()),
                };
                let other =
                    ui.control(Action::NextLevel(level), label).picture(level_picture(level));
                vec![again, other.primary().key('l')]
            }
            None => vec![again.primary()],
        }
    }

    /// Finds the level to offer next: the one above after a win, the one below after two losses running.
    pub(super) fn suggest_level(&mut self, cx: &mut Session) {
        if let Opponent::Computer { plays, level } = self.state.options.opponent
            && self.state.is_over()
            && self.state.options.climbs()
        {
            self.suggested_level =
                Ladder::load(&mut cx.store).suggestion(self.state.game.rules(), !plays, level);
        }
    }

    pub(super) fn rematch(&self, other_level: Option<u8>, cx: &mut Session) -> Nav {
        if self.state.options.matched.is_some() {
            return Nav::Replace(close_game(
                *self.state.game.rules(),
                self.state.options.near(),
                cx,
            ));
        }
        let mut options = self.state.rematch();
        if let (Opponent::Computer { level, .. }, Some(other)) =
            (&mut options.opponent, other_level)
        {
            *level = other;
            cx.change_settings(|settings| settings.level = other);
        }
        if let Some(friend) = options.correspondent()
            && let Some((_, begun)) = Correspondent::games(friend.series, &mut cx.store)
                .find(|(round, _)| *round == friend.round)
        {
            return Nav::Replace(Route::SavedGame(begun.name));
        }
        Nav::Replace(Route::NewGame(Game::new(*self.state.game.rules()), options))
    }
}
