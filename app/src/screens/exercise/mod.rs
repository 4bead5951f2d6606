//! The screen on which a lesson is taken or puzzles are solved.

mod attempt;
mod run;
mod series;

use baghchal_core::coach::training::{Lesson, Objective};
use baghchal_core::notation::{Link, Purpose};
use baghchal_core::rules::{Game, Side};

use crate::api::Control;
use crate::model::store::Store;
use crate::model::{Item, Progress, Series, TableRules, Training};
use crate::runtime::{BoardInput, Content, Env, Nav, Route, Screen, Session, Ui};
use crate::text::{level_picture, list_points, sentences};
use crate::widgets::{Challenge, code_control, show_code};
use attempt::{Attempt, Phase};
pub(super) use run::PuzzleRun;

pub(super) struct Exercise {
    series: Series,
    index: usize,
    item: Item,
    /// The indices that were shown before this one, the latest last.
    seen: Vec<usize>,
    /// The index to go on to, if any is left.
    following: Option<usize>,
    attempt: Attempt,
    progress: Progress,
    /// A newcomer's lesson, which ends in their first game.
    leads_to_game: bool,
    training: Training,
    /// The player's rating before this puzzle's first try, until they leave or restart the puzzle.
    rating_before: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Previous,
    /// Passes over this task, to the one with this index.
    Skip(usize),
    Restart,
    Hint,
    TryAgain,
    /// From a task that is done, to the one with this index.
    GoOn(usize),
    NextLesson,
    NewGame,
    FirstGame,
    PlayOn,
    Leave,
    Rules,
    Share,
    Code,
}

impl Exercise {
    /// Opens `series` at the task that is next for the player.
    pub fn new(series: Series, store: &mut Store) -> Self {
        let (progress, training) = (Progress::load(store), Training::load(store));
        let index = series.next_open(&[], &progress, &training).unwrap_or(0);
        let (item, is_shown) = (series.item(index, &training), series.is_shown_by_hand());
        let mut exercise = Self {
            series,
            index,
            item,
            seen: Vec::new(),
            following: None,
            attempt: Attempt::new(item, is_shown),
            progress,
            training,
            rating_before: None,
            leads_to_game: false,
        };
        exercise.choose_following();
        exercise
    }

    pub fn first_lesson(lesson: &'static Lesson, store: &mut Store) -> Self {
        Self { leads_to_game: true, ..Self::new(Series::Lesson(lesson), store) }
    }

    /// The newcomer's lesson, if the app was left in it with a step still to do.
    pub fn left_open(cx: &mut Session) -> Option<Self> {
        let lesson = cx
            .env
            .settings
            .in_first_lesson
            .then(|| Lesson::of(cx.env.settings.rules.kind()).next())??;
        let exercise = Self::first_lesson(lesson, &mut cx.store);
        let is_open = !exercise.item.is_done(&exercise.progress);
        cx.change_settings(|settings| settings.in_first_lesson = is_open);
        is_open.then_some(exercise)
    }

    fn go_to(&mut self, index: usize, cx: &mut Session) {
        if index != self.index {
            self.item = self.series.item(index, &self.training);
        }
        self.rating_before = None;
        (self.index, self.attempt) =
            (index, Attempt::new(self.item, self.series.is_shown_by_hand()));
        self.choose_following();
        self.introduce(cx);
    }

    /// A lesson is taken in order. Puzzles follow the rating, and go in order once all are solved.
    fn choose_following(&mut self) {
        let next = Some(self.index + 1).filter(|&next| next < self.series.len());
        let seen = [&self.seen[..], &[self.index]].concat();
        self.following = match self.series {
            Series::Lesson(_) => next,
            _ => self.series.next_open(&seen, &self.progress, &self.training).or(next),
        };
    }

    /// Goes on from a lesson's step that has just been done. The lesson ends only with all of its steps.
    fn choose_open_step(&mut self, was_open: bool) {
        let done = Vec::from_iter(0..=self.index);
        let open =
            [&done[..], &[]].map(|it| self.series.next_open(it, &self.progress, &self.training));
        let in_order = self.following.filter(|_| !was_open);
        self.following = in_order.or(open[0]).or(open[1]);
    }

    fn previous(&self) -> Option<usize> {
        match self.series {
            Series::Lesson(_) => self.index.checked_sub(1),
            _ => self.seen.last().copied(),
        }
    }

