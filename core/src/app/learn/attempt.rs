//! One task being tried on the board: the player's moves, the replies to them, and hints.

use std::collections::VecDeque;
use std::fmt::Debug;

use crate::app::board::{Access, BoardInput, BoardWidget, Marks, closed_lines, describe_last_move};
use crate::app::context::Context;
use crate::app::ui::Ui;
use crate::app::{BoardScreen, Haptic, Sound};
use crate::coach::training::{Answer, Task};
use crate::rules::{Game, Move, Points};

/// The time between one move and the next of a line, so that each can be followed.
const PAUSE_MS: i64 = 800;
/// The same, when each has to be spoken.
const SPOKEN_PAUSE_MS: i64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Asking,
    /// The try works, and its reply is about to be played.
    Replying,
    /// The try fails, and the board plays out why.
    Refuted,
    Done,
}

#[derive(Clone, Copy)]
enum Hint {
    /// The piece to move, or the row to place on.
    Area(Move),
    Move(Move),
}

pub(super) struct Attempt {
    /// What is left to do.
    pub task: Task,
    pub game: Game,
    pub phase: Phase,
    /// There has been no hint and no wrong try.
    pub unaided: bool,
    board: BoardWidget,
    /// How many of the game's moves led to `task`.
    sound_moves: usize,
    /// Moves that the board has yet to play by itself.
    script: VecDeque<Move>,
    moved_ms: i64,
    hint: Option<Hint>,
}

impl Attempt {
    pub fn new(task: Task) -> Self {
        Self {
            task,
            game: Game::from_position(task.rules, task.position),
            phase: Phase::Asking,
            unaided: true,
            board: BoardWidget::new(task.position.turn()),
            sound_moves: 0,
            script: VecDeque::new(),
            moved_ms: 0,
            hint: None,
        }
    }

    fn access(&self) -> Access {
        match self.phase {
            Phase::Asking => Access::Open,
            Phase::Replying => Access::Wait("refused-computers-turn"),
            Phase::Refuted => Access::Wait("exercise-try-again-first"),
            Phase::Done => Access::Closed,
        }
    }

    /// Whether the input made a move, which has then been judged.
    pub fn input(&mut self, input: BoardInput, cx: &mut Context) -> bool {
        let Some(mv) = self.board.input(input, &self.game, self.access(), cx) else { return false };
        self.hint = None;
        self.play(mv, cx);
        match self.task.answer(mv) {
            Answer::Done => {
                self.phase = Phase::Done;
                self.board.chime(Sound::Win, Some(Haptic::Success));
            }
            Answer::GoOn(reply, rest) => {
                (self.phase, self.task, self.script) = (Phase::Replying, rest, [reply].into());
                self.sound_moves += 2;
            }
            Answer::Refuted(line) => {
                (self.phase, self.unaided, self.script) = (Phase::Refuted, false, line.into());
                self.board.chime(Sound::Refuse, Some(Haptic::Refuse));
            }
        }
        true
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        self.game.play(mv).expect("a task is over too soon for a repetition to end it");
        self.board.played(&self.game, cx);
        self.moved_ms = cx.now.uptime_ms;
    }

    fn next_move_due_ms(&self, cx: &Context) -> i64 {
        self.moved_ms + if cx.system.screen_reader { SPOKEN_PAUSE_MS } else { PAUSE_MS }
    }

    /// Whether the board has just played the last of its own moves.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        self.board.advance(cx);
        let is_due = cx.now.uptime_ms >= self.next_move_due_ms(cx);
        let Some(mv) = self.script.pop_front_if(|_| is_due) else { return false };
        self.play(mv, cx);
        if self.phase == Phase::Replying {
            self.phase = Phase::Asking;
        }
        self.script.is_empty()
    }

    /// Whether the board has moves of its own still to play.
    pub fn is_playing(&self) -> bool {
        !self.script.is_empty()
    }

    /// Whether the player has yet to find the first move.
    pub fn is_at_start(&self) -> bool {
        self.sound_moves == 0
    }

    /// Whether the board has answered a wrong try with moves of its own.
    pub fn was_punished(&self) -> bool {
        self.game.moves().len() > self.sound_moves + 1
    }

    /// Takes back the wrong try and its refutation.
    pub fn try_again(&mut self) {
        while self.game.moves().len() > self.sound_moves {
            self.game.undo();
        }
        self.script.clear();
        self.board.reset();
        self.phase = Phase::Asking;
    }

    pub fn has_another_hint(&self) -> bool {
        self.phase == Phase::Asking && !matches!(self.hint, Some(Hint::Move(_)))
    }

    pub fn give_hint(&mut self, cx: &mut Context) {
        self.hint = match self.hint {
            Some(Hint::Area(mv) | Hint::Move(mv)) => Some(Hint::Move(mv)),
            None => self.task.solutions().first().copied().map(|mv| self.first_hint(mv)),
        };
        self.unaided = false;
        self.board.put_back();
        self.describe_hint(cx).into_iter().for_each(|hint| cx.announce(hint));
    }

    /// To point at the only tiger would tell nothing.
    fn first_hint(&self, mv: Move) -> Hint {
        let position = &self.task.position;
        let is_alone = mv.from().is_some() && position.pieces(position.turn()).len() == 1;
        if is_alone { Hint::Move(mv) } else { Hint::Area(mv) }
    }

    fn describe_hint(&self, cx: &Context) -> Option<String> {
        let (rules, side) = (&self.task.rules, self.task.position.turn());
        Some(match self.hint? {
            Hint::Area(mv) => match mv.from() {
                Some(point) => say!(cx, rules => "exercise-hint-piece", side = side, point = point),
                // As the board's rim writes it, whatever the language's numerals.
                None => say!(cx, "exercise-hint-row", row = (mv.to().row() + 1).to_string()),
            },
            Hint::Move(mv) => match mv.from() {
                Some(from) => say!(cx, "exercise-hint-move", from = from, to = mv.to()),
                None => say!(cx, rules => "exercise-hint-place", to = mv.to()),
            },
        })
    }

    fn marks(&self, shows_danger: bool) -> Marks {
        let (mut marks, rules, position) =
            (Marks::default(), &self.task.rules, self.game.position());
        if shows_danger {
            marks.threatened = position.threatened(rules);
        }
        if position.trapped(rules) == position.tigers() && self.game.outcome().is_some() {
            marks.closed_lines = closed_lines(rules, position);
        }
        match self.hint {
            Some(Hint::Move(mv)) => marks.arrows.push(mv),
            Some(Hint::Area(mv)) => {
                let row = position.empty(rules).filter(|point| point.row() == mv.to().row());
                marks.hinted = mv.from().map_or_else(|| row.collect(), Points::from);
            }
            None => {}
        }
        marks
    }

    /// Its note is a refusal, a hint or the last move of a line, if there is one of those.
    pub fn screen<A: Debug>(&self, status: String, shows_danger: bool, ui: &Ui<A>) -> BoardScreen {
        if self.is_playing() {
            ui.wake_in(self.next_move_due_ms(ui) - ui.now.uptime_ms);
        }
        let marks = self.marks(shows_danger);
        let mut screen = self.board.screen(&self.game, self.access(), &marks, status, ui);
        let last_move = || describe_last_move(ui, &self.game).filter(|_| self.phase != Phase::Done);
        screen.note = screen.note.take().or_else(|| self.describe_hint(ui)).or_else(last_move);
        screen
    }

    pub fn hide(&mut self) {
        self.board.hide();
    }
}
