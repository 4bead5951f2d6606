use baghchal_core::coach::PlayerGoal;
use baghchal_core::notation::Record;
use baghchal_core::rules::Side;

use crate::board::Marks;
use crate::model::GameState;
use crate::runtime::{
    BoardInput, Content, Env, Nav, Panel, Route, Screen, Session, StudyPlace, Ui,
};
use crate::text::{describe_ending, describe_last_move, isolate};
use crate::widgets::{Replay, Step, share_record};

/// A game's moves, to step through.
pub(super) struct Moves {
    record: Record,
    has_variations: bool,
    goal: Option<PlayerGoal>,
    replay: Replay,
    /// What the prey's player and the tigers' are called here, or nothing.
    names: [String; 2],
    /// To review or to play on shows what the computer would play, which a game without hints forbids.
    allows_help: bool,
    /// The result and its cause, where more is known than the record holds.
    ending: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Step(Step),
    Review,
    Variations,
    PlayOn,
    Share,
}

impl Moves {
    pub fn new(record: Record, near: Side) -> Self {
        let names = [&record.prey, &record.tigers].map(|name| isolate(name));
        let replay = Replay::of(record.game.clone(), near);
        Self {
            replay,
            has_variations: !record.lines().is_empty(),
            record,
            names,
            allows_help: true,
            ending: None,
            goal: None,
        }
    }

    pub fn of_game(state: &GameState, env: &Env) -> Self {
        let ending = state.describe_result(&env.words).zip(state.describe_ending(&env.words));
        let ending = ending.map(|(result, cause)| format!("{result} · {cause}"));
        Self {
            ending,
            goal: state.player_goal(),
            names: [Side::Prey, Side::Tigers].map(|side| state.options.name(side, &env.words)),
            allows_help: state.is_over() || state.options.allows_help(),
            ..Self::new(state.record(&env.words), state.options.near())
        }
    }

    /// How the game ended, once its last move is shown.
    fn describe_end(&self, env: &Env) -> Option<String> {
        let game = &self.replay.shown;
        let result = self.record.result.filter(|_| self.replay.ply() == self.replay.moves.len())?;
        let stated = || match result.winner() {
            Some(side) => say!(env, game.rules() => "paste-winner", side = side),
            None => say!(env, "result-draw"),
        };
        Some(
            self.ending
                .clone()
                .or_else(|| describe_ending(&env.words, game))
                .unwrap_or_else(stated),
        )
    }

    fn panel(&self, side: Side, env: &Env) -> Panel {
        let game = &self.replay.shown;
        let mut name = self.names[usize::from(side == Side::Tigers)].clone();
        if name.is_empty() {
            name = say!(env, game.rules() => "side-name", side = side);
        }
        self.replay.board.panel(side, name, game, env)
    }
}

impl Screen for Moves {
    type Action = Action;

    const NAME: &str = "moves";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let (replay, game) = (&self.replay, &self.replay.shown);
        let count = replay.number(replay.moves.len());
        let status = match replay.ply() {
            0 => say!(ui, "moves-start"),
            ply => say!(ui, "moves-status", number = replay.number(ply), count = count),
        };
        let mut screen = replay.screen(status, &Marks::default(), Action::Step, |_, _| {}, ui);
        screen.seat.note =
            self.describe_end(ui.env).or_else(|| describe_last_move(ui.words(), game));
        let near = replay.board.near;
        screen.panels = Some([near, !near].map(|side| self.panel(side, ui.env)));
        if self.has_variations {
            screen
                .seat
                .prompts
                .push(ui.control(Action::Variations, say!(ui, "variations")).key('v'));
        }
        let may_review = self.allows_help && !replay.moves.is_empty();
        let review = ui.control_if(may_review, Action::Review, say!(ui, "review"));
        screen.seat.controls.push(review.icon("review").primary().key('g'));
        let may_play_on = self.allows_help && game.outcome().is_none();
        let play_on = ui.control_if(may_play_on, Action::PlayOn, say!(ui, "play-from-here"));
        Content::board(say!(ui, "moves"), screen).toolbar(vec![
            play_on.icon("play").key('p'),
            ui.control(Action::Share, say!(ui, "share")).icon("share").key('s'),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let game = &self.replay.shown;
        match action {
            Action::Step(step) => self.replay.step(step, cx),
            Action::Review => {
                let (record, near) = (self.record.clone(), self.replay.board.near);
                return Nav::Open(Route::Review { record, near, goal: self.goal });
            }
            Action::Variations => {
                let place =
                    StudyPlace::new(self.record.clone(), game.clone(), self.replay.board.near);
                return Nav::Open(Route::Variations { place, replaces_study: false });
            }
            Action::PlayOn => {
                let side = game.position().turn();
                return Nav::Open(Route::PlayFrom { game: game.clone(), side });
            }
            Action::Share => share_record(&self.record, cx),
        }
        Nav::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        if let Some(step) = Replay::step_for(&input) {
            self.replay.step(step, cx);
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        self.replay.board.advance(cx);
    }

    fn hide(&mut self, _: &mut Session) {
        self.replay.board.hide();
    }
}
