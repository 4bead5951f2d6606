//! A move and the best play after it, played out on the board.

use super::voice::sentences;
use super::{Replay, Step, Study, Voice};
use crate::app::board::{BoardInput, Marks, describe_ending, describe_last_move};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::ui::Ui;
use crate::app::work::Pending;
use crate::coach::{Idea, Judgement, Mistake, play_out};
use crate::engine::Verdict;
use crate::rules::{Game, Move, Side};

/// Long enough to follow a move and read a line about it.
const PACE_MS: i64 = 1600;
const FIRST_MOVE_MS: i64 = 500;

pub(super) struct Line {
    /// The id of its title.
    title: &'static str,
    /// The moves that it must begin with.
    opening: Vec<Move>,
    /// What the first of them leads to.
    verdict: Verdict,
    replay: Replay,
    working: Option<Pending<Vec<Idea>>>,
    ideas: Vec<Idea>,
    /// When the next move plays itself, until the player takes over.
    next_ms: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Step(Step),
    Study,
    Done,
}

impl Line {
    /// How the mistake that was made at the end of `before` is punished.
    pub fn refuting(before: Game, judgement: &Judgement, near: Side) -> Self {
        let reply = judgement.mistake.and_then(|mistake| mistake.reply);
        let opening = [judgement.played].into_iter().chain(reply).map(|idea| idea.mv).collect();
        Self::new("line-refutation", Replay::beyond(before, near), opening, judgement.verdict)
    }

    /// What the better move would have led to.
    pub fn better(before: Game, mistake: &Mistake, near: Side) -> Self {
        Self::new(
            "line-better",
            Replay::beyond(before, near),
            vec![mistake.better.mv],
            mistake.missed,
        )
    }

    fn new(title: &'static str, replay: Replay, opening: Vec<Move>, verdict: Verdict) -> Self {
        Self { title, opening, verdict, replay, working: None, ideas: Vec::new(), next_ms: None }
    }

    fn moves_left(&self) -> usize {
        self.replay.moves.len() - self.replay.ply()
    }

    /// What the move on the board does, and at either end of the line what it all comes to.
    fn note(&self, cx: &Context) -> String {
        let game = &self.replay.shown;
        let voice = Voice::new(cx, game.rules());
        let Some(&idea) = self.ideas.iter().rev().nth(self.moves_left()) else {
            return say!(cx, "line-intro", mv = self.opening[0]);
        };
        // Its distance was counted from the first move.
        let verdict = (self.verdict.proved())
            .map_or(self.verdict, |value| Verdict::Proved { value, plies: None });
        let outlook =
            || say!(cx, "line-end", mv = self.opening[0], outlook = voice.outlook(verdict));
        let end = describe_ending(cx, game).or_else(|| (self.moves_left() == 0).then(outlook));
        sentences([voice.idea(idea), Some(voice.tally(game.position())), end])
    }

    fn go(&mut self, step: Step, cx: &mut Context) {
        self.replay.step(step, cx);
        cx.announce(self.note(cx));
    }

    fn fetch(&mut self, cx: &mut Context) {
        let working = self.working.get_or_insert_with(|| {
            let (game, opening) = (self.replay.shown.clone(), self.opening.clone());
            cx.start_work(move |engine, cancel| play_out(game, &opening, engine, cancel))
        });
        let Some(ideas) = working.take() else { return };
        self.replay.moves.extend(ideas.iter().map(|idea| idea.mv));
        self.ideas = ideas;
        // Each move would cut short the words about the one before.
        if cx.system.screen_reader {
            self.go(Step::Next, cx);
        } else {
            self.next_ms = Some(cx.now.uptime_ms + FIRST_MOVE_MS);
        }
    }
}

impl Page for Line {
    type Action = Action;

    const NAME: &str = "line";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let status = describe_last_move(ui, &self.replay.shown)
            .filter(|_| self.moves_left() < self.ideas.len())
            .unwrap_or_else(|| say!(ui, "line-before", mv = self.opening[0]));
        let mut screen = self.replay.screen(status, &Marks::default(), Action::Step, |_, _| {}, ui);
        screen.note = Some(self.note(ui));
        screen.prompts.push(ui.control(Action::Done, say!(ui, "done")).key('o'));
        if let Some(next_ms) = self.next_ms {
            ui.wake_in(next_ms - ui.now.uptime_ms);
        }
        Sheet::board(say!(ui, self.title, mv = self.opening[0]), screen)
            .toolbar(vec![ui.control(Action::Study, say!(ui, "study")).icon("study").key('y')])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.next_ms = None;
        match action {
            Action::Step(step) => self.go(step, cx),
            Action::Study => cx.open(Study::new(self.replay.shown.clone(), self.replay.board.near)),
            Action::Done => cx.close(),
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        if let Some(step) = Replay::step_for(&input) {
            self.act(Action::Step(step), cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.ideas.is_empty() {
            self.fetch(cx);
        }
        if self.next_ms.is_some_and(|next_ms| next_ms <= cx.now.uptime_ms) {
            self.go(Step::Next, cx);
            self.next_ms = (self.moves_left() > 0).then_some(cx.now.uptime_ms + PACE_MS);
        }
        self.replay.board.advance(cx);
    }

    fn hide(&mut self, _: &mut Context) {
        (self.working, self.next_ms) = (None, None);
        self.replay.board.hide();
    }
}
