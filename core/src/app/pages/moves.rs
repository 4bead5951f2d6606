use super::setup::{Setup, tidy};
use crate::app::Panel;
use crate::app::board::{BoardInput, Marks, describe_ending, describe_last_move};
use crate::app::coaching::{Replay, ReviewPage, Step};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::ui::Ui;
use crate::notation::Record;
use crate::rules::Side;

/// A game's moves, to step through.
pub(in crate::app) struct Moves {
    record: Record,
    replay: Replay,
    may_review: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Step(Step),
    Review,
    PlayOn,
    Share,
}

impl Moves {
    pub fn new(record: Record, near: Side, may_review: bool) -> Self {
        Self { replay: Replay::of(record.game.clone(), near), record, may_review }
    }

    fn panel(&self, side: Side, cx: &Context) -> Panel {
        let game = &self.replay.shown;
        let mut name =
            tidy(if side == Side::Prey { &self.record.prey } else { &self.record.tigers });
        if name.is_empty() {
            name = say!(cx, game.rules() => "side-name", side = side);
        }
        self.replay.board.panel(side, name, game, cx)
    }
}

impl Page for Moves {
    type Action = Action;

    const NAME: &str = "moves";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let (replay, game) = (&self.replay, &self.replay.shown);
        let count = replay.number(replay.moves.len());
        let status = match replay.ply() {
            0 => say!(ui, "moves-start"),
            ply => say!(ui, "moves-status", number = replay.number(ply), count = count),
        };
        let mut screen = replay.screen(status, &Marks::default(), Action::Step, |_, _| {}, ui);
        screen.note = describe_ending(ui, game).or_else(|| describe_last_move(ui, game));
        screen.far = Some(self.panel(!replay.board.near, ui));
        screen.near = Some(self.panel(replay.board.near, ui));
        let may_review = self.may_review && !replay.moves.is_empty();
        let review = ui.control_if(may_review, Action::Review, say!(ui, "review"));
        screen.controls.push(review.icon("review").primary().key('g'));
        let play_on =
            ui.control_if(game.outcome().is_none(), Action::PlayOn, say!(ui, "play-from-here"));
        Sheet::board(say!(ui, "moves"), screen).toolbar(vec![
            play_on.icon("play").key('p'),
            ui.control(Action::Share, say!(ui, "share")).icon("share").key('s'),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let game = &self.replay.shown;
        match action {
            Action::Step(step) => self.replay.step(step, cx),
            Action::Review => cx.open(ReviewPage::new(self.record.clone(), self.replay.board.near)),
            Action::PlayOn => Setup::go_on_from(game.clone(), game.position().turn(), cx),
            Action::Share => cx.share(say!(cx, "share-title"), self.record.to_string()),
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        if let Some(step) = Replay::step_for(&input) {
            self.replay.step(step, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.replay.board.advance(cx);
    }

    fn hide(&mut self, _: &mut Context) {
        self.replay.board.hide();
    }
}
