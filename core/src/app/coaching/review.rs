//! A game, with the coach's judgement of each move.

use super::line::Line;
use super::retry::Retry;
use super::voice::sentences;
use super::{Replay, Step, Study, Voice};
use crate::app::board::{BoardInput, Marks, describe_last_move};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::pages::Setup;
use crate::app::ui::Ui;
use crate::app::work::Pending;
use crate::app::{Control, StripCell};
use crate::coach::{Judgement, Review, deciding_move};
use crate::notation::Record;
use crate::rules::Side;

pub(in crate::app) struct ReviewPage {
    record: Record,
    replay: Replay,
    review: Review,
    /// The next move's judgement, and the review as that leaves it.
    judging: Option<Pending<(Option<Judgement>, Review)>>,
    judgements: Vec<Judgement>,
    /// The ply of the deciding move, once every move is judged.
    decider: Option<usize>,
    /// The player has begun to look around, so the board is theirs to move.
    browsing: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Step(Step),
    NextMistake,
    Decider,
    Refutation,
    Better,
    Retry,
    PlayOn,
    Study,
    Share,
}

impl ReviewPage {
    pub fn new(record: Record, near: Side) -> Self {
        let (review, mut replay) =
            (Review::new(&record.game), Replay::of(record.game.clone(), near));
        replay.seek(0);
        let judgements = Vec::new();
        Self { record, replay, review, judging: None, judgements, decider: None, browsing: false }
    }

    fn is_done(&self) -> bool {
        self.judgements.len() == self.replay.moves.len()
    }

    fn judgement(&self, ply: usize) -> Option<&Judgement> {
        self.judgements.get(ply.checked_sub(1)?)
    }

    fn mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        (1..).zip(&self.judgements).filter(|(_, judgement)| judgement.mistake.is_some())
    }

    /// The ply of the mistake after the one on the board, or else of the first.
    fn next_mistake(&self) -> Option<usize> {
        let (now, plies) = (self.replay.ply(), self.mistakes().map(|(ply, _)| ply));
        plies.filter(|&ply| ply != now).min_by_key(|&ply| (ply < now, ply))
    }

    fn voice<'a>(&'a self, cx: &'a Context) -> Voice<'a> {
        Voice::new(cx, self.record.game.rules())
    }

    /// The move at `ply`, and the coach's word for it.
    fn headline(&self, ply: usize, cx: &Context) -> String {
        let id = match self.judgement(ply) {
            None if ply == 0 => {
                return say!(cx, if self.is_done() { "review-done" } else { "reviewing" });
            }
            None => "review-unjudged",
            Some(_) if self.decider == Some(ply) => "review-decider",
            Some(Judgement { mistake: Some(_), .. }) => "review-mistake",
            Some(_) => "review-fine",
        };
        say!(cx, id, number = self.replay.number(ply), mv = self.replay.moves[ply - 1])
    }

    /// What has been found so far.
    fn summary(&self, cx: &Context) -> String {
        let by = |side: Side| self.mistakes().filter(|(_, it)| it.side == side).count();
        let (by_prey, by_tigers) = (by(Side::Prey), by(Side::Tigers));
        let rules = self.record.game.rules();
        let counts = say!(cx, rules => "review-counts", first = by_prey, second = by_tigers);
        let story = match self.decider {
            Some(ply) => self.headline(ply, cx),
            None if by_prey + by_tigers == 0 => say!(cx, "review-flawless"),
            None => say!(cx, "review-no-decider"),
        };
        sentences([Some(counts), Some(story).filter(|_| self.is_done())])
    }

    fn note(&self, cx: &Context) -> String {
        let (voice, game) = (self.voice(cx), &self.replay.shown);
        match self.judgement(self.replay.ply()) {
            Some(judgement) if judgement.mistake.is_some() => voice.judgement(judgement),
            Some(judgement) => {
                sentences([Some(voice.judgement(judgement)), Some(voice.tally(game.position()))])
            }
            None => describe_last_move(cx, game).unwrap_or_else(|| self.summary(cx)),
        }
    }

    fn dress(&self, ply: usize, cell: &mut StripCell, cx: &Context) {
        let Some(judgement) = self.judgement(ply) else { return };
        cell.lead = Some(judgement.chances.edge_for(Side::Prey));
        cell.mistake = judgement.mistake.is_some();
        cell.label =
            format!("{} {}", self.headline(ply, cx), self.voice(cx).outlook(judgement.verdict));
        if cell.mistake {
            cell.text.push_str(if self.decider == Some(ply) { "??" } else { "?" });
        }
    }

    fn prompts(&self, ui: &Ui<Action>) -> Vec<Control> {
        let prompt =
            |action: Action, id: &str, key: char| ui.control(action, say!(ui, id)).key(key);
        let mistake = self.judgement(self.replay.ply()).and_then(|judgement| judgement.mistake);
        let prompts = match mistake {
            Some(mistake) => vec![
                mistake.reply.map(|_| prompt(Action::Refutation, "show-why", 'w')),
                Some(prompt(Action::Better, "review-better", 'i')),
                Some(prompt(Action::Retry, "retry", 't').primary()),
            ],
            None => vec![
                self.decider.map(|_| prompt(Action::Decider, "review-to-decider", 'k')),
                (self.replay.shown.outcome().is_none())
                    .then(|| prompt(Action::PlayOn, "play-from-here", 'p')),
            ],
        };
        prompts.into_iter().flatten().collect()
    }

    fn go(&mut self, step: Step, cx: &mut Context) {
        self.replay.step(step, cx);
        self.announce(cx);
    }

    fn announce(&self, cx: &mut Context) {
        let ply = self.replay.ply();
        cx.announce(self.headline(ply, cx));
        if ply <= self.judgements.len() {
            cx.announce(self.note(cx));
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        self.decider = deciding_move(&self.judgements, self.record.result).map(|index| index + 1);
        cx.announce(say!(cx, "review-done"));
        cx.announce(self.summary(cx));
        if let Some(ply) = self.decider.filter(|_| !self.browsing) {
            self.replay.seek(ply);
            cx.announce(self.note(cx));
        }
    }

    fn look_into_mistake(&self, action: Action, cx: &mut Context) {
        let Some(&judgement) = self.judgement(self.replay.ply()) else { return };
        let (before, near) = (self.replay.before(), self.replay.board.near);
        match (action, judgement.mistake) {
            (Action::Better, Some(mistake)) => cx.open(Line::better(before, &mistake, near)),
            (Action::Refutation, _) => cx.open(Line::refuting(before, &judgement, near)),
            _ => cx.open(Retry::new(before, judgement)),
        }
    }
}

