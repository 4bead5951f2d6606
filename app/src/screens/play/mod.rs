//! The screen on which a game is played.

mod by_message;
mod clock;
mod computer;
mod ending;
mod file;
mod finale;
mod guard;
mod help;
mod mood;
mod panel;
mod questions;
mod requests;
mod view;

use baghchal_core::rules::{Move, Side};

use crate::board::{Access, BoardWidget};
use crate::model::store::GameFile;
use crate::model::{Decision, GameState, Tournament};
use crate::runtime::{BoardInput, Content, Env, Nav, Pending, Reply, Route, Screen, Session, Ui};
use crate::widgets::share_record;
use by_message::{Arrival, Sending};
use computer::WeighingDraw;
use finale::Finale;
use guard::Warning;
use help::Help;
use questions::Question;
use requests::Request;

pub(super) struct Play {
    state: GameState,
    file: GameFile,
    /// The game as its file has it.
    saved: Option<GameState>,
    board: BoardWidget,
    question: Option<Question>,
    /// What the opponent has just said to a request.
    answer: Option<String>,
    thinking: Option<Pending>,
    weighing_draw: Option<WeighingDraw>,
    /// How many moves had been made when the computer last thought of offering a draw.
    draw_weighed_at: Option<usize>,
    /// When the position last changed.
    changed_ms: i64,
    /// When the clock was last read, while it runs.
    clock_read_ms: Option<i64>,
    /// The game has been out of sight, or its device has yet to reach the first player.
    paused: bool,
    /// The level that is offered once the game is over.
    suggested_level: Option<u8>,
    help: Help,
    warning: Option<Warning>,
    /// The guard has had its say in this turn.
    was_warned: bool,
    /// From the end of the game until its card is closed.
    finale: Option<Finale>,
    arrival: Option<Arrival>,
    sending: Option<Sending>,
    /// What there is to say of the friend's last link, besides its move.
    remark: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Action {
    /// An action taken from one player's own edge of the table.
    At(Side, Box<Action>),
    Request(Request),
    CarryOut(Request, Side),
    Agree,
    Decline,
    Redo,
    Hint,
    Review,
    Menu,
    PlayAnyway(Move),
    Dismiss,
    StartClock,
    ShowBlockade,
    Rematch,
    NextLevel(u8),
    RetryMoment,
    TakeGift,
    CloseCard,
    Moves,
    Share,
    Send,
    Code,
    Tournament,
    Paste,
    NameFriend,
    Rules,
    Settings,
}

impl Action {
    fn at(self, seat: Option<Side>) -> Self {
        match seat {
            Some(side) => Self::At(side, Box::new(self)),
            None => self,
        }
    }
}

impl Play {
    fn new(state: GameState, file: GameFile, env: &Env) -> Self {
        let mut board = BoardWidget::quiet(state.options.near());
        board.face_to_face = state.options.is_across(!state.options.near());
        if state.options.table.touch_move {
            board.enforce_touch_move(state.touched);
        }
        Self {
            state,
            file,
            saved: None,
            board,
            question: None,
            answer: None,
            thinking: None,
            weighing_draw: None,
            draw_weighed_at: None,
            changed_ms: env.now.uptime_ms,
            clock_read_ms: None,
            paused: false,
            suggested_level: None,
            help: Help::default(),
            warning: None,
            was_warned: false,
            finale: None,
            arrival: None,
            sending: None,
            remark: None,
        }
    }

    fn access(&self) -> Access {
        if self.state.is_over() {
            Access::Closed
        } else if self.state.is_computers_turn() {
            Access::Wait("refused-computers-turn")
        } else if !self.state.is_persons_turn() {
            Access::Wait(if self.must_send() {
                "message-status-send"
            } else {
                "message-refused-turn"
            })
        } else {
            Access::Open
        }
    }

    fn play(&mut self, mv: Move, cx: &mut Session) {
        if self.state.play(mv) {
            self.board.played(&self.state.game, cx);
            self.changed(cx);
        }
    }

    fn decide(&mut self, decision: Decision, cx: &mut Session) {
        self.state.decide(decision);
        self.board.reset();
        self.changed(cx);
    }

    fn rewind(
        &mut self,
        change: impl FnOnce(&mut GameState),
        announcement: &str,
        cx: &mut Session,
    ) {
        change(&mut self.state);
        self.board.reset();
        cx.effects.announce(say!(cx, announcement));
        self.changed(cx);
    }

    /// Drops all that belonged to the position before, then saves and tells of the new one.
    fn changed(&mut self, cx: &mut Session) {
        (self.thinking, self.weighing_draw, self.answer) = (None, None, None);
        (self.question, self.clock_read_ms, self.remark) = (None, None, None);
        (self.warning, self.was_warned, self.finale) = (None, false, None);
        self.help.next_position();
        self.changed_ms = cx.env.now.uptime_ms;
        self.save(cx);
        if let Some(result) = self.state.result() {
            self.mark_ending(result, cx);
        }
        if !self.state.is_computers_turn() {
            cx.effects.announce(self.status(None, &cx.env));
        }
        if let Some(news) =
            self.state.describe_ending(cx.words()).or_else(|| self.repetition(&cx.env))
        {
            cx.effects.announce(news);
        }
        self.announce_danger(cx);
    }

