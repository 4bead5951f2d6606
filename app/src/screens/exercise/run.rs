//! Three minutes of puzzles, with one try at each.

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::Grade;
use baghchal_core::rules::GameKind;

use super::attempt::{Attempt, Phase};
use crate::model::{Item, Progress};
use crate::runtime::{BoardInput, Content, Env, Nav, Page, Part, Screen, Session, Stage, Ui};
use crate::text::{clock_text, sentences};
use crate::widgets::{banner_name, game_choice};

const RUN_MS: i64 = 3 * 60 * 1000;
/// How long the end of a puzzle stays on the board.
const LINGER_MS: i64 = 700;
/// How many puzzles of each grade a run has, from the easiest.
const COUNTS: [usize; Grade::ALL.len()] = [8, 16, usize::MAX];

pub(in crate::screens) struct PuzzleRun {
    game: GameKind,
    progress: Progress,
    run: Option<Run>,
    /// The score of the run that has just ended, and whether it was a new best.
    last: Option<(usize, bool)>,
}

struct Run {
    /// Those still to come, the next last.
    puzzles: Vec<&'static Puzzle>,
    item: Item,
    attempt: Attempt,
    solved: usize,
    best_before: usize,
    left_ms: i64,
    /// When `left_ms` was brought up to date. The clock stands while the screen is hidden.
    ticked_ms: Option<i64>,
    /// When the puzzle on the board came to its end.
    ended_ms: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::screens) enum Action {
    Game(GameKind),
    Start,
    /// Passes over the puzzle that has so many after it.
    Skip(usize),
}

impl Run {
    fn new(game: GameKind, best_before: usize, random: &mut fastrand::Rng) -> Option<Self> {
        let of_grade = |(grade, count): (Grade, usize)| {
            let mut own = Vec::from_iter(
                Puzzle::all().iter().filter(|it| it.rules().kind() == game && it.grade == grade),
            );
            own.sort_by_cached_key(|_| random.u32(..));
            own.into_iter().take(count)
        };
        let mut puzzles =
            Vec::from_iter(Grade::ALL.into_iter().zip(COUNTS).rev().flat_map(of_grade));
        let item = Item::Puzzle(puzzles.pop()?);
        let attempt = Attempt::new(item, false);
        Some(Self {
            puzzles,
            item,
            attempt,
            solved: 0,
            best_before,
            left_ms: RUN_MS,
            ticked_ms: None,
            ended_ms: None,
        })
    }

    fn status(&self, env: &Env) -> String {
        match self.attempt.phase {
            Phase::Asking => self.item.question(&self.attempt, env),
            Phase::Replying => say!(env, "exercise-right"),
            Phase::Refuted => say!(env, "exercise-wrong"),
            Phase::Done => say!(env, "puzzle-solved"),
        }
    }

    fn go_on(&mut self, cx: &mut Session) {
        let Some(next) = self.puzzles.pop().map(Item::Puzzle) else { return self.left_ms = 0 };
        (self.item, self.attempt, self.ended_ms) = (next, Attempt::new(next, false), None);
        cx.effects.announce(self.status(&cx.env));
    }

    fn advance(&mut self, cx: &mut Session) {
        let now_ms = cx.env.now.uptime_ms;
        self.left_ms -= now_ms - self.ticked_ms.replace(now_ms).unwrap_or(now_ms);
        self.attempt.advance(cx);
        let has_ended = matches!(self.attempt.phase, Phase::Done | Phase::Refuted)
            && !self.attempt.is_playing();
        if has_ended
            && now_ms >= *self.ended_ms.get_or_insert(now_ms) + LINGER_MS
            && self.left_ms > 0
        {
            self.go_on(cx);
        }
    }

    fn content(&self, ui: &Ui<Action>) -> Content {
        ui.wake_in((self.left_ms - 1) % 1000 + 1);
        self.ended_ms.into_iter().for_each(|ms| ui.wake_in(ms + LINGER_MS - ui.env.now.uptime_ms));
        let mut screen = self.attempt.screen(self.status(ui.env), ui);
        screen.progress = Some(self.left_ms as f32 / RUN_MS as f32);
        let skip = ui.control(Action::Skip(self.puzzles.len()), say!(ui, "exercise-skip"));
        screen.seat.controls = vec![skip.icon("next").key('.')];
        let time = clock_text((self.left_ms + 999) / 1000, ui.words());
        Content::board(say!(ui, "run-title", time = time, count = self.solved), screen)
    }
}

impl PuzzleRun {
    pub fn new(game: GameKind, cx: &mut Session) -> Self {
        Self { game, progress: Progress::load(&mut cx.store), run: None, last: None }
    }

    fn describe_last(&self, env: &Env) -> Option<String> {
        let (count, is_best) = self.last?;
        Some(sentences([
            Some(say!(env, "run-over", count = count)),
            is_best.then(|| say!(env, "run-new-best")),
        ]))
    }
}

impl Screen for PuzzleRun {
    type Action = Action;

    const NAME: &str = "run";

    fn show(&self, ui: &Ui<Action>) -> Content {
        if let Some(run) = &self.run {
            return run.content(ui);
        }
        let mut parts = Vec::from_iter(self.describe_last(ui.env).map(Part::Result));
        parts.extend([
            game_choice(self.game, Action::Game, ui),
            Part::Heading(say!(ui, "run-best", count = self.progress.best_run(self.game))),
            Part::Text(say!(ui, "run-about")),
        ]);
        let start = ui.control(Action::Start, say!(ui, "start")).icon("play").primary().key('s');
        let page = Page::new(
            Stage::Banner(banner_name(self.game, ui.env)),
            parts,
            vec![Part::buttons([start])],
        );
        Content::page(say!(ui, "run"), page, ui.env)
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        match (action, &mut self.run) {
            (Action::Game(game), _) => (self.game, self.last) = (game, None),
            (Action::Start, run) => {
                *run = Run::new(self.game, self.progress.best_run(self.game), &mut cx.random);
                run.iter().for_each(|run| cx.effects.announce(run.status(&cx.env)));
            }
            (Action::Skip(left), run) => {
                run.iter_mut().filter(|it| it.puzzles.len() == left).for_each(|it| it.go_on(cx))
            }
        }
        Nav::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        if let Some(run) = &mut self.run
            && run.attempt.input(input, cx)
        {
            if run.attempt.phase == Phase::Done {
                run.solved += 1;
                // At once, so that a run which is left keeps its score.
                self.progress
                    .update(&mut cx.store, |progress| progress.add_run(self.game, run.solved));
            }
            cx.effects.announce(run.status(&cx.env));
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        self.run.iter_mut().for_each(|run| run.advance(cx));
        if let Some(run) = self.run.take_if(|run| run.left_ms <= 0) {
            self.last = Some((run.solved, run.solved > run.best_before));
            self.describe_last(&cx.env).into_iter().for_each(|news| cx.effects.announce(news));
        }
    }

    fn hide(&mut self, _: &mut Session) {
        if let Some(run) = &mut self.run {
            run.ticked_ms = None;
            run.attempt.hide();
        }
    }
}
