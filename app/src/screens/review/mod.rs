//! A game, with the coach's judgement of each move. It opens on its report.

mod report;

use baghchal_core::coach::{Judgement, PlayerGoal, Praise, ReportedMove, Review, deciding_move};
use baghchal_core::notation::Record;
use baghchal_core::rules::{Move, Side, Value};

use crate::api::Control;
use crate::board::Marks;
use crate::model::{Fault, Notebook};
use crate::runtime::{
    BoardInput, Content, Env, Job, JobResult, JudgedMove, LeadChart, Nav, Pending, Route, Screen,
    Session, StripCell, StudyPlace, Ui,
};
use crate::text::{Voice, describe_last_move, sentences};
use crate::widgets::{Replay, Step, share_record};

pub(super) struct ReviewScreen {
    /// As it was handed over.
    record: Record,
    /// The same, with the variations that the player has tried.
    studied: Record,
    goal: Option<PlayerGoal>,
    replay: Replay,
    review: Review,
    /// The next move's judgement, and the review as that leaves it.
    judging: Option<Pending>,
    moves: Vec<ReportedMove>,
    /// The report is shown in place of the board.
    is_on_report: bool,
    /// The ply of the deciding move, once every move is judged.
    decider: Option<usize>,
    /// The player has begun to look around, so the board is theirs to move.
    browsing: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Step(Step),
    /// From the report to the board, where that stands.
    Board,
    /// From the report's graph to this ply.
    Graph(usize),
    /// From the report to a side's first mistake or slip.
    FirstFault(Side),
    /// From the report to another try at the move of this ply.
    RetryAt(usize),
    NextMistake,
    Decider,
    Refutation,
    Better,
    Retry,
    /// Opens the variation that begins with this move, in place of the one on the board.
    Variation(Move),
    PlayOn,
    Study,
    Share,
}

impl ReviewScreen {
    pub fn new(record: Record, goal: Option<PlayerGoal>, near: Side) -> Self {
        let mut replay = Replay::of(record.game.clone(), near);
        replay.seek(0);
        Self {
            review: Review::new(&record.game).for_goal(goal),
            goal,
            studied: record.clone(),
            record,
            replay,
            judging: None,
            moves: Vec::new(),
            is_on_report: true,
            decider: None,
            browsing: false,
        }
    }

    fn is_done(&self) -> bool {
        self.moves.len() == self.replay.moves.len()
    }

    fn judgement(&self, ply: usize) -> Option<&Judgement> {
        self.moves.get(ply.checked_sub(1)?).map(|it| &it.judgement)
    }

    fn judgements(&self) -> impl DoubleEndedIterator<Item = &Judgement> {
        self.moves.iter().map(|it| &it.judgement)
    }

    /// The game's result, or what it means for the goal.
    fn result(&self) -> Option<Value> {
        let Record { game, result, .. } = &self.record;
        result.map(|result| self.goal.map_or(result, |goal| goal.result(game, result)))
    }

