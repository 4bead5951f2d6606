//! A move and the best play after it, played out on the board: each move is shown, and then made.

use baghchal_core::coach::{Cost, Idea, PlayerGoal};
use baghchal_core::engine::Verdict;
use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, Move};

use crate::board::Marks;
use crate::runtime::{
    BoardInput, Content, Env, Job, JobResult, JudgedMove, Nav, Pending, Route, Screen, Session,
    StudyPlace, Ui,
};
use crate::text::{Voice, describe_ending, sentences};
use crate::widgets::{Autoplay, Replay, Step};

pub(super) struct Line {
    /// The game that it branches from.
    record: Record,
    goal: Option<PlayerGoal>,
    before: Game,
    /// It begins with a better move, and not with the faulty one.
    is_better: bool,
    /// Its point is one capture, with which it ends.
    ends_at_capture: bool,
    /// What the first move leads to.
    verdict: Verdict,
    replay: Replay,
    /// Those known so far: never none, so that the line starts before the rest is worked out.
    ideas: Vec<Idea>,
    is_complete: bool,
    working: Option<Pending>,
    autoplay: Autoplay,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Step(Step),
    PlayOrPause,
    Study,
    Done,
}

impl Line {
    /// How a mistake or a slip is punished.
    pub fn refuting(judged: JudgedMove, env: &Env) -> Self {
        let judgement = judged.judgement;
        let ideas = [judgement.played].into_iter().chain(judgement.reply()).collect();
        let ends_at_capture = judgement.slip.is_some_and(|slip| slip.cost == Cost::Piece);
        Self { ends_at_capture, ..Self::new(judged, ideas, judgement.verdict, env) }
    }

    /// What a better move would have led to, if there is one.
    pub fn better(judged: JudgedMove, env: &Env) -> Option<Self> {
        let judgement = judged.judgement;
        let better = judgement.better().or(judgement.resistance)?;
        let verdict = judgement.mistake.map_or(judgement.verdict, |mistake| mistake.missed);
        Some(Self { is_better: true, ..Self::new(judged, vec![better], verdict, env) })
    }

    fn new(judged: JudgedMove, ideas: Vec<Idea>, verdict: Verdict, env: &Env) -> Self {
        let JudgedMove { record, before, goal, near, .. } = judged;
        let mut replay = Replay::beyond(before.clone(), near);
        replay.moves.extend(ideas.iter().map(|idea| idea.mv));
        Self {
            record,
            goal,
            before,
            is_better: false,
            ends_at_capture: false,
            // Its distance was counted from the first move, and is told after the last.
            verdict: verdict
                .proved()
                .map_or(verdict, |value| Verdict::Proved { value, plies: None }),
            replay,
            ideas,
            is_complete: false,
            working: None,
            autoplay: Autoplay::starting(env),
        }
    }

    /// How many of the line's moves are on the board.
    fn played(&self) -> usize {
        self.replay.ply() - self.before.moves().len()
    }

    fn next(&self) -> Option<Idea> {
        self.ideas.get(self.played()).copied()
    }

    /// The status and the note: what the next move does, or at the end what it all comes to.
    fn words(&self, voice: &Voice, env: &Env) -> (String, String) {
        let game = &self.replay.shown;
        let (number, count, side) = (self.played() + 1, self.ideas.len(), game.position().turn());
        let tally = Some(voice.tally(game.position()));
        match self.next() {
            Some(idea) => {
                let status = say!(env, game.rules() => "line-next", number = number, count = count, side = side);
                (status, sentences([voice.idea(idea), tally]))
            }
            None if !self.is_complete => (say!(env, "line-working"), sentences([tally])),
            None => {
                let end = describe_ending(&env.words, game)
                    .unwrap_or_else(|| voice.for_goal(self.goal).outlook(self.verdict));
                (say!(env, "line-end"), sentences([Some(end), tally]))
            }
        }
    }