    /// Saves a puzzle's first try at once, so that leaving and coming back does not give another. It
    /// says whether this was the first.
    fn count_try(&mut self, is_solved: bool, cx: &mut Session) -> bool {
        let Item::Puzzle(puzzle) = self.item else { return false };
        let mut rating_before = None;
        self.training = Training::update(&mut cx.store, |training| {
            if let Series::Daily(day, _) = self.series {
                training.begin_daily(day, puzzle);
            }
            if !training.has_tried(puzzle) && !self.progress.has_solved(puzzle) {
                rating_before = Some(training.rating());
                training.add_try(puzzle, is_solved);
            }
        });
        self.rating_before = rating_before.or(self.rating_before);
        self.choose_following();
        rating_before.is_some()
    }

    fn introduce(&mut self, cx: &mut Session) {
        self.attempt.demonstrate(&cx.env);
        cx.effects.announce(self.note(&cx.env));
        cx.effects.announce(self.status(&cx.env));
        // To find every piece by touch takes a sweep of the whole board.
        if cx.env.system.screen_reader {
            let (rules, position) = (self.attempt.game.rules(), self.attempt.game.position());
            for side in [Side::Tigers, Side::Prey] {
                let points = list_points(position.pieces(side));
                if !points.is_empty() {
                    cx.effects.announce(
                        say!(cx, rules => "exercise-pieces", side = side, points = points),
                    );
                }
            }
        }
    }

    fn status(&self, env: &Env) -> String {
        let Attempt { task, phase, is_first_try, .. } = &self.attempt;
        let id = match (phase, task.objective, task.position.turn()) {
            (Phase::Asking, ..) => return self.item.question(&self.attempt, env),
            (Phase::Replying, ..) => "exercise-right",
            (Phase::Done, ..) => match self.item {
                Item::Step(_) if self.following.is_none() => "lesson-complete",
                Item::Step(_) => "lesson-step-done",
                Item::Puzzle(_) if *is_first_try => "puzzle-solved-unaided",
                Item::Puzzle(_) => "puzzle-solved",
            },
            _ if self.attempt.is_playing() => "exercise-wrong",
            (_, Objective::Force(_), Side::Prey) => "missed-trap",
            (_, Objective::Force(_), Side::Tigers) => "missed-capture",
            _ if !self.attempt.was_punished() => {
                return say!(env, "missed-task", task = self.item.question(&self.attempt, env));
            }
            (.., Side::Prey) => "missed-stay-safe",
            (.., Side::Tigers) => "missed-stay-free",
        };
        say!(env, &task.rules => id)
    }

    fn note(&self, env: &Env) -> String {
        match self.attempt.phase {
            Phase::Done => self.item.moral(env),
            _ => self.item.background(&self.progress, env),
        }
    }

    fn describe_rating(&self, env: &Env) -> Option<String> {
        let rating = self.training.rating();
        let id =
            if rating > self.rating_before? { "puzzle-rating-up" } else { "puzzle-rating-down" };
        Some(say!(env, id, rating = rating))
    }

    fn announce_rating(&self, cx: &mut Session) {
        self.describe_rating(&cx.env).into_iter().for_each(|news| cx.effects.announce(news));
    }

    fn next_lesson(&self) -> Option<&'static Lesson> {
        let Series::Lesson(lesson) = self.series else { return None };
        Lesson::of(lesson.game).skip_while(|other| other.topic != lesson.topic).nth(1)
    }

    fn prompts(&self, ui: &Ui<Action>) -> Vec<Control> {
        let prompt = |action: Action, id: &str| {
            let control = ui.control(action, say!(ui, id));
            match action {
                Action::FirstGame => control.picture(level_picture(1)),
                Action::TryAgain => control.icon("rematch"),
                Action::NewGame | Action::PlayOn => control.icon("play"),
                Action::Leave => control.icon("check"),
                _ => control.icon("onward"),
            }
        };
        let (aside, onward) = match (self.attempt.phase, self.item, self.following) {
            (Phase::Asking | Phase::Replying, ..) => return Vec::new(),
            (Phase::Refuted, ..) => {
                return vec![prompt(Action::TryAgain, "exercise-try-again").primary().key('t')];
            }
            (_, Item::Step(_), Some(next)) => (None, prompt(Action::GoOn(next), "continue")),
            (_, Item::Step(_), None) if self.leads_to_game => {
                (None, prompt(Action::FirstGame, "welcome-first-game"))
            }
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
            let (has_previous, skip) =
                (self.previous().is_some(), Action::Skip(self.following.unwrap_or(0)));
            controls.insert(
                0,
                control(has_previous, Action::Previous, "moves-previous", "previous", ','),
            );
            controls.push(control(self.following.is_some(), skip, "exercise-skip", "next", '.'));
        }
        controls
    }
}