    /// What a move's name has after it.
    fn mark(&self, ply: usize) -> &'static str {
        match self.judgement(ply) {
            _ if self.decider == Some(ply) => "??",
            Some(Judgement { mistake: Some(_), .. }) => "?",
            Some(Judgement { slip: Some(_), .. }) => "?!",
            Some(Judgement { praise: Some(_), .. }) => "!",
            _ => "",
        }
    }

    fn chart(&self, ply: Option<usize>) -> LeadChart {
        let lead = |it: &Judgement| (it.chances.edge_for(Side::Prey), it.mistake.is_some());
        LeadChart {
            leads: self.judgements().map(lead).collect(),
            plies: self.replay.moves.len(),
            ply,
        }
    }

    fn progress(&self) -> Option<f32> {
        (!self.is_done()).then(|| self.moves.len() as f32 / self.replay.moves.len() as f32)
    }

    /// The ply of the mistake or slip after the one on the board, or else of the first.
    fn next_fault(&self) -> Option<usize> {
        let (now, plies) = (self.replay.ply(), (1..).zip(self.judgements()));
        let faults = plies.filter(|&(ply, it)| it.better().is_some() && ply != now);
        faults.map(|(ply, _)| ply).min_by_key(|&ply| (ply < now, ply))
    }

    /// The first move of a variation that leaves the game in place of its move at `ply`.
    fn variation(&self, ply: usize) -> Option<Move> {
        self.studied.continuations(&self.replay.moves[..ply.checked_sub(1)?]).get(1).copied()
    }

    fn spoken<'a>(&'a self, env: &'a Env) -> Voice<'a> {
        Voice::new(&env.words, self.record.game.rules()).for_goal(self.goal)
    }

    /// The move at `ply`, and the coach's word for it.
    fn headline(&self, ply: usize, voice: &Voice, env: &Env) -> String {
        let id = match self.judgement(ply) {
            None if ply == 0 => {
                return say!(env, if self.is_done() { "review-done" } else { "reviewing" });
            }
            None => "review-unjudged",
            Some(_) if self.decider == Some(ply) => "review-decider",
            Some(Judgement { mistake: Some(_), .. }) => "review-mistake",
            Some(Judgement { slip: Some(_), .. }) => "review-slip",
            Some(Judgement { praise: Some(Praise::OnlyMove), .. }) => "review-only-move",
            Some(Judgement { praise: Some(Praise::Sacrifice(_)), .. }) => "review-sacrifice",
            Some(judgement) if judgement.was_already_lost() && self.goal.is_none() => "review-lost",
            Some(_) => "review-fine",
        };
        say!(env, id, number = self.replay.number(ply), mv = voice.name(self.replay.moves[ply - 1]))
    }

    /// What has been found, once every move is judged.
    fn summary(&self, env: &Env) -> String {
        let rules = self.record.game.rules();
        let counts = |id: &str, counted: fn(&Judgement) -> bool| {
            let by = |side| self.judgements().filter(|it| it.side == side && counted(it)).count();
            Some(say!(env, rules => id, first = by(Side::Prey), second = by(Side::Tigers)))
        };
        sentences([
            counts("review-counts", |it| it.mistake.is_some()),
            counts("review-slips", |it| it.slip.is_some()),
            Some(self.story(env)),
        ])
    }

    /// What decided the game.
    fn story(&self, env: &Env) -> String {
        let winner = self.judgements().next_back().and_then(|last| last.verdict.proved()?.winner());
        match (self.decider, winner) {
            (Some(ply), _) => self.headline(ply, &self.spoken(env), env),
            _ if self.judgements().any(|it| it.mistake.is_some()) => say!(env, "review-no-decider"),
            (_, Some(winner)) if self.goal.is_none() => {
                say!(env, self.record.game.rules() => "review-lost-from-start", side = !winner)
            }
            _ => say!(env, "review-flawless"),
        }
    }

    fn note(&self, voice: &Voice, env: &Env) -> String {
        let game = &self.replay.shown;
        match self.judgement(self.replay.ply()) {
            Some(judgement) => {
                let has_room = judgement.better().or(judgement.resistance).is_none();
                let tally = (has_room && voice.names_points).then(|| voice.tally(game.position()));
                sentences([Some(voice.judgement(judgement)), tally])
            }
            None => describe_last_move(&env.words, game).unwrap_or_else(|| match self.is_done() {
                true => sentences([Some(self.summary(env)), Some(say!(env, "report-proved"))]),
                false => voice.tally(game.position()),
            }),
        }
    }

    fn dress(&self, ply: usize, cell: &mut StripCell, env: &Env) {
        let Some(judgement) = self.judgement(ply) else { return };
        let voice = self.spoken(env);
        cell.lead = Some(judgement.chances.edge_for(Side::Prey));
        cell.mistake = judgement.mistake.is_some();
        cell.label =
            format!("{} {}", self.headline(ply, &voice, env), voice.outlook(judgement.verdict));
        cell.text.push_str(self.mark(ply));
    }

    fn prompts(&self, ui: &Ui<Action>) -> Vec<Control> {
        let prompt =
            |action: Action, id: &str, key: char| ui.control(action, say!(ui, id)).key(key);
        let (judgement, goes_on) =
            (self.judgement(self.replay.ply()), self.replay.shown.outcome().is_none());
        let better = || prompt(Action::Better, "review-better", 'i');
        let prompts = match judgement {
            Some(judgement) if judgement.better().is_some() => [
                (goes_on && (judgement.mistake.is_some() || judgement.reply().is_some()))
                    .then(|| prompt(Action::Refutation, "show-why", 'w')),
                Some(better()),
                Some(prompt(Action::Retry, "retry", 't').primary()),
            ],
            _ => [
                judgement.and_then(|judgement| judgement.resistance).map(|_| better()),
                self.decider.map(|_| prompt(Action::Decider, "review-to-decider", 'k')),
                goes_on.then(|| prompt(Action::PlayOn, "play-from-here", 'p')),
            ],
        };
        prompts.into_iter().flatten().collect()
    }

    fn go(&mut self, step: Step, cx: &mut Session) {
        self.replay.step(step, cx);
        self.announce(cx);
    }

    fn announce(&self, cx: &mut Session) {
        let (ply, voice) = (self.replay.ply(), self.spoken(&cx.env));
        let note = (ply <= self.moves.len()).then(|| self.note(&voice, &cx.env));
        let words = sentences([Some(self.headline(ply, &voice, &cx.env)), note]);
        cx.effects.announce(words);
    }

    fn finish(&mut self, cx: &mut Session) {
        let judgements = Vec::from_iter(self.judgements().copied());
        self.decider = deciding_move(&judgements, self.result()).map(|index| index + 1);
        let mut words = vec![Some(say!(cx, "review-done")), Some(self.summary(&cx.env))];
        if let Some(ply) = self.decider.filter(|_| !self.browsing) {
            self.replay.seek(ply);
            words.push((!self.is_on_report).then(|| self.note(&self.spoken(&cx.env), &cx.env)));
        }
        cx.effects.announce(sentences(words));
    }

    fn look_into(&self, action: Action) -> Option<Route> {
        let judgement = *self.judgement(self.replay.ply())?;
        let (before, near) = (self.replay.before(), self.replay.board.near);
        let (record, goal) = (self.record.clone(), self.goal);
        if let Action::Retry = action {
            let fault =
                Fault { before, played: judgement.played.mv, better: judgement.better()?.mv };
            return Some(Route::Retry { fault, record: Some(record), goal });
        }
        let judged = Box::new(JudgedMove { record, before, judgement, goal, near });
        Some(if let Action::Better = action {
            Route::BetterLine(judged)
        } else {
            Route::Refutation(judged)
        })
    }

    fn study(&self, variation: Option<Move>) -> Route {
        let mut game = self.replay.shown.clone();
        if let Some(mv) = variation {
            game.undo();
            game.play(mv).expect("a record's variations are legal");
        }
        Route::Study(StudyPlace::new(self.record.clone(), game, self.replay.board.near))
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    const NAME: &str = "review";

    fn show(&self, ui: &Ui<Action>) -> Content {
        if self.is_on_report {
            return self.report(ui);
        }
        let (ply, rules) = (self.replay.ply(), self.record.game.rules());
        let voice = ui.env.voice(rules).for_goal(self.goal);
        let marks =
            self.judgement(ply).map(|it| Marks::of_judgement(it, rules)).unwrap_or_default();
        let dress = |ply: usize, cell: &mut StripCell| self.dress(ply, cell, ui.env);
        let mut screen =
            self.replay.screen(self.headline(ply, &voice, ui.env), &marks, Action::Step, dress, ui);
        screen.seat.note = Some(self.note(&voice, ui.env));
        (screen.progress, screen.chart) = (self.progress(), Some(self.chart(Some(ply))));
        screen.seat.prompts = self.prompts(ui);
        let next = say!(ui, "review-next-mistake");
        let next = ui.control_if(self.next_fault().is_some(), Action::NextMistake, next);
        screen.seat.controls.push(next.icon("flag").key('m'));
        let study = match self.variation(ply) {
            Some(mv) => ui
                .control(Action::Variation(mv), say!(ui, "review-variation"))
                .icon("list")
                .key('v'),
            None => ui.control(Action::Study, say!(ui, "study")).icon("study").key('y'),
        };
        let share = ui.control(Action::Share, say!(ui, "share")).icon("share").key('s');
        Content::board(say!(ui, "review"), screen).toolbar(vec![study, share])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        self.browsing |= !matches!(action, Action::Board | Action::Share);
        self.is_on_report &= matches!(action, Action::RetryAt(_) | Action::Share);
        match action {
            Action::Board => self.announce(cx),
            Action::Graph(ply) => self.go(Step::To(ply), cx),
            Action::FirstFault(side) => {
                let first =
                    self.judgements().position(|it| it.side == side && it.better().is_some());
                self.go(Step::To(first.map_or(0, |index| index + 1)), cx);
            }
            Action::RetryAt(ply) => {
                self.replay.seek(ply);
                return self.look_into(Action::Retry).map_or(Nav::Stay, Nav::Open);
            }
            Action::Step(step) => self.go(step, cx),
            Action::NextMistake => self.go(Step::To(self.next_fault().unwrap_or(0)), cx),
            Action::Decider => self.go(Step::To(self.decider.unwrap_or(0)), cx),
            Action::Refutation | Action::Better | Action::Retry => {
                return self.look_into(action).map_or(Nav::Stay, Nav::Open);
            }
            Action::PlayOn => {
                let game = self.replay.shown.clone();
                return Nav::Open(Route::PlayFrom { side: game.position().turn(), game });
            }
            Action::Variation(mv) => return Nav::Open(self.study(Some(mv))),
            Action::Study => return Nav::Open(self.study(None)),
            Action::Share => share_record(&self.studied, cx),
        }
        Nav::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        Replay::step_for(&input).map_or(Nav::Stay, |step| self.act(Action::Step(step), cx))
    }

    fn back(&mut self, _: &mut Session) -> Nav {
        self.replay.board.hide();
        if std::mem::replace(&mut self.is_on_report, true) { Nav::Back } else { Nav::Stay }
    }

    fn advance(&mut self, cx: &mut Session) {
        self.replay.board.advance(cx);
        if let Some(JobResult::Reviewed(judgement, review)) =
            self.judging.as_ref().and_then(Pending::take)
        {
            (self.judging, self.review) = (None, review);
            self.moves.extend(judgement);
            if self.moves.len() == self.replay.ply() && !self.is_on_report {
                self.announce(cx);
            }
            if self.is_done() {
                self.finish(cx);
            }
        }
        if self.judging.is_none() && !self.is_done() {
            // A copy, so that work which is cancelled spoils nothing.
            self.judging = Some(cx.start_job(Job::JudgeNext(self.review.clone())));
        }
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.studied = Notebook::open(self.record.clone(), &mut cx.store).record().clone();
    }

    fn hide(&mut self, _: &mut Session) {
        self.judging = None;
        self.replay.board.hide();
    }
}
