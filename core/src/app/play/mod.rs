//! The page on which a game is played.

mod clock;
mod computer;
mod contest;
mod help;
mod questions;
mod saved;
mod terms;
mod view;

pub(super) use contest::{Contest, Decision};
pub(super) use saved::SavedGame;
pub(super) use terms::{Friends, Opponent, TableRules, Terms};

use super::board::{Access, BoardInput, BoardWidget, closed_lines};
use super::coaching::ReviewPage;
use super::context::Context;
use super::page::{Page, Sheet};
use super::pages::{Moves, RulesPage, SettingsPage};
use super::store::GameFile;
use super::ui::Ui;
use super::work::Pending;
use super::{Haptic, Sound};
use crate::rules::{Game, Move, Value};
use help::Help;
use questions::Question;

pub(super) struct Play {
    contest: Contest,
    file: GameFile,
    /// The contest as its file has it.
    saved: Option<Contest>,
    board: BoardWidget,
    question: Option<Question>,
    thinking: Option<Pending<Option<Move>>>,
    weighing_draw: Option<Pending<bool>>,
    draw_declined: bool,
    /// When the position last changed.
    changed_ms: i64,
    /// When the clock was last read, while it runs.
    clock_read_ms: Option<i64>,
    awaits_handover: bool,
    /// Which of the trapped tigers' lines is being explained.
    explained_line: Option<usize>,
    help: Help,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Undo,
    Redo,
    Hint,
    Review,
    Ask(Question),
    Confirm(Question),
    Dismiss,
    TakeDevice,
    ExplainLine,
    Rematch,
    NextLevel,
    Moves,
    Share,
    Rules,
    Settings,
}

impl Play {
    /// Starts a game, over the home screen.
    pub fn start(game: Game, terms: Terms, cx: &mut Context) {
        let mut play = Self::new(Contest::new(game, terms, cx.random.u32(..)), GameFile::New, cx);
        play.save(cx);
        cx.go_home();
        cx.open(play);
    }

    /// The game in the file `name`, unless the file cannot be used.
    pub fn resume(name: &str, cx: &mut Context) -> Option<Self> {
        let (contest, file) = cx.store.read_game(name, SavedGame::into_contest)?;
        Some(Self { saved: Some(contest.clone()), ..Self::new(contest, file, cx) })
    }

    /// Goes on with a saved game, which makes it the latest.
    pub fn reopen(name: &str, cx: &mut Context) {
        let Some(mut play) = Self::resume(name, cx) else { return };
        if cx.store.game_names().first().is_some_and(|latest| latest != name) {
            play.saved = None;
            play.save(cx);
        }
        cx.go_home();
        cx.open(play);
    }

    fn new(contest: Contest, file: GameFile, cx: &Context) -> Self {
        let mut board = BoardWidget::new(contest.terms.near());
        board.face_to_face = contest.terms.is_across(!contest.terms.near());
        if contest.terms.table.touch_move {
            board.enforce_touch_move(contest.touched);
        }
        let mut play = Self {
            contest,
            file,
            saved: None,
            board,
            question: None,
            thinking: None,
            weighing_draw: None,
            draw_declined: false,
            changed_ms: cx.now.uptime_ms,
            clock_read_ms: None,
            awaits_handover: false,
            explained_line: None,
            help: Help::default(),
        };
        play.awaits_handover = play.needs_handover();
        play
    }

    fn save(&mut self, cx: &mut Context) {
        if self.saved.as_ref() != Some(&self.contest) {
            let saved = SavedGame::new(&self.contest, cx.now.unix_ms);
            cx.store.write_game(&mut self.file, &saved, cx.now.unix_ms);
            self.saved = Some(self.contest.clone());
        }
    }

    fn access(&self) -> Access {
        if self.contest.is_over() {
            Access::Closed
        } else if self.contest.is_computers_turn() {
            Access::Wait("refused-computers-turn")
        } else if self.awaits_handover {
            Access::Wait("refused-before-handover")
        } else if self.help.holds_move() {
            Access::Wait("checking")
        } else {
            Access::Open
        }
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        if self.contest.play(mv) {
            self.board.played(&self.contest.game, cx);
            self.changed(cx);
        }
    }

    fn decide(&mut self, decision: Decision, cx: &mut Context) {
        self.contest.decision = Some(decision);
        self.board.reset();
        self.changed(cx);
    }

    fn rewind(&mut self, change: fn(&mut Contest), announcement: &str, cx: &mut Context) {
        change(&mut self.contest);
        self.board.reset();
        cx.announce(say!(cx, announcement));
        self.changed(cx);
    }

    /// Drops all that belonged to the position before, then saves and tells of the new one.
    fn changed(&mut self, cx: &mut Context) {
        (self.thinking, self.weighing_draw, self.draw_declined) = (None, None, false);
        (self.question, self.explained_line, self.clock_read_ms) = (None, None, None);
        self.help = Help::default();
        self.changed_ms = cx.now.uptime_ms;
        self.awaits_handover = self.needs_handover();
        self.save(cx);
        if let Some(result) = self.contest.result() {
            let (sound, haptic) = match result.winner() {
                None => (Sound::Draw, None),
                Some(winner) if self.contest.terms.is_computer(winner) => (Sound::Lose, None),
                Some(_) => (Sound::Win, Some(Haptic::Success)),
            };
            self.board.chime(sound, haptic);
        }
        if !self.contest.is_computers_turn() {
            cx.announce(self.status(cx));
        }
        if let Some(news) = self.contest.describe_ending(cx).or_else(|| self.warning(cx)) {
            cx.announce(news);
        }
        self.announce_danger(cx);
    }

