//! The page on which a lesson is taken or puzzles are solved.

use super::attempt::{Attempt, Phase};
use super::progress::Progress;
use super::series::{Item, Series};
use crate::app::Control;
use crate::app::board::{BoardInput, list_points};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::pages::{RulesPage, Setup};
use crate::app::play::TableRules;
use crate::app::ui::Ui;
use crate::coach::training::{Goal, Lesson};
use crate::rules::Side;

pub(super) struct Exercise {
    series: Series,
    index: usize,
    attempt: Attempt,
    progress: Progress,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Previous,
    Next,
    Restart,
    Hint,
    TryAgain,
    /// From a task that is done, to the one with this index.
    GoOn(usize),
    NextLesson,
    NewGame,
    PlayOn,
    Leave,
    Rules,
}

impl Exercise {
    /// Opens `series` at its first task that is still to be done.
    pub fn open(series: Series, cx: &mut Context) {
        let progress = Progress::load(cx);
        let index = series.first_open(0, &progress).unwrap_or(0);
        cx.open(Self { attempt: Attempt::new(series.item(index).task()), series, index, progress });
    }

    fn item(&self) -> Item {
        self.series.item(self.index)
    }

    fn go_to(&mut self, index: usize, cx: &mut Context) {
        (self.index, self.attempt) = (index, Attempt::new(self.series.item(index).task()));
        self.introduce(cx);
    }

    fn introduce(&self, cx: &mut Context) {
        cx.announce(self.note(cx));
        cx.announce(self.status(cx));
        // To find every piece by touch takes a sweep of the whole board.
        if cx.system.screen_reader {
            let (rules, position) = (self.attempt.game.rules(), self.attempt.game.position());
            for side in [Side::Tigers, Side::Prey] {
                let points = list_points(position.pieces(side));
                if !points.is_empty() {
                    cx.announce(say!(cx, rules => "exercise-pieces", side = side, points = points));
                }
            }
        }
    }

    fn status(&self, cx: &Context) -> String {
        let Attempt { task, phase, unaided, .. } = &self.attempt;
        let id = match (phase, task.goal, task.position.turn()) {
            (Phase::Asking, ..) => return self.item().question(&self.attempt, cx),
            (Phase::Replying, ..) => "exercise-right",
            (Phase::Done, ..) => match self.item() {
                Item::Step(_) if self.following().is_none() => "lesson-complete",
                Item::Step(_) => "lesson-step-done",
                Item::Puzzle(puzzle) if *unaided && self.progress.was_unaided(puzzle) => {
                    "puzzle-solved-unaided"
                }
                Item::Puzzle(_) => "puzzle-solved",
            },
            _ if self.attempt.is_playing() => "exercise-wrong",
            (_, Goal::Force(_), Side::Prey) => "missed-trap",
            (_, Goal::Force(_), Side::Tigers) => "missed-capture",
            _ if !self.attempt.was_punished() => {
                return say!(cx, "missed-task", task = self.item().question(&self.attempt, cx));
            }
            (.., Side::Prey) => "missed-stay-safe",
            (.., Side::Tigers) => "missed-stay-free",
        };
        say!(cx, &task.rules => id)
    }

    fn note(&self, cx: &Context) -> String {
        match self.attempt.phase {
            Phase::Done => self.item().moral(cx),
            _ => self.item().background(&self.progress, cx),
        }
    }

    /// A lesson is taken in order. Among puzzles, the solved ones are passed over.
    fn following(&self) -> Option<usize> {
        let next = Some(self.index + 1).filter(|&next| next < self.series.len());
        match self.series {
            Series::Lesson(_) => next,
            _ => self.series.first_open(self.index + 1, &self.progress).or(next),
        }
    }