    fn announce(&self, cx: &mut Session) {
        let (status, note) = self.words(&Voice::new(cx.words(), self.before.rules()), &cx.env);
        cx.effects.announce(status);
        cx.effects.announce(note);
    }

    fn go(&mut self, step: Step, cx: &mut Session) {
        self.replay.step(step, cx);
        self.announce(cx);
    }

    fn fetch(&mut self, cx: &mut Session) {
        let working = self.working.get_or_insert_with(|| {
            let opening: Vec<Move> = self.ideas.iter().map(|idea| idea.mv).collect();
            cx.start_job(Job::PlayOut { game: self.before.clone(), opening })
        });
        let Some(JobResult::Line(mut ideas)) = working.take() else { return };
        let captures = |idea: &Idea| !idea.mv.captures(self.before.rules().board()).is_empty();
        if let Some(capture) = ideas.iter().position(captures).filter(|_| self.ends_at_capture) {
            ideas.truncate(capture + 1);
        }
        let was_waiting = self.next().is_none();
        self.replay.moves.extend(ideas.iter().skip(self.ideas.len()).map(|idea| idea.mv));
        (self.ideas, self.is_complete) = (ideas, true);
        if was_waiting {
            self.announce(cx);
            if self.autoplay.is_playing() {
                self.autoplay.play(&cx.env);
            }
        }
    }
}

impl Screen for Line {
    type Action = Action;

    const NAME: &str = "line";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let rules = self.before.rules();
        let voice = ui.env.voice(rules);
        let (status, note) = self.words(&voice, ui.env);
        let next = self.next().filter(|_| !self.replay.board.is_moving());
        let mut marks = next.map(|idea| Marks::of_idea(idea, self.played() % 2 == 1, rules));
        if let Some(marks) = marks.as_mut().filter(|_| !self.is_better && self.played() == 0) {
            marks.tried = marks.arrows.pop();
        }
        let mut screen =
            self.replay.screen(status, &marks.unwrap_or_default(), Action::Step, |_, _| {}, ui);
        screen.seat.note = Some(note);
        screen.progress = (!self.is_complete).then_some(0.1);
        screen.seat.controls.insert(2, self.autoplay.control(Action::PlayOrPause, ui));
        screen.seat.prompts.push(ui.control(Action::Done, say!(ui, "done")).key('o'));
        let title = if self.is_better {
            say!(ui, "line-better")
        } else {
            say!(ui, "line-refutation", mv = voice.name(self.ideas[0].mv))
        };
        Content::board(title, screen)
            .toolbar(vec![ui.control(Action::Study, say!(ui, "study")).icon("study").key('y')])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let was_playing = self.autoplay.is_playing();
        self.autoplay.pause();
        match action {
            Action::Step(step) => self.go(step, cx),
            Action::PlayOrPause if was_playing => {}
            Action::PlayOrPause => {
                if self.is_complete && self.next().is_none() {
                    self.go(Step::First, cx);
                }
                self.autoplay.play(&cx.env);
            }
            Action::Study => {
                let (game, near) = (self.replay.shown.clone(), self.replay.board.near);
                return Nav::Open(Route::Study(StudyPlace::new(self.record.clone(), game, near)));
            }
            Action::Done => return Nav::Back,
        }
        Nav::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        Replay::step_for(&input).map_or(Nav::Stay, |step| self.act(Action::Step(step), cx))
    }

    fn advance(&mut self, cx: &mut Session) {
        if !self.is_complete {
            self.fetch(cx);
        }
        if self.autoplay.is_due(&cx.env) && self.next().is_some() {
            self.go(Step::Next, cx);
            self.autoplay.play(&cx.env);
        }
        if self.is_complete && self.next().is_none() {
            self.autoplay.pause();
        }
        self.replay.board.advance(cx);
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.announce(cx);
    }

    fn hide(&mut self, _: &mut Session) {
        self.working = None;
        self.autoplay.pause();
        self.replay.board.hide();
    }
}
