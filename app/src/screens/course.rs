//! The drills of a course, each played out against level 8. Any move that is no mistake is accepted.

use std::collections::VecDeque;

use baghchal_core::coach::Judgement;
use baghchal_core::coach::training::{Course, Drill};
use baghchal_core::engine::Level;
use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, Move};

use crate::api::{Control, Haptic, Sound};
use crate::board::{Access, BoardWidget, Marks, Trays};
use crate::model::Progress;
use crate::runtime::{
    BoardInput, Content, Env, Job, JobResult, Nav, Pending, Route, Screen, Session, StudyPlace, Ui,
};
use crate::text::{Voice, course_name, describe_last_move, sentences};
use crate::widgets::{PendingSurvey, reply_pause_ms};

pub(super) struct CourseScreen {
    course: &'static Course,
    /// The indices of the drills still to be played, beginning with the one on the board. Never empty.
    queue: VecDeque<usize>,
    game: Game,
    board: BoardWidget,
    phase: Phase,
    /// Of the position in which the player is to move, or has just moved.
    survey: PendingSurvey,
    wants_hint: bool,
    /// This playing has had a mistake or a hint.
    has_failed: bool,
    moved_ms: i64,
}

enum Phase {
    Asking,
    Judging,
    Wrong(Judgement),
    /// With the job, while it runs.
    Replying(Option<Pending>),
    Done,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Hint,
    TryAgain,
    Restart,
    /// On to the drill after the one with this index.
    Next(usize),
    Study,
}

impl CourseScreen {
    /// With the drills that are not passed or are due again, or else with all.
    pub fn new(course: &'static Course, cx: &mut Session) -> Self {
        let (progress, today) = (Progress::load(&mut cx.store), cx.env.day_of(cx.env.now.unix_ms));
        let is_open = |drill: &Drill| !progress.has_passed(drill) || progress.is_due(drill, today);
        let has_open = course.drills.iter().any(is_open);
        Self::at(
            course,
            (0..course.drills.len())
                .filter(|&it| !has_open || is_open(&course.drills[it]))
                .collect(),
        )
    }

    fn at(course: &'static Course, queue: VecDeque<usize>) -> Self {
        let Drill { rules, position, .. } = course.drills[queue[0]];
        let mut board = BoardWidget::quiet(position.turn());
        board.trays = Trays::used_by(&position);
        let (game, survey) = (Game::from_position(rules, position), PendingSurvey::default());
        Self {
            course,
            queue,
            game,
            board,
            phase: Phase::Asking,
            survey,
            wants_hint: false,
            has_failed: false,
            moved_ms: 0,
        }
    }

    fn drill(&self) -> &'static Drill {
        &self.course.drills[self.queue[0]]
    }

    fn access(&self) -> Access {
        match self.phase {
            Phase::Asking => Access::Open,
            Phase::Judging | Phase::Replying(_) => Access::Wait("refused-computers-turn"),
            Phase::Wrong(_) => Access::Wait("exercise-try-again-first"),
            Phase::Done => Access::Closed,
        }
    }

    fn hint(&self) -> Option<Move> {
        let is_shown = self.wants_hint && matches!(self.phase, Phase::Asking);
        Some(self.survey.get().filter(|_| is_shown)?.hint(None)?.idea.mv)
    }

    fn is_last(&self) -> bool {
        self.queue.len() == 1 && !self.has_failed
    }

    /// The status and the note.
    fn words(&self, voice: &Voice, env: &Env) -> (String, String) {
        let Drill { name, rules, position, moves } = self.drill();
        let (idea, side) = (say!(env, &format!("drill-{name}")), position.turn());
        let left =
            moves.map(|moves| usize::from(moves).saturating_sub(self.game.moves().len() / 2));
        let status = match (&self.phase, left) {
            (Phase::Wrong(judged), _) => {
                return (
                    say!(env, "retry-wrong", mv = voice.name(judged.played.mv)),
                    voice.danger(judged),
                );
            }
            (Phase::Asking, Some(count)) => {
                say!(env, rules => "drill-hold", side = side, count = count)
            }
            (Phase::Asking, None) => say!(env, rules => "drill-win", side = side),
            (Phase::Judging, _) => say!(env, "checking"),
            (Phase::Replying(_), _) => say!(env, "exercise-right"),
            (Phase::Done, _) if self.has_failed => say!(env, "drill-comes-back"),
            (Phase::Done, _) if self.is_last() => say!(env, "course-done"),
            (Phase::Done, _) => say!(env, "drill-passed"),
        };
        let last_move = describe_last_move(&env.words, &self.game).filter(|_| voice.names_points);
        let hint = self.hint().map(|mv| voice.instruction(mv));
        (status, hint.unwrap_or_else(|| sentences([last_move, Some(idea)])))
    }

    fn announce(&self, cx: &mut Session) {
        let (status, note) = self.words(&Voice::new(cx.words(), self.game.rules()), &cx.env);
        let is_news = self.game.moves().is_empty()
            || self.wants_hint
            || matches!(self.phase, Phase::Wrong(_));
        cx.effects.announce(sentences([Some(status), is_news.then_some(note)]));
    }

    fn record(&self, cx: &mut Session) {
        let (drill, today) = (self.drill(), cx.env.day_of(cx.env.now.unix_ms));
        Progress::default().update(&mut cx.store, |progress| match self.has_failed {
            true => progress.fail_drill(drill, today),
            false => progress.pass_drill(drill, today),
        });
    }

    fn fail(&mut self, cx: &mut Session) {
        self.has_failed = true;
        self.record(cx);
    }

    fn play(&mut self, mv: Move, phase: Phase, cx: &mut Session) {
        self.game.play(mv).expect("the board and the computer give legal moves");
        self.board.played(&self.game, cx);
        (self.phase, self.moved_ms, self.wants_hint) = (phase, cx.env.now.uptime_ms, false);
    }

    fn finish(&mut self, cx: &mut Session) {
        self.phase = Phase::Done;
        self.record(cx);
        self.board.chime(Sound::Win, Some(Haptic::Success));
        self.board.celebrate(self.board.near, &cx.env);
    }

    fn judge(&mut self, cx: &mut Session) {
        let judged = self
            .survey
            .get()
            .zip(self.game.moves().last())
            .and_then(|(it, &mv)| it.judge(mv, None));
        match judged {
            None => return,
            Some(judged) if judged.mistake.is_some() => {
                self.phase = Phase::Wrong(judged);
                self.board.chime(Sound::Refuse, Some(Haptic::Refuse));
                self.fail(cx);
            }
            Some(_) if self.drill().is_done(&self.game) => self.finish(cx),
            Some(_) => self.phase = Phase::Replying(None),
        }
        self.announce(cx);
    }

    fn reply(&mut self, cx: &mut Session) {
        let Phase::Replying(job) = &mut self.phase else { return };
        let job = job.get_or_insert_with(|| {
            let seed = cx.random.u32(..).into();
            cx.start_job(Job::ChooseMove { game: self.game.clone(), level: Level::MAX, seed })
        });
        if cx.env.now.uptime_ms >= self.moved_ms + reply_pause_ms(&cx.env)
            && let Some(JobResult::Move(Some(mv))) = job.take()
        {
            self.play(mv, Phase::Asking, cx);
            self.survey = PendingSurvey::default();
            if self.game.outcome().is_some() {
                self.finish(cx);
            }
            self.announce(cx);
        }
    }

    fn prompts(&self, ui: &Ui<Action>) -> Option<Control> {
        let prompt = |action: Action, id: &str, icon: &str| {
            ui.control(action, say!(ui, id)).icon(icon).primary()
        };
        match self.phase {
            Phase::Wrong(_) => {
                Some(prompt(Action::TryAgain, "exercise-try-again", "rematch").key('t'))
            }
            Phase::Done if self.is_last() => {
                Some(prompt(Action::Next(self.queue[0]), "done", "check").key('n'))
            }
            Phase::Done => Some(prompt(Action::Next(self.queue[0]), "continue", "onward").key('n')),
            _ => None,
        }
    }
}

