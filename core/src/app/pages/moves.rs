use super::setup::Setup;
use crate::app::board::{
    Access, BoardInput, BoardWidget, Marks, describe_ending, describe_last_move, describe_move,
};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::ui::Ui;
use crate::app::{BoardKey, Panel, StripCell};
use crate::notation::Record;
use crate::rules::{Game, Side};

/// How many moves the strip holds on each side of the current one, so that a long game costs no more.
const STRIP_REACH: usize = 60;

/// A game's moves, to step through.
pub(in crate::app) struct Moves {
    record: Record,
    /// The game as far as the board shows it.
    shown: Game,
    board: BoardWidget,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    First,
    Previous,
    Next,
    Last,
    GoTo(usize),
    PlayOn,
    Share,
}

impl Moves {
    pub fn new(record: Record, near: Side) -> Self {
        Self { shown: record.game.clone(), record, board: BoardWidget::new(near) }
    }

    fn ply(&self) -> usize {
        self.shown.moves().len()
    }

    fn go_to(&mut self, ply: usize, cx: &mut Context) {
        let (moves, from) = (self.record.game.moves(), self.ply());
        while self.shown.moves().len() > ply {
            self.shown.undo();
        }
        for &mv in moves.iter().take(ply).skip(self.shown.moves().len()) {
            self.shown.play(mv).expect("a game's own moves replay");
        }
        self.board.reset();
        if self.ply() == from + 1 {
            self.board.played(&self.shown, cx);
        } else {
            cx.announce(
                describe_last_move(cx, &self.shown).unwrap_or_else(|| say!(cx, "moves-start")),
            );
        }
    }

    /// The number of the `ply`th move, as records count: one number to each pair.
    fn number(&self, ply: usize) -> usize {
        (ply + usize::from(self.shown.positions()[0].turn() == Side::Tigers)).div_ceil(2)
    }

    fn strip(&self, ui: &Ui<Action>) -> Vec<StripCell> {
        let game = &self.record.game;
        let cell = |ply: usize| {
            let (mv, side) = (game.moves()[ply - 1], game.positions()[ply - 1].turn());
            let (number, sentence) = (self.number(ply), describe_move(ui, game.rules(), side, mv));
            let numbered = |text: String| say!(ui, "moves-numbered", number = number, text = text);
            StripCell {
                action: ui.action(Action::GoTo(ply)),
                text: if side == Side::Prey { numbered(mv.to_string()) } else { mv.to_string() },
                label: numbered(sentence),
                current: ply == self.ply(),
                lead: None,
                mistake: false,
            }
        };
        let first = self.ply().saturating_sub(STRIP_REACH).max(1);
        (first..=game.moves().len().min(self.ply() + STRIP_REACH)).map(cell).collect()
    }

    fn panel(&self, side: Side, cx: &Context) -> Panel {
        let name = match side {
            Side::Prey => &self.record.prey,
            Side::Tigers => &self.record.tigers,
        };
        let unnamed = || say!(cx, self.shown.rules() => "side-name", side = side);
        self.board.panel(
            side,
            if name.is_empty() { unnamed() } else { name.clone() },
            &self.shown,
            cx,
        )
    }
}

impl Page for Moves {
    type Action = Action;

    const NAME: &str = "moves";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let (ply, plies) = (self.ply(), self.record.game.moves().len());
        let status = match ply {
            0 => say!(ui, "moves-start"),
            _ => say!(ui, "moves-status", number = self.number(ply), count = self.number(plies)),
        };
        let mut screen =
            self.board.screen(&self.shown, Access::Closed, &Marks::default(), status, ui);
        screen.note =
            describe_ending(ui, &self.shown).or_else(|| describe_last_move(ui, &self.shown));
        screen.far = Some(self.panel(!self.board.near, ui));
        screen.near = Some(self.panel(self.board.near, ui));
        screen.strip = self.strip(ui);
        let step = |enabled: bool, action: Action, name: &str, key: char| {
            ui.control_if(enabled, action, say!(ui, &format!("moves-{name}"))).icon(name).key(key)
        };
        screen.controls = vec![
            step(ply > 0, Action::First, "first", '<'),
            step(ply > 0, Action::Previous, "previous", ','),
            step(ply < plies, Action::Next, "next", '.'),
            step(ply < plies, Action::Last, "last", '>'),
        ];
        let play_on = ui.control_if(
            self.shown.outcome().is_none(),
            Action::PlayOn,
            say!(ui, "play-from-here"),
        );
        Sheet::board(say!(ui, "moves"), screen).toolbar(vec![
            play_on.icon("play").key('p'),
            ui.control(Action::Share, say!(ui, "share")).icon("share").key('s'),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::First => self.go_to(0, cx),
            Action::Previous => self.go_to(self.ply().saturating_sub(1), cx),
            Action::Next => self.go_to(self.ply() + 1, cx),
            Action::Last => self.go_to(usize::MAX, cx),
            Action::GoTo(ply) => self.go_to(ply, cx),
            Action::PlayOn => {
                let setup = Setup::going_on_from(self.shown.clone(), cx);
                cx.open(setup);
            }
            Action::Share => cx.share(say!(cx, "share-title"), self.record.to_string()),
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        match input {
            BoardInput::Key(BoardKey::Left) => self.act(Action::Previous, cx),
            BoardInput::Key(BoardKey::Right) => self.act(Action::Next, cx),
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.board.advance(cx);
    }

    fn hide(&mut self, _: &mut Context) {
        self.board.hide();
    }
}