impl Page for ReviewPage {
    type Action = Action;

    const NAME: &str = "review";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let ply = self.replay.ply();
        let mistake = self.judgement(ply).and_then(|judgement| judgement.mistake);
        let marks =
            Marks { arrows: mistake.iter().map(|it| it.better.mv).collect(), ..Marks::default() };
        let dress = |ply: usize, cell: &mut StripCell| self.dress(ply, cell, ui);
        let mut screen =
            self.replay.screen(self.headline(ply, ui), &marks, Action::Step, dress, ui);
        screen.note = Some(self.note(ui));
        screen.progress = (!self.is_done())
            .then(|| self.judgements.len() as f32 / self.replay.moves.len() as f32);
        screen.prompts = self.prompts(ui);
        let next = say!(ui, "review-next-mistake");
        let next = ui.control_if(self.next_mistake().is_some(), Action::NextMistake, next);
        screen.controls.push(next.icon("flag").key('m'));
        Sheet::board(say!(ui, "review"), screen).toolbar(vec![
            ui.control(Action::Study, say!(ui, "study")).icon("study").key('y'),
            ui.control(Action::Share, say!(ui, "share")).icon("share").key('s'),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.browsing = true;
        let game = &self.replay.shown;
        match action {
            Action::Step(step) => self.go(step, cx),
            Action::NextMistake => self.go(Step::To(self.next_mistake().unwrap_or(0)), cx),
            Action::Decider => self.go(Step::To(self.decider.unwrap_or(0)), cx),
            Action::Refutation | Action::Better | Action::Retry => {
                self.look_into_mistake(action, cx)
            }
            Action::PlayOn => Setup::go_on_from(game.clone(), game.position().turn(), cx),
            Action::Study => cx.open(Study::new(game.clone(), self.replay.board.near)),
            Action::Share => cx.share(say!(cx, "share-title"), self.record.to_string()),
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        if let Some(step) = Replay::step_for(&input) {
            self.act(Action::Step(step), cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.replay.board.advance(cx);
        if let Some((judgement, review)) = self.judging.as_ref().and_then(Pending::take) {
            (self.judging, self.review) = (None, review);
            self.judgements.extend(judgement);
            if self.judgements.len() == self.replay.ply() {
                self.announce(cx);
            }
            if self.is_done() {
                self.finish(cx);
            }
        }
        if self.judging.is_none() && !self.is_done() {
            // A copy, so that work which is cancelled spoils nothing.
            let mut review = self.review.clone();
            self.judging =
                Some(cx.start_work(|engine, cancel| (review.judge_next(engine, cancel), review)));
        }
    }

    fn hide(&mut self, _: &mut Context) {
        self.judging = None;
        self.replay.board.hide();
    }
}
