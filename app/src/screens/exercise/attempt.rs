//! One task being tried on the board: the player's moves, the replies to them, and hints.

use std::collections::VecDeque;
use std::fmt::Debug;

use baghchal_core::coach::training::{Answer, Objective, Task};
use baghchal_core::coach::{Clue, Idea};
use baghchal_core::rules::{Game, Move, Side};

use crate::api::{Haptic, Sound};
use crate::board::{Access, Act, BoardWidget, Marks, Trays, closed_lines};
use crate::model::Item;
use crate::runtime::{BoardContent, BoardInput, Env, Session, Ui};
use crate::text::{Voice, describe_last_move};

/// The time between one move and the next of a line, so that each can be followed.
const PAUSE_MS: i64 = 1000;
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
    /// It is a puzzle that has just been solved at the player's first try ever, with no hint.
    pub is_first_try: bool,
    is_lesson: bool,
    /// The move that a hand shows, for the player to copy.
    example: Option<Move>,
    board: BoardWidget,
    /// How many of the game's moves led to `task`.
    sound_moves: usize,
    /// Moves that the board has yet to play by itself.
    script: VecDeque<Move>,
    moved_ms: i64,
    hint: Option<Hint>,
}

impl Attempt {
    pub fn new(item: Item, is_shown_by_hand: bool) -> Self {
        let (task, is_lesson) = (item.task(), matches!(item, Item::Step(_)));
        let mut board = BoardWidget::quiet(task.position.turn());
        board.trays = if is_lesson { trays_used(&task) } else { Trays::used_by(&task.position) };
        Self {
            task,
            game: Game::from_position(task.rules, task.position),
            phase: Phase::Asking,
            is_first_try: false,
            is_lesson,
            example: example(&task).filter(|_| is_shown_by_hand),
            board,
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

    /// Has the hand show its example, after any danger that it answers.
    pub fn demonstrate(&mut self, env: &Env) {
        let Task { rules, position, .. } = self.task;
        if let Some(mv) = self.example.filter(|_| self.phase == Phase::Asking) {
            let mut acts = Act::line(&rules, position.with_turn(!position.turn()), self.threat());
            acts.push(Act::by_hand(position, mv));
            self.board.rehearse(acts, env);
        }
    }

    /// What the other side would do, in a task that is to prevent it.
    fn threat(&self) -> Option<Move> {
        let Task { rules, position, objective: Objective::Prevent(moves) } = self.task else {
            return None;
        };
        let position = position.with_turn(!position.turn());
        Task { rules, position, objective: Objective::Force(moves) }.solutions().first().copied()
    }

    /// Whether the input made a move, which has then been judged.
    pub fn input(&mut self, input: BoardInput, cx: &mut Session) -> bool {
        // One who cannot read is not told to press a button first.
        if self.example.is_some() && self.phase == Phase::Refuted && input.is_whole() {
            self.try_again(&cx.env);
            return false;
        }
        let Some(mv) = self.board.input(input, &self.game, self.access(), cx) else { return false };
        self.hint = None;
        self.play(mv, cx);
        match self.task.answer(mv) {
            Answer::Done => {
                self.phase = Phase::Done;
                self.board.chime(Sound::Win, Some(Haptic::Success));
                self.board.celebrate(self.board.near, &cx.env);
            }
            Answer::GoOn(reply, rest) => {
                (self.phase, self.task, self.script) = (Phase::Replying, rest, [reply].into());
                self.sound_moves += 2;
            }
            Answer::Refuted(line) => {
                (self.phase, self.script) = (Phase::Refuted, line.into());
                self.board.chime(Sound::Refuse, Some(Haptic::Refuse));
            }
        }
        true
    }

    fn play(&mut self, mv: Move, cx: &mut Session) {
        self.game.play(mv).expect("a task is over too soon for a repetition to end it");
        self.board.played(&self.game, cx);
        self.moved_ms = cx.env.now.uptime_ms;
    }

    fn next_move_due_ms(&self, env: &Env) -> i64 {
        self.moved_ms + if env.system.screen_reader { SPOKEN_PAUSE_MS } else { PAUSE_MS }
    }

    /// Whether the board has just played the last of its own moves.
    pub fn advance(&mut self, cx: &mut Session) -> bool {
        self.board.advance(cx);
        let is_due = cx.env.now.uptime_ms >= self.next_move_due_ms(&cx.env);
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
    pub fn try_again(&mut self, env: &Env) {
        while self.game.moves().len() > self.sound_moves {
            self.game.undo();
        }
        self.script.clear();
        self.board.reset();
        self.phase = Phase::Asking;
        self.demonstrate(env);
    }

    pub fn has_another_hint(&self) -> bool {
        self.phase == Phase::Asking && !matches!(self.hint, Some(Hint::Move(_)))
    }

    pub fn give_hint(&mut self, cx: &mut Session) {
        self.hint = match self.hint {
            Some(Hint::Area(mv) | Hint::Move(mv)) => Some(Hint::Move(mv)),
            None if self.example.is_some() => self.example.map(Hint::Move),
            None => self.task.solutions().first().copied().map(|mv| self.first_hint(mv)),
        };
        self.board.put_back();
        self.demonstrate(&cx.env);
        let hint = self.describe_hint(&Voice::new(cx.words(), &self.task.rules));
        hint.into_iter().for_each(|hint| cx.effects.announce(hint));
    }

    /// To point at the only tiger would tell nothing.
    fn first_hint(&self, mv: Move) -> Hint {
        let position = &self.task.position;
        let is_alone = mv.from().is_some() && position.pieces(position.turn()).len() == 1;
        if is_alone { Hint::Move(mv) } else { Hint::Area(mv) }
    }

    fn clue(&self, mv: Move) -> Clue {
        let Task { rules, position, .. } = &self.task;
        let row = position.empty(rules).filter(|point| point.row() == mv.to().row());
        mv.from().map_or_else(|| Clue::Row(row.collect()), Clue::Piece)
    }

    fn describe_hint(&self, voice: &Voice) -> Option<String> {
        Some(match self.hint? {
            Hint::Area(mv) => voice.clue(self.clue(mv), self.task.position.turn()),
            Hint::Move(mv) => voice.instruction(mv),
        })
    }

    fn marks(&self) -> Marks {
        let (rules, position) = (&self.task.rules, self.game.position());
        let coming = self.script.front().filter(|_| !self.board.is_moving());
        let is_reply = position.turn() != self.task.position.turn();
        let mut marks = match (self.hint, coming) {
            (Some(Hint::Area(mv)), _) => Marks::of_clue(self.clue(mv)),
            (Some(Hint::Move(mv)), _) => Marks::of_idea(Idea::of(&self.game, mv), false, rules),
            (_, Some(&mv)) => Marks::of_idea(Idea::of(&self.game, mv), is_reply, rules),
            _ if self.is_lesson && self.phase == Phase::Asking => self.point_of_lesson(),
            _ => Marks::default(),
        };
        if self.is_lesson {
            marks.threatened = position.threatened(rules);
            marks.pointed = self.example.filter(|_| self.phase == Phase::Asking);
        }
        if position.trapped(rules) == position.tigers() && self.game.outcome().is_some() {
            marks.closed_lines = closed_lines(rules, position);
        }
        marks
    }

    /// What a lesson's step is about: the danger to be met, the pieces to be caught, or where to go.
    fn point_of_lesson(&self) -> Marks {
        let (Task { rules, position, objective }, mut marks) = (&self.task, Marks::default());
        let solutions = self.task.solutions();
        match (objective, position.turn(), solutions.first()) {
            (Objective::Prevent(_), ..) => {
                if let Some(threat) = self.threat() {
                    let game = Game::from_position(*rules, position.with_turn(!position.turn()));
                    marks = Marks::of_idea(Idea::of(&game, threat), true, rules);
                }
            }
            (Objective::Force(_), Side::Prey, _) => {
                marks.at_stake = position.tigers() - position.trapped(rules);
            }
            (Objective::Force(1), _, Some(jump)) => marks.at_stake = jump.captures(rules.board()),
            (Objective::Force(_), _, Some(&key)) => {
                marks.at_stake = position.after(rules, key).threatened(rules);
            }
            (Objective::OneOf(_), ..) => {
                marks.hinted = solutions.iter().map(|mv| mv.to()).collect()
            }
            _ => {}
        }
        marks.arrows.extend(self.example.filter(|mv| mv.from().is_some()));
        marks.hinted = marks.hinted | self.example.iter().map(|mv| mv.to()).collect();
        marks
    }

    /// Its note is a refusal, a hint or the last move of a line, if there is one of those.
    pub fn screen<A: Debug>(&self, status: String, ui: &Ui<A>) -> BoardContent {
        if self.is_playing() {
            ui.wake_in(self.next_move_due_ms(ui.env) - ui.env.now.uptime_ms);
        }
        let mut screen = self.board.screen(&self.game, self.access(), &self.marks(), status, ui);
        let tells_moves = ui.env.names_points() && self.phase != Phase::Done;
        let last_move = || describe_last_move(ui.words(), &self.game).filter(|_| tells_moves);
        let hint = || self.describe_hint(&ui.env.voice(&self.task.rules));
        screen.seat.note = screen.seat.note.take().or_else(hint).or_else(last_move);
        screen
    }

    pub fn hide(&mut self) {
        self.board.hide();
    }
}

/// A danger is best answered by a block, which is a placement.
fn example(task: &Task) -> Option<Move> {
    let is_block =
        |mv: &Move| matches!(task.objective, Objective::Prevent(_)) && mv.from().is_none();
    task.solutions().into_iter().min_by_key(|mv| !is_block(mv))
}

/// The tray that a lesson's step takes a piece from or puts one in.
fn trays_used(task: &Task) -> Trays {
    let line = task.line();
    if line.iter().any(|mv| !mv.captures(task.rules.board()).is_empty()) {
        Trays::Captures
    } else if line.first().is_some_and(|mv| mv.from().is_none()) {
        Trays::Hand
    } else {
        Trays::None
    }
}
