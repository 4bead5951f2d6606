//! Another try at the position in which a mistake was made.

use super::line::Line;
use super::{Study, Voice};
use crate::app::board::{Access, BoardInput, BoardWidget, Marks, describe_task};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::pages::Setup;
use crate::app::ui::Ui;
use crate::app::work::Pending;
use crate::app::{Control, Haptic, Sound};
use crate::coach::Judgement;
use crate::rules::Game;

pub(super) struct Retry {
    before: Game,
    mistake: Judgement,
    /// `before`, with the player's try once they have made it.
    game: Game,
    board: BoardWidget,
    judging: Option<Pending<Option<Judgement>>>,
    judged: Option<Judgement>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Again,
    Refutation,
    PlayOn,
    Study,
}

impl Retry {
    pub fn new(before: Game, mistake: Judgement) -> Self {
        let (game, board) = (before.clone(), BoardWidget::new(mistake.side));
        Self { before, mistake, game, board, judging: None, judged: None }
    }

    fn has_tried(&self) -> bool {
        self.game.moves().len() > self.before.moves().len()
    }

    fn access(&self) -> Access {
        if self.has_tried() { Access::Closed } else { Access::Open }
    }

    /// The status and the note.
    fn words(&self, cx: &Context) -> (String, String) {
        let voice = Voice::new(cx, self.game.rules());
        match self.judged {
            Some(judged) => {
                let id = if judged.mistake.is_some() { "retry-wrong" } else { "retry-right" };
                (say!(cx, id, mv = judged.played.mv), voice.consequence(&judged))
            }
            None if self.has_tried() => (say!(cx, "checking"), voice.tally(self.game.position())),
            None => {
                let task = describe_task(cx, &self.game);
                let status = say!(cx, "retry-task", mv = self.mistake.played.mv, task = task);
                (status, voice.tally(self.game.position()))
            }
        }
    }

    fn announce(&self, cx: &mut Context) {
        let (status, note) = self.words(cx);
        cx.announce(status);
        cx.announce(note);
    }

    fn prompts(&self, ui: &Ui<Action>) -> Vec<Control> {
        let again = || ui.control(Action::Again, say!(ui, "retry-again")).key('t');
        let play_on = || {
            let goes_on = self.game.outcome().is_none();
            ui.control_if(goes_on, Action::PlayOn, say!(ui, "play-from-here")).key('p')
        };
        match self.judged.map(|judged| judged.mistake) {
            None if self.has_tried() => Vec::new(),
            None => vec![play_on()],
            Some(None) => vec![again(), play_on().primary()],
            Some(Some(mistake)) => {
                let why = say!(ui, "show-why");
                let why = ui.control_if(mistake.reply.is_some(), Action::Refutation, why);
                vec![why.key('w'), again().primary()]
            }
        }
    }

    fn judge(&mut self, cx: &mut Context) {
        let Some(&mv) = self.game.moves().last() else { return };
        let judging = self.judging.get_or_insert_with(|| {
            let (mistake, before) = (self.mistake, self.before.clone());
            cx.start_work(move |engine, cancel| mistake.retry(&before, mv, engine, cancel))
        });
        let Some(Some(judged)) = judging.take() else { return };
        self.judged = Some(judged);
        match judged.mistake {
            Some(_) => self.board.chime(Sound::Refuse, Some(Haptic::Refuse)),
            None => self.board.chime(Sound::Win, Some(Haptic::Success)),
        }
        self.announce(cx);
    }
}

impl Page for Retry {
    type Action = Action;

    const NAME: &str = "retry";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let (status, note) = self.words(ui);
        let reply = self.judged.and_then(|judged| judged.mistake?.reply);
        let marks =
            Marks { arrows: reply.iter().map(|reply| reply.mv).collect(), ..Marks::default() };
        let mut screen = self.board.screen(&self.game, self.access(), &marks, status, ui);
        screen.note.get_or_insert(note);
        screen.prompts.extend(self.prompts(ui));
        Sheet::board(say!(ui, "retry"), screen)
            .toolbar(vec![ui.control(Action::Study, say!(ui, "study")).icon("study").key('y')])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let side = self.mistake.side;
        match (action, self.judged) {
            (Action::Again, _) => {
                *self = Self::new(self.before.clone(), self.mistake);
                self.announce(cx);
            }
            (Action::Refutation, Some(judged)) => {
                cx.open(Line::refuting(self.before.clone(), &judged, side));
            }
            (Action::Refutation, None) => {}
            (Action::PlayOn, _) => Setup::go_on_from(self.game.clone(), side, cx),
            (Action::Study, _) => cx.open(Study::new(self.game.clone(), side)),
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        if let Some(mv) = self.board.input(input, &self.game, self.access(), cx) {
            self.game.play(mv).expect("the board gives legal moves");
            self.board.played(&self.game, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.has_tried() && self.judged.is_none() {
            self.judge(cx);
        }
        self.board.advance(cx);
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.announce(cx);
    }

    fn hide(&mut self, _: &mut Context) {
        self.judging = None;
        self.board.hide();
    }
}