    fn explain_next_line(&mut self, cx: &mut Context) {
        let (rules, position) = (self.contest.game.rules(), self.contest.game.position());
        let lines = closed_lines(rules, position);
        let next = self.explained_line.map_or(0, |line| line + 1);
        self.explained_line = (next < lines.len()).then_some(next);
        if let Some(line) = lines.get(next) {
            cx.announce(line.explain(rules, position, cx));
        }
    }

    /// The level above the one that has just been beaten, if there is one.
    fn next_level(&self) -> Option<u8> {
        let Opponent::Computer { plays, level } = self.contest.terms.opponent else { return None };
        let earned =
            self.contest.result() == Some(Value::win_for(!plays)) && !self.contest.terms.practice;
        crate::engine::Level::new(level + 1).filter(|_| earned).map(|next| next.get())
    }

    fn rematch(&self, higher_level: Option<u8>, cx: &mut Context) {
        let mut terms = self.contest.terms.rematch(self.contest.result());
        if let (Opponent::Computer { level, .. }, Some(higher)) =
            (&mut terms.opponent, higher_level)
        {
            (*level, cx.settings.level) = (higher, higher);
        }
        Self::start(Game::new(*self.contest.game.rules()), terms, cx);
    }
}

impl Page for Play {
    type Action = Action;

    const NAME: &str = "play";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        self.sheet(ui)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.question = None;
        if !matches!(action, Action::Confirm(Question::Risky(_))) {
            self.return_held_move();
        }
        let contest = &self.contest;
        match action {
            Action::Hint => self.ask_for_hint(cx),
            Action::Review => cx.open(ReviewPage::new(contest.record(cx), contest.terms.near())),
            Action::Confirm(Question::Risky(mv)) => self.play(mv, cx),
            Action::Undo if self.board.is_mid_chain() => self.board.put_back(),
            Action::Undo if contest.terms.friends().is_some() => {
                self.question = Some(Question::TakeBack)
            }
            Action::Undo | Action::Confirm(Question::TakeBack) => {
                self.rewind(Contest::undo, "undone", cx)
            }
            Action::Redo => self.rewind(Contest::redo, "redone", cx),
            Action::Ask(Question::Draw) if contest.terms.friends().is_none() => {
                self.offer_computer_a_draw(cx);
            }
            Action::Ask(question) => self.question = Some(question),
            Action::Confirm(Question::Draw) => self.decide(Decision::AgreedDraw, cx),
            Action::Confirm(Question::Resign(side)) => self.decide(Decision::Resigned(side), cx),
            Action::Confirm(Question::Menu) | Action::Dismiss => {}
            Action::TakeDevice => {
                self.awaits_handover = false;
                self.board.put_back();
            }
            Action::ExplainLine => self.explain_next_line(cx),
            Action::Rematch => self.rematch(None, cx),
            Action::NextLevel => self.rematch(self.next_level(), cx),
            Action::Moves => {
                let may_review = contest.is_over() || contest.terms.allows_help();
                cx.open(Moves::new(contest.record(cx), contest.terms.near(), may_review));
            }
            Action::Share => cx.share(say!(cx, "share-title"), contest.record(cx).to_string()),
            Action::Rules => cx.open(RulesPage::new(*contest.game.rules(), contest.terms.table)),
            Action::Settings => cx.open(SettingsPage),
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        match self.board.input(input, &self.contest.game, self.access(), cx) {
            Some(mv) if self.is_guarded(cx) => self.hold(mv, cx),
            Some(mv) => self.play(mv, cx),
            None if !self.contest.is_over() && self.contest.touched != self.board.touched() => {
                self.contest.touched = self.board.touched();
                self.save(cx);
            }
            None => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.board.advance(cx);
        self.hear_answer_to_draw(cx);
        self.run_computer(cx);
        self.run_help(cx);
        self.run_clock(cx);
        self.board.advance(cx);
    }

    fn hide(&mut self, cx: &mut Context) {
        (self.thinking, self.weighing_draw, self.clock_read_ms) = (None, None, None);
        self.stop_help();
        self.board.hide();
        self.save(cx);
    }

    /// A game that was left before its first move is not worth a place in the list.
    fn close(&mut self, cx: &mut Context) {
        let Contest { game, undone, decision, terms, .. } = &self.contest;
        let untouched = game.moves().is_empty() && undone.is_empty() && decision.is_none();
        let holds_nothing =
            !terms.practice && terms.friends().is_none_or(|friends| friends.wins == [0, 0]);
        if let GameFile::Own(name) = &self.file
            && untouched
            && holds_nothing
        {
            cx.store.delete_game(name);
        }
    }
}