    fn next_lesson(&self) -> Option<&'static Lesson> {
        let Series::Lesson(lesson) = self.series else { return None };
        Lesson::of(lesson.game).skip_while(|other| other.topic != lesson.topic).nth(1)
    }

    fn prompts(&self, ui: &Ui<Action>) -> Vec<Control> {
        let prompt = |action: Action, id: &str| ui.control(action, say!(ui, id));
        let (aside, onward) = match (self.attempt.phase, self.item(), self.following()) {
            (Phase::Asking | Phase::Replying, ..) => return Vec::new(),
            (Phase::Refuted, ..) => {
                return vec![prompt(Action::TryAgain, "exercise-try-again").primary().key('t')];
            }
            (_, Item::Step(_), Some(next)) => (None, prompt(Action::GoOn(next), "continue")),
            (_, Item::Step(_), None) => {
                let onward = match self.next_lesson() {
                    Some(_) => prompt(Action::NextLesson, "lesson-next"),
                    None => prompt(Action::Leave, "done"),
                };
                (Some(prompt(Action::NewGame, "lesson-play")), onward)
            }
            (_, Item::Puzzle(_), next) => {
                let goes_on = self.attempt.game.outcome().is_none();
                let onward = match next {
                    Some(next) => prompt(Action::GoOn(next), "puzzle-next"),
                    None => prompt(Action::Leave, "done"),
                };
                (goes_on.then(|| prompt(Action::PlayOn, "play-on")), onward)
            }
        };
        aside.map(|aside| aside.key('p')).into_iter().chain([onward.primary().key('n')]).collect()
    }

    fn controls(&self, ui: &Ui<Action>) -> Vec<Control> {
        let control = |enabled: bool, action: Action, id: &str, icon: &str, key: char| {
            ui.control_if(enabled, action, say!(ui, id)).icon(icon).key(key)
        };
        let has_begun = !self.attempt.game.moves().is_empty();
        let mut controls = vec![
            control(has_begun, Action::Restart, "exercise-restart", "rematch", 'r'),
            control(self.attempt.has_another_hint(), Action::Hint, "exercise-hint", "hint", 'h'),
        ];
        if self.series.len() > 1 {
            let (first, last) = (self.index == 0, self.index + 1 == self.series.len());
            controls
                .insert(0, control(!first, Action::Previous, "moves-previous", "previous", ','));
            controls.push(control(!last, Action::Next, "exercise-skip", "next", '.'));
        }
        controls
    }
}

impl Page for Exercise {
    type Action = Action;

    const NAME: &str = "exercise";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let is_lesson = matches!(self.item(), Item::Step(_));
        let mut screen = self.attempt.screen(self.status(ui), is_lesson, ui);
        screen.note.get_or_insert_with(|| self.note(ui));
        screen.prompts = self.prompts(ui);
        screen.controls = self.controls(ui);
        Sheet::board(self.series.title(self.index, ui), screen)
            .toolbar(vec![ui.control(Action::Rules, say!(ui, "rules")).icon("rules").key('i')])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (rules, side) = (self.attempt.task.rules, self.attempt.task.position.turn());
        match action {
            Action::Previous => self.go_to(self.index - 1, cx),
            Action::Next => self.go_to(self.index + 1, cx),
            Action::GoOn(index) => self.go_to(index, cx),
            Action::Restart => {
                let unaided = self.attempt.unaided;
                self.go_to(self.index, cx);
                self.attempt.unaided = unaided;
            }
            Action::Hint => self.attempt.give_hint(cx),
            Action::TryAgain => {
                self.attempt.try_again();
                cx.announce(self.status(cx));
            }
            Action::NextLesson => {
                cx.close();
                self.next_lesson()
                    .into_iter()
                    .for_each(|next| Self::open(Series::Lesson(next), cx));
            }
            Action::NewGame => {
                if cx.settings.rules.kind() != rules.kind() {
                    cx.settings.rules = rules;
                }
                cx.open(Setup::new(false, cx));
            }
            Action::PlayOn => Setup::go_on_from(self.attempt.game.clone(), side, cx),
            Action::Leave => cx.close(),
            Action::Rules => cx.open(RulesPage::new(rules, TableRules::default())),
        }
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        if !self.attempt.input(input, cx) {
            return;
        }
        let (is_done, unaided) = (self.attempt.phase == Phase::Done, self.attempt.unaided);
        if is_done {
            self.progress.update(cx, |progress| self.series.record(self.index, unaided, progress));
        }
        cx.announce(self.status(cx));
        // A lesson's moral has been read out already.
        if is_done && matches!(self.item(), Item::Puzzle(_)) {
            cx.announce(self.note(cx));
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.attempt.advance(cx) {
            cx.announce(self.status(cx));
        }
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.introduce(cx);
    }

    fn hide(&mut self, _: &mut Context) {
        self.attempt.hide();
    }
}
