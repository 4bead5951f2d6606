//! The computer's part in a game: its moves, and the draws that it offers or is offered.

use baghchal_core::engine::{DrawAnswer, Level, is_stalled};

use super::Play;
use crate::model::{Decision, Offer, Opponent};
use crate::runtime::{Env, Job, JobResult, Pending, Session};
use crate::widgets::reply_pause_ms;

/// In a stalled game the computer thinks of a draw again after this many plies, so as not to nag.
const PLIES_BETWEEN_OFFERS: usize = 20;

pub(super) struct WeighingDraw {
    answer: Pending,
    /// The player offered it, and is owed an answer.
    was_offered: bool,
}

impl Play {
    /// When the computer's move, if it is ready, may be shown.
    pub(super) fn reply_due_ms(&self, env: &Env) -> i64 {
        self.changed_ms + reply_pause_ms(env)
    }

    pub(super) fn run_computer(&mut self, cx: &mut Session) {
        let Opponent::Computer { level, .. } = self.state.options.opponent else { return };
        if self.state.is_computers_turn() && self.thinking.is_none() {
            let (game, seed) = (self.state.game.clone(), self.state.seed.into());
            let matched =
                self.state.options.matched.map(|rating| Level::for_rating(rating, &game, seed));
            let level = matched.or(Level::new(level)).unwrap_or(Level::MAX);
            self.thinking = Some(cx.start_job(Job::ChooseMove { game, level, seed }));
        }
        if self.question.is_some()
            || self.board.is_moving()
            || cx.env.now.uptime_ms < self.reply_due_ms(&cx.env)
        {
            return;
        }
        if let Some(JobResult::Move(Some(mv))) = self.thinking.as_ref().and_then(Pending::take) {
            self.play(mv, cx);
        }
    }

    pub(super) fn weigh_draw(&mut self, was_offered: bool, cx: &mut Session) {
        let (game, computer) = (self.state.game.clone(), !self.state.options.near());
        let answer = cx.start_job(Job::AnswerDraw { game, computer });
        self.weighing_draw = Some(WeighingDraw { answer, was_offered });
    }

    pub(super) fn owes_answer(&self) -> bool {
        self.weighing_draw.as_ref().is_some_and(|weighing| weighing.was_offered)
    }

    pub(super) fn offer_draw_if_stalled(&mut self, cx: &mut Session) {
        let (state, plies) = (&self.state, self.state.game.moves().len());
        if state.options.is_computer(!state.turn())
            && self.weighing_draw.is_none()
            && state.offer.is_none()
            && self.draw_weighed_at.is_none_or(|then| plies.abs_diff(then) >= PLIES_BETWEEN_OFFERS)
            && is_stalled(&state.game)
            && !state.is_over()
        {
            self.weigh_draw(false, cx);
        }
    }

    pub(super) fn hear_answer_to_draw(&mut self, cx: &mut Session) {
        let Some(JobResult::DrawAnswer(answer)) =
            self.weighing_draw.as_ref().and_then(|weighing| weighing.answer.take())
        else {
            return;
        };
        let was_offered = self.owes_answer();
        self.weighing_draw = None;
        if is_stalled(&self.state.game) {
            self.draw_weighed_at = Some(self.state.game.moves().len());
        }
        let name = self.state.options.character(cx.words());
        let refusal = match answer {
            DrawAnswer::Accept if was_offered => return self.decide(Decision::AgreedDraw, cx),
            DrawAnswer::Accept => {
                return self.make_offer(Offer::Draw(!self.state.options.near()), cx);
            }
            _ if !was_offered => return,
            DrawAnswer::WinsIn { moves } => {
                say!(cx, "draw-declined-wins", name = name, count = moves)
            }
            DrawAnswer::PlaysOn { moves_left } => {
                say!(cx, "draw-declined-open", name = name, count = moves_left)
            }
        };
        self.answer(refusal, cx);
    }
}
