//! A position with the value of each of its moves. The player moves for both sides.

use super::voice::sentences;
use super::{Editor, Surveyor, Voice};
use crate::app::StripCell;
use crate::app::board::{Access, BoardInput, BoardWidget, Marks, describe_ending};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::pages::Setup;
use crate::app::ui::Ui;
use crate::coach::{Hint, Survey, is_worse};
use crate::engine::Assessment;
use crate::notation::Record;
use crate::rules::{Game, Move, Side};

pub(in crate::app) struct Study {
    game: Game,
    /// Moves taken back, the next to be redone last.
    undone: Vec<Move>,
    board: BoardWidget,
    surveyor: Surveyor,
    best: Option<Hint>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Play(Move),
    Undo,
    Redo,
    Edit,
    PlayOn,
    Share,
}

impl Study {
    pub fn new(game: Game, near: Side) -> Self {
        let board = BoardWidget::new(near);
        Self { game, undone: Vec::new(), board, surveyor: Surveyor::default(), best: None }
    }

    fn turn(&self) -> Side {
        self.game.position().turn()
    }

    fn access(&self) -> Access {
        if self.game.outcome().is_some() { Access::Closed } else { Access::Open }
    }

    fn moves(&self) -> &[(Move, Assessment)] {
        self.surveyor.survey().map_or(&[], Survey::moves)
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        self.game.play(mv).expect("only legal moves are offered");
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.board.played(&self.game, cx);
        (self.surveyor, self.best) = (Surveyor::default(), None);
    }

    fn undo(&mut self, cx: &mut Context) {
        if !self.board.is_mid_chain() {
            self.undone.extend(self.game.undo());
            (self.surveyor, self.best) = (Surveyor::default(), None);
        }
        self.board.reset();
        cx.announce(say!(cx, "undone"));
    }

    /// The status and the note.
    fn words(&self, cx: &Context) -> (String, String) {
        let (voice, side) = (Voice::new(cx, self.game.rules()), self.turn());
        let tally = voice.tally(self.game.position());
        if let Some(ending) = describe_ending(cx, &self.game) {
            return (ending, tally);
        }
        let turn = say!(cx, self.game.rules() => "to-move", side = side);
        let outlook = self.best.map(|best| voice.outlook(best.verdict));
        let advice =
            self.best.map_or_else(|| say!(cx, "study-thinking"), |best| voice.advice(best.idea));
        (say!(cx, "study-status", turn = turn), sentences([outlook, Some(advice), Some(tally)]))
    }

    fn cell(&self, mv: Move, worth: &Assessment, ui: &Ui<Action>) -> StripCell {
        let (voice, side) = (Voice::new(ui, self.game.rules()), self.turn());
        let text = format!("{mv} {}", voice.fate(worth.verdict, side));
        StripCell {
            action: ui.action(Action::Play(mv)),
            label: text.clone(),
            text,
            current: false,
            lead: Some(worth.chances.edge_for(Side::Prey)),
            mistake: self.best.is_some_and(|best| is_worse(worth.verdict, best.verdict, side)),
        }
    }
}

impl Page for Study {
    type Action = Action;

    const NAME: &str = "study";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let ((status, note), mid_chain) = (self.words(ui), self.board.is_mid_chain());
        let moves = if mid_chain { &[] } else { self.moves() };
        let worths = moves.iter().map(|(mv, worth)| (*mv, worth.verdict.value())).collect();
        let marks = Marks { worths, ..Marks::default() };
        let mut screen = self.board.screen(&self.game, self.access(), &marks, status, ui);
        screen.note.get_or_insert(note);
        screen.strip = moves.iter().map(|(mv, worth)| self.cell(*mv, worth, ui)).collect();
        let control = |enabled: bool, action: Action, id: &str, icon: &str, key: char| {
            ui.control_if(enabled, action, say!(ui, id)).icon(icon).key(key)
        };
        screen.controls = vec![
            control(mid_chain || !self.game.moves().is_empty(), Action::Undo, "undo", "undo", 'u'),
            control(!mid_chain && !self.undone.is_empty(), Action::Redo, "redo", "redo", 'r'),
            control(true, Action::Edit, "study-edit", "edit", 'i'),
            control(self.access() == Access::Open, Action::PlayOn, "play-on", "play", 'p')
                .primary(),
        ];
        let share = control(true, Action::Share, "share", "share", 'h');
        Sheet::board(say!(ui, "study"), screen).toolbar(vec![share])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play(mv) => self.play(mv, cx),
            Action::Undo => self.undo(cx),
            Action::Redo => {
                self.undone.last().copied().into_iter().for_each(|mv| self.play(mv, cx))
            }
            // The editor and the study replace each other, or they would pile up.
            Action::Edit => {
                cx.close();
                cx.open(Editor::new(*self.game.rules(), *self.game.position()));
            }
            Action::PlayOn => Setup::go_on_from(self.game.clone(), self.turn(), cx),
            Action::Share => {
                cx.share(say!(cx, "share-title"), Record::new(self.game.clone()).to_string());
            }
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        if let Some(mv) = self.board.input(input, &self.game, self.access(), cx) {
            self.play(mv, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.board.advance(cx);
        if self.surveyor.advance(&self.game, cx) {
            self.best = self.surveyor.survey().and_then(|survey| survey.hint(None));
            let (status, note) = self.words(cx);
            cx.announce(status);
            cx.announce(note);
        }
    }

    fn hide(&mut self, _: &mut Context) {
        self.surveyor.pause();
        self.board.hide();
    }
}
