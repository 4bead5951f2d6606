//! The guard: it marks prey in danger, and holds back a move whose cost a beginner can be shown.

use baghchal_core::coach::{Danger, Loss, guard, in_danger};
use baghchal_core::rules::{Move, Points, Side};

use super::{Action, Play};
use crate::api::{Control, Haptic};
use crate::board::{Act, Marks};
use crate::runtime::{Env, Session, Ui};
use crate::text::{Voice, list_points};

/// A move that is held back, and why.
pub(super) struct Warning {
    pub mv: Move,
    danger: Danger,
}

impl Play {
    fn is_guarded(&self, env: &Env) -> bool {
        // A warning is help, and would keep a game for the rating from counting.
        let options = &self.state.options;
        env.settings.guard
            && options.matched.is_none()
            && options.allows_help()
            && self.state.is_persons_turn()
    }

    /// Plays the player's move, unless the guard has something to show first. It speaks once a turn
    /// at most, and never against a hint.
    pub(super) fn play_guarded(&mut self, mv: Move, cx: &mut Session) {
        let may_warn = self.is_guarded(&cx.env) && !self.was_warned && !self.help.advises(mv);
        let (game, is_bound) = (&self.state.game, self.state.options.table.touch_move);
        let touched = mv.from().filter(|_| is_bound);
        let Some(danger) =
            may_warn.then(|| guard(game, mv, touched, self.state.warnings)).flatten()
        else {
            return self.play(mv, cx);
        };
        if is_bound {
            self.board.enforce_touch_move(touched);
        }
        self.board.hold_back(mv);
        let acts =
            Act::line(game.rules(), *game.position(), [mv].into_iter().chain(danger.line.clone()));
        // One who looked away at first sees a short line again.
        self.board.rehearse(acts.repeat(if acts.len() <= 2 { 2 } else { 1 }), &cx.env);
        (self.warning, self.was_warned, self.state.touched) =
            (Some(Warning { mv, danger }), true, touched);
        self.state.warnings += 1;
        self.count_help(cx);
        cx.effects.vibrate(Haptic::Light);
        let spoken =
            self.describe_warning(&Voice::new(cx.words(), self.state.game.rules()), &cx.env);
        spoken.into_iter().flatten().for_each(|sentence| cx.effects.announce(sentence));
    }

    /// Whether there was a warning to drop.
    pub(super) fn drop_warning(&mut self) -> bool {
        self.warning.take().map(|_| self.board.put_back()).is_some()
    }

    /// The question, and the danger.
    pub(super) fn describe_warning(&self, voice: &Voice, env: &Env) -> Option<[String; 2]> {
        let (Warning { mv, danger }, rules) = (self.warning.as_ref()?, self.state.game.rules());
        let why = match (self.state.turn(), danger.line.len()) {
            (Side::Tigers, _) => say!(env, rules => "guard-trap"),
            (Side::Prey, 1) if !danger.pieces.is_empty() => {
                voice.about("reply-shown-capture", danger.pieces, Side::Prey, 0)
            }
            (Side::Prey, _) => say!(env, rules => "cost-piece"),
        };
        let is_last = self.state.turn() == Side::Prey && danger.loss == Loss::Game;
        let why = if is_last { format!("{why} {}", say!(env, "guard-last-capture")) } else { why };
        let question = if voice.names_points {
            say!(env, "guard-question", mv = mv)
        } else {
            say!(env, "guard-look")
        };
        Some([question, why])
    }

    pub(super) fn warning_answers(&self, ui: &Ui<Action>) -> Option<Vec<Control>> {
        let play = ui
            .control(Action::PlayAnyway(self.warning.as_ref()?.mv), say!(ui, "guard-play-anyway"));
        let again = ui.control(Action::Dismiss, say!(ui, "guard-think-again"));
        Some(vec![again.icon("undo").primary().key('t'), play.icon("onward").key('p')])
    }

    fn endangered(&self, env: &Env) -> Points {
        let game = &self.state.game;
        let shown = self.is_guarded(env) && !self.board.is_mid_chain();
        if shown { in_danger(game.rules(), game.position()) } else { Points::EMPTY }
    }

    /// What the marks tell those who see them.
    pub(super) fn announce_danger(&self, cx: &mut Session) {
        let prey = self.endangered(&cx.env);
        if !prey.is_empty() {
            cx.effects.announce(say!(cx, "guard-danger", points = list_points(prey)));
        }
    }

    pub(super) fn guard_marks(&self, env: &Env) -> Marks {
        let marks = self.warning.as_ref().map_or_else(
            || self.hint_marks(),
            |Warning { mv, danger }| {
                let reply = danger.line[0];
                let mut ghosts = vec![(self.state.turn(), mv.to())];
                ghosts.extend(reply.from().map(|_| (!self.state.turn(), reply.to())));
                Marks {
                    tried: mv.from().map(|_| *mv),
                    replies: vec![reply],
                    at_stake: danger.pieces,
                    ghosts,
                    ..Marks::default()
                }
            },
        );
        Marks { threatened: self.endangered(env), ..marks }
    }
}