impl Screen for CourseScreen {
    type Action = Action;

    const NAME: &str = "course";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let (rules, due_in) =
            (self.game.rules(), self.moved_ms + reply_pause_ms(ui.env) - ui.env.now.uptime_ms);
        if matches!(self.phase, Phase::Replying(_)) && due_in > 0 {
            ui.wake_in(due_in);
        }
        let marks = match &self.phase {
            Phase::Wrong(judged) => Marks::of_consequence(judged, rules),
            _ => Marks { arrows: Vec::from_iter(self.hint()), ..Marks::default() },
        };
        let (status, note) = self.words(&ui.env.voice(rules), ui.env);
        let mut screen = self.board.screen(&self.game, self.access(), &marks, status, ui);
        screen.seat.note.get_or_insert(note);
        screen.seat.prompts.extend(self.prompts(ui));
        let control = |enabled: bool, action: Action, id: &str, icon: &str, key: char| {
            ui.control_if(enabled, action, say!(ui, id)).icon(icon).key(key)
        };
        let (is_asking, is_done) =
            (matches!(self.phase, Phase::Asking), matches!(self.phase, Phase::Done));
        screen.seat.controls = vec![
            control(
                !self.game.moves().is_empty(),
                Action::Restart,
                "exercise-restart",
                "rematch",
                'r',
            ),
            control(is_asking && !self.wants_hint, Action::Hint, "exercise-hint", "hint", 'h'),
            control(is_done, Action::Study, "study", "study", 'y'),
        ];
        let (topic, count) = (course_name(self.course, ui.words()), self.course.drills.len());
        Content::board(
            say!(ui, "lesson-title", topic = topic, number = self.queue[0] + 1, count = count),
            screen,
        )
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        match action {
            Action::Hint => {
                self.wants_hint = true;
                self.board.put_back();
                self.fail(cx);
            }
            Action::TryAgain => {
                self.game.undo();
                self.board.reset();
                self.phase = Phase::Asking;
            }
            Action::Restart => {
                *self = Self {
                    has_failed: self.has_failed,
                    ..Self::at(self.course, self.queue.clone())
                }
            }
            Action::Next(_) if self.is_last() => return Nav::Back,
            Action::Next(index) => {
                self.queue.pop_front();
                self.queue.extend(self.has_failed.then_some(index));
                *self = Self::at(self.course, self.queue.clone());
            }
            Action::Study => {
                let record = Record::new(self.game.clone());
                return Nav::Open(Route::Study(StudyPlace::at(record, &[], None)));
            }
        }
        self.announce(cx);
        Nav::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        if let Some(mv) = self.board.input(input, &self.game, self.access(), cx) {
            self.play(mv, Phase::Judging, cx);
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        self.board.advance(cx);
        self.reply(cx);
        if matches!(self.phase, Phase::Asking | Phase::Judging) && self.survey.get().is_none() {
            let mut asked = self.game.clone();
            if matches!(self.phase, Phase::Judging) {
                asked.undo();
            }
            if self.survey.advance(&asked, None, cx) && self.wants_hint {
                self.announce(cx);
            }
        }
        if matches!(self.phase, Phase::Judging) {
            self.judge(cx);
            self.reply(cx);
        }
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.announce(cx);
    }

    fn hide(&mut self, _: &mut Session) {
        if let Phase::Replying(job) = &mut self.phase {
            *job = None;
        }
        self.survey.pause();
        self.board.hide();
    }
}
