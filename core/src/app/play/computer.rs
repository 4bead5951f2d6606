//! The computer's part in a game: its moves, and its answer to an offer of a draw.

use super::{Decision, Opponent, Play};
use crate::app::context::Context;
use crate::engine::{Level, Limits};

/// The least time between a move and the reply, so that each can be followed.
const PAUSE_MS: i64 = 550;
/// The same, when the first has to be spoken.
const SPOKEN_PAUSE_MS: i64 = 2000;

impl Play {
    /// When the computer's move, if it is ready, may be shown.
    pub(super) fn reply_due_ms(&self, cx: &Context) -> i64 {
        self.changed_ms + if cx.system.screen_reader { SPOKEN_PAUSE_MS } else { PAUSE_MS }
    }

    pub(super) fn run_computer(&mut self, cx: &mut Context) {
        let Opponent::Computer { level, .. } = self.contest.terms.opponent else { return };
        if self.contest.is_computers_turn() && self.thinking.is_none() {
            let (game, seed) = (self.contest.game.clone(), self.contest.seed.into());
            let level = Level::new(level).unwrap_or(Level::MAX);
            self.thinking = Some(cx.start_work(move |engine, cancel| {
                engine.choose(&game, level, seed, &Limits::default(), cancel)
            }));
        }
        if self.question.is_some()
            || self.board.is_moving()
            || cx.now.uptime_ms < self.reply_due_ms(cx)
        {
            return;
        }
        if let Some(Some(mv)) = self.thinking.as_ref().and_then(|thinking| thinking.take()) {
            self.play(mv, cx);
        }
    }

    /// It agrees once all prey are placed, if it can prove that it has no win.
    pub(super) fn offer_computer_a_draw(&mut self, cx: &mut Context) {
        let (game, computer) = (self.contest.game.clone(), !self.contest.terms.near());
        self.weighing_draw = Some(cx.start_work(move |engine, cancel| {
            game.position().in_hand() == 0
                && (engine.prove(&game, &Limits::default(), cancel))
                    .is_some_and(|value| value.winner() != Some(computer))
        }));
    }

    pub(super) fn hear_answer_to_draw(&mut self, cx: &mut Context) {
        match self.weighing_draw.as_ref().and_then(|weighing| weighing.take()) {
            Some(true) => self.decide(Decision::AgreedDraw, cx),
            Some(false) => {
                self.draw_declined = true;
                cx.announce(say!(cx, "draw-declined"));
            }
            None => {}
        }
    }
}
