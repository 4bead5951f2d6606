//! A game to step through, with its board, its strip of moves and its four controls.

use std::fmt::Debug;

use baghchal_core::rules::{Game, Move, Side};

use crate::api::BoardKey;
use crate::board::{Access, BoardWidget, Marks};
use crate::runtime::{BoardContent, BoardInput, Session, StripCell, Ui};
use crate::text::{describe_last_move, describe_move};

/// How many moves the strip holds on each side of the current one, so that a long game costs no more.
const STRIP_REACH: usize = 60;

pub(crate) struct Replay {
    /// The whole game's, from its start.
    pub moves: Vec<Move>,
    /// The game as far as the board shows it.
    pub shown: Game,
    pub board: BoardWidget,
    /// The earliest ply that can be shown.
    floor: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    First,
    Previous,
    Next,
    Last,
    To(usize),
}

impl Replay {
    /// All of `game`, shown at its end.
    pub fn of(game: Game, near: Side) -> Self {
        Self { floor: 0, ..Self::beyond(game, near) }
    }

    /// Whatever moves will be added after the end of `game`.
    pub fn beyond(game: Game, near: Side) -> Self {
        let (moves, board) = (game.moves().to_vec(), BoardWidget::new(near));
        Self { floor: moves.len(), moves, shown: game, board }
    }

    pub fn ply(&self) -> usize {
        self.shown.moves().len()
    }

    /// The game just before the move on the board.
    pub fn before(&self) -> Game {
        let mut game = self.shown.clone();
        game.undo();
        game
    }

    /// Shows the position after `ply` moves, in silence.
    pub fn seek(&mut self, ply: usize) {
        while self.ply() > ply.max(self.floor) {
            self.shown.undo();
        }
        for &mv in self.moves.iter().take(ply).skip(self.shown.moves().len()) {
            self.shown.play(mv).expect("a game's own moves replay");
        }
        self.board.reset();
    }

    pub fn step(&mut self, step: Step, cx: &mut Session) {
        let from = self.ply();
        self.seek(match step {
            Step::First => 0,
            Step::Previous => from.saturating_sub(1),
            Step::Next => from + 1,
            Step::Last => usize::MAX,
            Step::To(ply) => ply,
        });
        if self.ply() == from + 1 {
            self.board.played(&self.shown, cx);
        } else {
            let last = describe_last_move(cx.words(), &self.shown);
            cx.effects.announce(last.unwrap_or_else(|| say!(cx, "moves-start")));
        }
    }

    /// The step that an arrow key asks for.
    pub fn step_for(input: &BoardInput) -> Option<Step> {
        match input {
            BoardInput::Key(BoardKey::Left) => Some(Step::Previous),
            BoardInput::Key(BoardKey::Right) => Some(Step::Next),
            _ => None,
        }
    }

    /// Who made the `ply`th move.
    fn mover(&self, ply: usize) -> Side {
        let first = self.shown.positions()[0].turn();
        if ply % 2 == 1 { first } else { !first }
    }

    /// The number of the `ply`th move, as records count: one number to each pair.
    pub fn number(&self, ply: usize) -> usize {
        (ply + usize::from(self.mover(1) == Side::Tigers)).div_ceil(2)
    }

    /// The screen but for its note. `dress` may add to the cell of each ply.
    pub fn screen<A: Debug>(
        &self,
        status: String,
        marks: &Marks,
        action: fn(Step) -> A,
        dress: impl Fn(usize, &mut StripCell),
        ui: &Ui<A>,
    ) -> BoardContent {
        let (ply, plies) = (self.ply(), self.moves.len());
        let cell = |at: usize| {
            let (mv, side) = (self.moves[at - 1], self.mover(at));
            let numbered =
                |text: String| say!(ui, "moves-numbered", number = self.number(at), text = text);
            let mut cell = StripCell {
                action: ui.action(action(Step::To(at))),
                text: if side == Side::Prey { numbered(mv.to_string()) } else { mv.to_string() },
                label: numbered(describe_move(ui.words(), self.shown.rules(), side, mv)),
                current: at == ply,
                lead: None,
                mistake: false,
            };
            dress(at, &mut cell);
            cell
        };
        let control = |enabled: bool, step: Step, name: &str, key: char| {
            let label = say!(ui, &format!("moves-{name}"));
            ui.repeatable(ui.control_if(enabled, action(step), label).icon(name).key(key))
        };
        let mut screen = self.board.screen(&self.shown, Access::Closed, marks, status, ui);
        let first = ply.saturating_sub(STRIP_REACH).max(self.floor + 1);
        screen.strip_starts_with_tigers = self.mover(first) == Side::Tigers;
        screen.strip = (first..=plies.min(ply + STRIP_REACH)).map(cell).collect();
        screen.seat.controls = vec![
            control(ply > self.floor, Step::First, "first", '<'),
            control(ply > self.floor, Step::Previous, "previous", ','),
            control(ply < plies, Step::Next, "next", '.'),
            control(ply < plies, Step::Last, "last", '>'),
        ];
        screen
    }
}