impl Screen for Exercise {
    type Action = Action;

    const NAME: &str = "exercise";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let mut screen = self.attempt.screen(self.status(ui.env), ui);
        let note = screen.seat.note.take().unwrap_or_else(|| self.note(ui.env));
        screen.seat.note = Some(sentences([Some(note), self.describe_rating(ui.env)]));
        screen.seat.prompts = self.prompts(ui);
        screen.seat.controls = self.controls(ui);
        let mut toolbar = vec![ui.control(Action::Rules, say!(ui, "rules")).icon("rules").key('i')];
        if matches!(self.item, Item::Puzzle(_)) {
            screen.seat.controls.extend(code_control(Action::Code, ui));
            toolbar.push(ui.control(Action::Share, say!(ui, "share")).icon("share").key('o'));
        }
        Content::board(self.series.title(self.index, ui.env), screen).toolbar(toolbar)
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let (rules, side) = (self.attempt.task.rules, self.attempt.task.position.turn());
        match action {
            Action::Previous => {
                let previous = self.previous().unwrap_or(0);
                self.seen.pop();
                self.go_to(previous, cx);
            }
            Action::Skip(index) | Action::GoOn(index) => {
                self.seen.push(self.index);
                self.go_to(index, cx);
            }
            Action::Restart => self.go_to(self.index, cx),
            Action::Hint => {
                self.attempt.give_hint(cx);
                if self.count_try(false, cx) {
                    self.announce_rating(cx);
                }
            }
            Action::TryAgain => {
                self.attempt.try_again(&cx.env);
                cx.effects.announce(self.status(&cx.env));
            }
            Action::NextLesson => {
                let next = self.next_lesson().map(Series::Lesson);
                return next.map_or(Nav::Back, |next| Nav::Replace(Route::Exercise(next)));
            }
            Action::FirstGame => return Challenge::first(rules).start(cx),
            Action::NewGame => {
                let usual = cx.env.settings.rules;
                let rules = if usual.kind() == rules.kind() { usual } else { rules };
                return Nav::Open(Route::Setup { with_friend: false, rules });
            }
            Action::PlayOn => {
                return Nav::Open(Route::PlayFrom { game: self.attempt.game.clone(), side });
            }
            Action::Share | Action::Code => {
                let game = Game::from_position(rules, self.item.task().position);
                let line = say!(cx, "message-line-puzzle", game = cx.env.rules_name(&rules));
                let link = Link { game, purpose: Purpose::Puzzle }.to_string();
                if let Action::Code = action {
                    return show_code(line, &link, cx);
                }
                cx.effects.share(say!(cx, "share-title"), format!("{line} {link}"), None);
            }
            Action::Leave => return Nav::Back,
            Action::Rules => return Nav::Open(Route::Rules(rules, TableRules::default())),
        }
        Nav::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        if !self.attempt.input(input, cx) {
            return Nav::Stay;
        }
        let is_done = self.attempt.phase == Phase::Done;
        let is_judged = is_done || self.attempt.phase == Phase::Refuted;
        let is_first_try = is_judged && self.count_try(is_done, cx);
        if is_done {
            let (item, was_open) = (self.item, !self.item.is_done(&self.progress));
            self.attempt.is_first_try = is_first_try;
            self.progress
                .update(&mut cx.store, |progress| self.series.record(item, is_first_try, progress));
            if matches!(item, Item::Step(_)) {
                self.choose_open_step(was_open);
            }
        }
        cx.effects.announce(self.status(&cx.env));
        // A lesson's moral has been read out already.
        if is_done && matches!(self.item, Item::Puzzle(_)) {
            cx.effects.announce(self.note(&cx.env));
        }
        if is_first_try {
            self.announce_rating(cx);
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        if self.attempt.advance(cx) {
            cx.effects.announce(self.status(&cx.env));
        }
    }

    fn close(&mut self, cx: &mut Session) {
        cx.change_settings(|settings| settings.in_first_lesson &= !self.leads_to_game);
    }

    fn reveal(&mut self, cx: &mut Session) {
        cx.change_settings(|settings| settings.in_first_lesson |= self.leads_to_game);
        self.introduce(cx);
    }

    fn hide(&mut self, _: &mut Session) {
        self.attempt.hide();
    }
}
