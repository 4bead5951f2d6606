//! Another try at a position in which a mistake or a slip was made.

use baghchal_core::coach::{Judgement, PlayerGoal};
use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, Side};

use crate::api::{Control, Haptic, Sound};
use crate::board::{Access, BoardWidget, Marks, describe_task};
use crate::model::{Fault, Training};
use crate::runtime::{
    BoardInput, Content, Env, Job, JobResult, JudgedMove, Nav, Pending, Route, Screen, Session,
    StudyPlace, Ui,
};
use crate::text::Voice;

pub(super) struct Retry {
    fault: Fault,
    /// The game under review. None for "My mistakes", which follow one another.
    record: Option<Record>,
    goal: Option<PlayerGoal>,
    /// The game before the fault, with the player's try once they have made it.
    game: Game,
    board: BoardWidget,
    judging: Option<Pending>,
    judged: Option<Judgement>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Again,
    Refutation,
    PlayOn,
    NextMistake,
    Study,
}

impl Retry {
    pub fn new(fault: Fault, record: Option<Record>, goal: Option<PlayerGoal>) -> Self {
        let (game, board) =
            (fault.before.clone(), BoardWidget::quiet(fault.before.position().turn()));
        Self { fault, record, goal, game, board, judging: None, judged: None }
    }

    fn side(&self) -> Side {
        self.fault.before.position().turn()
    }

    /// What the lines that are tried here are kept with.
    fn record(&self) -> Record {
        self.record.clone().unwrap_or_else(|| Record::new(self.fault.before.clone()))
    }

    fn has_tried(&self) -> bool {
        self.game.moves().len() > self.fault.before.moves().len()
    }

    /// The same move again is wrong, even if the position alone does not show why.
    fn is_right(&self, judged: &Judgement) -> bool {
        judged.better().is_none() && judged.played.mv != self.fault.played
    }

    fn access(&self) -> Access {
        if self.has_tried() { Access::Closed } else { Access::Open }
    }

    /// The status and the note.
    fn words(&self, voice: &Voice, env: &Env) -> (String, String) {
        let voice = voice.for_goal(self.goal);
        let tally = voice.tally(self.game.position());
        let Some(judged) = self.judged else {
            let status = if self.has_tried() {
                say!(env, "checking")
            } else if voice.names_points {
                say!(
                    env,
                    "retry-task",
                    mv = self.fault.played,
                    task = describe_task(env, &self.game)
                )
            } else {
                say!(env, "retry-task-shown")
            };
            return (status, tally);
        };
        let mv = voice.name(judged.played.mv);
        match judged.better() {
            _ if self.is_right(&judged) => {
                (say!(env, "retry-right", mv = mv), voice.judgement(&judged))
            }
            None => (say!(env, "retry-wrong", mv = mv), tally),
            _ if judged.slip.is_some() => (say!(env, "retry-slip", mv = mv), voice.danger(&judged)),
            _ => (say!(env, "retry-wrong", mv = mv), voice.danger(&judged)),
        }
    }

    fn marks(&self) -> Marks {
        match &self.judged {
            Some(judged) if self.is_right(judged) => Marks::of_judgement(judged, self.game.rules()),
            Some(judged) => Marks::of_consequence(judged, self.game.rules()),
            None if self.has_tried() => Marks::default(),
            None => Marks { replies: vec![self.fault.played], ..Marks::default() },
        }
    }

    fn announce(&self, cx: &mut Session) {
        let (status, note) = self.words(&Voice::new(cx.words(), self.game.rules()), &cx.env);
        cx.effects.announce(status);
        cx.effects.announce(note);
    }

    fn prompts(&self, ui: &Ui<Action>) -> Vec<Control> {
        let again = || ui.control(Action::Again, say!(ui, "retry-again")).icon("rematch").key('t');
        let play_on = || {
            let goes_on = self.game.outcome().is_none();
            ui.control_if(goes_on, Action::PlayOn, say!(ui, "play-from-here")).icon("play").key('p')
        };
        match &self.judged {
            None if self.has_tried() => Vec::new(),
            None => vec![play_on()],
            Some(judged) if !self.is_right(judged) => {
                let goes_on = self.game.outcome().is_none();
                let why = ui.control_if(goes_on, Action::Refutation, say!(ui, "show-why"));
                vec![why.icon("hint").key('w'), again().primary()]
            }
            Some(_) if self.record.is_none() => {
                let next = ui.control(Action::NextMistake, say!(ui, "mistakes-next"));
                vec![play_on(), next.icon("next").primary().key('n')]
            }
            Some(_) => vec![again(), play_on().primary()],
        }
    }

    fn judge(&mut self, cx: &mut Session) {
        let Some(&mv) = self.game.moves().last() else { return };
        let judging = self.judging.get_or_insert_with(|| {
            let (before, better) = (self.fault.before.clone(), self.fault.better);
            cx.start_job(Job::JudgeTry { before, mv, better, goal: self.goal })
        });
        let Some(JobResult::Judgement(Some(judged))) = judging.take() else { return };
        self.judged = Some(judged);
        if self.is_right(&judged) {
            self.board.chime(Sound::Win, Some(Haptic::Success));
            Training::update(&mut cx.store, |training| training.put_right(&self.fault));
        } else {
            self.board.chime(Sound::Refuse, Some(Haptic::Refuse));
        }
        self.announce(cx);
    }
}

impl Screen for Retry {
    type Action = Action;

    const NAME: &str = "retry";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let (status, note) = self.words(&ui.env.voice(self.game.rules()), ui.env);
        let mut screen = self.board.screen(&self.game, self.access(), &self.marks(), status, ui);
        screen.seat.note.get_or_insert(note);
        screen.seat.prompts.extend(self.prompts(ui));
        Content::board(say!(ui, "retry"), screen)
            .toolbar(vec![ui.control(Action::Study, say!(ui, "study")).icon("study").key('y')])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let (game, side) = (self.game.clone(), self.side());
        match action {
            Action::Again => {
                *self = Self::new(self.fault.clone(), self.record.take(), self.goal);
                self.announce(cx);
                Nav::Stay
            }
            Action::Refutation => self.judged.map_or(Nav::Stay, |judgement| {
                let (record, before, goal) = (self.record(), self.fault.before.clone(), self.goal);
                let judged = JudgedMove { record, before, judgement, goal, near: side };
                Nav::Open(Route::Refutation(Box::new(judged)))
            }),
            Action::NextMistake => match Training::load(&mut cx.store).faults().next() {
                Some(fault) => Nav::Replace(Route::Retry { fault, record: None, goal: None }),
                None => Nav::Back,
            },
            Action::PlayOn => Nav::Open(Route::PlayFrom { game, side }),
            Action::Study => Nav::Open(Route::Study(StudyPlace::new(self.record(), game, side))),
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        if let Some(mv) = self.board.input(input, &self.game, self.access(), cx) {
            self.game.play(mv).expect("the board gives legal moves");
            self.board.played(&self.game, cx);
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        if self.has_tried() && self.judged.is_none() {
            self.judge(cx);
        }
        self.board.advance(cx);
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.announce(cx);
    }

    fn hide(&mut self, _: &mut Session) {
        self.judging = None;
        self.board.hide();
    }
}