    /// `seat` is who pressed, where the button shows that.
    fn act_at(&mut self, seat: Option<Side>, action: Action, cx: &mut Session) -> Nav {
        let state = &self.state;
        match action {
            Action::At(side, action) => return self.act_at(Some(side), *action, cx),
            Action::Request(Request::TakeBack)
                if self.board.is_mid_chain() && seat != Some(!state.turn()) =>
            {
                self.board.put_back();
            }
            Action::Request(request) => self.request(request, seat, cx),
            Action::CarryOut(request, side) => self.carry_out(request, side, cx),
            Action::Agree => self.agree(cx),
            Action::Decline => self.drop_offer(seat, cx),
            Action::Redo => self.rewind(GameState::redo, "redone", cx),
            Action::Hint => {
                // To ask for a hint is to play on.
                self.state.offer.take_if(|offer| offer.by() != self.state.game.position().turn());
                if self.describe_hint(&cx.env).is_none() {
                    self.count_help(cx);
                }
                self.ask_for_hint(cx);
            }
            Action::Review => {
                let (record, near) = (state.record(cx.words()), state.options.near());
                return Nav::Open(Route::Review { record, near, goal: state.player_goal() });
            }
            Action::Menu => self.question = Some(Question::Menu(seat)),
            Action::PlayAnyway(mv) => self.play(mv, cx),
            Action::Dismiss => {}
            Action::RetryMoment => return self.retry_moment(),
            Action::TakeGift => {
                cx.change_settings(|it| it.set_second_look(state.game.rules().kind(), true))
            }
            Action::CloseCard => self.finale = None,
            Action::StartClock => self.paused = false,
            Action::ShowBlockade => {
                let near = seat.unwrap_or(state.options.near());
                return Nav::Open(Route::Blockade { game: state.game.clone(), near });
            }
            Action::Rematch => return self.rematch(None, cx),
            Action::NextLevel(level) => return self.rematch(Some(level), cx),
            Action::Moves => return Nav::Open(Route::GameMoves(Box::new(state.clone()))),
            Action::Share => share_record(&state.record(cx.words()), cx),
            Action::Send => self.send(cx),
            Action::Code => return self.show_code(cx),
            Action::Tournament => {
                let pairing = state
                    .options
                    .pairing()
                    .filter(|it| Tournament::load(it.id, &mut cx.store).is_some());
                return Nav::FromHome(pairing.map_or(Route::Tournaments, Route::Pairing));
            }
            Action::Paste => return Nav::Open(Route::Paste),
            Action::NameFriend => {
                let file = self.file.name().map(str::to_owned);
                return file.map_or(Nav::Stay, |file| Nav::Replace(Route::NameFriend(file)));
            }
            Action::Rules => {
                return Nav::Open(Route::Rules(*state.game.rules(), state.options.table));
            }
            Action::Settings => return Nav::Open(Route::Settings),
        }
        Nav::Stay
    }
}

impl Screen for Play {
    type Action = Action;

    const NAME: &str = "play";

    fn show(&self, ui: &Ui<Action>) -> Content {
        self.content(ui)
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        (self.question, self.answer, self.remark, self.sending) = (None, None, None, None);
        self.drop_warning();
        self.act_at(None, action, cx)
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        self.paused &= !self.state.is_persons_turn();
        self.answer = None;
        if input.is_whole() && !matches!(input, BoardInput::Key(_)) {
            self.warning = None;
            self.touch_finale(cx);
        }
        match self.board.input(input, &self.state.game, self.access(), cx) {
            Some(mv) => self.play_guarded(mv, cx),
            None if !self.state.is_over() && self.state.touched != self.board.touched() => {
                self.state.touched = self.board.touched();
                self.save(cx);
            }
            None => {}
        }
        Nav::Stay
    }

    fn back(&mut self, _: &mut Session) -> Nav {
        if self.drop_warning() { Nav::Stay } else { Nav::Back }
    }

    fn computer_consulted(&mut self, cx: &mut Session) {
        if !self.state.is_over() && self.state.options.allows_help() {
            self.count_help(cx);
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Session) -> Nav {
        if let Reply::ShareCancelled = reply {
            self.unsend(cx);
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        self.board.advance(cx);
        self.hear_answer_to_draw(cx);
        self.run_computer(cx);
        self.offer_draw_if_stalled(cx);
        self.run_help(cx);
        self.run_clock(cx);
        self.run_finale(cx);
        self.board.advance(cx);
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.show_news(cx);
    }

    fn hide(&mut self, cx: &mut Session) {
        (self.thinking, self.weighing_draw, self.clock_read_ms) = (None, None, None);
        self.paused = true;
        self.drop_warning();
        self.help.pause();
        self.finale.iter_mut().for_each(Finale::pause);
        self.board.hide();
        self.save(cx);
    }

    fn close(&mut self, cx: &mut Session) {
        self.close_file(cx);
    }

    fn saved_game(&self) -> Option<(&str, &GameState)> {
        self.file.name().zip(self.saved.as_ref())
    }
}
