//! A position with the value of each of its moves. The player moves for both sides, and every line
//! that they try is kept.

use baghchal_core::coach::{DrawnMove, Idea, Opening, Survey};
use baghchal_core::engine::Assessment;
use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, Move, Side, Value};

use crate::board::{Access, BoardWidget, Marks};
use crate::model::store::Store;
use crate::model::{Notebook, OpeningResults};
use crate::runtime::{
    BoardInput, Content, Env, Job, JobResult, Nav, Pending, Reply, Route, Screen, Session,
    StripCell, StudyPlace, Ui,
};
use crate::text::{Voice, abridge, describe_ending, excerpt, opening_name, sentences};
use crate::widgets::{code_control, share_record, show_code};

/// Chains of jumps can make tens of thousands of moves. Any can be played, and the best are listed.
const MAX_LISTED: usize = 40;
const MAX_TRAPS: usize = 4;
/// An opening is named for so long.
const NAMED_PLIES: usize = 8;

pub(super) struct Study {
    notebook: Notebook,
    place: StudyPlace,
    board: BoardWidget,
    surveying: Option<Pending>,
    survey: Option<Survey>,
    /// The best first.
    draws: Vec<DrawnMove>,
    /// Read when an opening is first on the board.
    results: Option<OpeningResults>,
    is_notebook_full: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Play(Move),
    Undo,
    Redo,
    ListVariations,
    Keep,
    Edit,
    PlayOn,
    Share,
    Code,
}

impl Study {
    pub fn new(place: StudyPlace, store: &mut Store) -> Self {
        let mut notebook = place.notebook(store);
        Self {
            is_notebook_full: !notebook.keep(place.game.moves(), store),
            notebook,
            board: BoardWidget::new(place.near),
            place,
            surveying: None,
            survey: None,
            draws: Vec::new(),
            results: None,
        }
    }

    fn turn(&self) -> Side {
        self.place.game.position().turn()
    }

    fn access(&self) -> Access {
        if self.place.game.outcome().is_some() { Access::Closed } else { Access::Open }
    }

    /// The best first.
    fn moves(&self) -> Vec<&(Move, Assessment)> {
        let mut moves = Vec::from_iter(self.survey.iter().flat_map(Survey::moves).take(MAX_LISTED));
        moves.sort_by_cached_key(|(mv, it)| {
            let place = self.draws.iter().position(|draw| draw.mv == *mv).unwrap_or(usize::MAX);
            ((1 - it.verdict.value().score_for(self.turn())) as usize, place)
        });
        moves
    }

    /// The opening that is on the board, while the game is still in its book.
    fn opening(&self) -> Option<&'static Opening> {
        let game = &self.place.game;
        let is_early =
            game.positions()[0] == game.rules().start() && game.moves().len() <= NAMED_PLIES;
        Opening::of(game.rules(), game.moves()).filter(|_| is_early)
    }

    fn describe_opening(&self, env: &Env) -> Option<String> {
        let (opening, words) = (self.opening()?, &env.words);
        let (name, results) =
            (opening_name(opening, words), self.results.as_ref()?.describe(opening, words)?);
        Some(say!(env, "study-opening-results", name = name, results = results))
    }

    fn describe_draw(&self, mv: Move, env: &Env) -> Option<String> {
        let DrawnMove { captures, wrong_replies, replies, .. } =
            *self.draws.iter().find(|it| it.mv == mv)?;
        Some(sentences([
            Some(say!(env, self.place.game.rules() => "study-captures", count = captures)),
            Some(say!(env, "study-replies", wrong = wrong_replies, replies = replies)),
        ]))
    }

    fn known_moves(&self) -> Vec<Move> {
        self.notebook.record().continuations(self.place.game.moves())
    }

    /// The move that was taken back last, or else the one that the record goes on with.
    fn next_move(&self) -> Option<Move> {
        self.place.undone.last().or(self.known_moves().first()).copied()
    }

    fn position_changed(&mut self) {
        (self.surveying, self.survey, self.draws, self.is_notebook_full) = Default::default();
    }

    fn play(&mut self, mv: Move, cx: &mut Session) {
        self.place.game.play(mv).expect("only legal moves are offered");
        if self.place.undone.pop() != Some(mv) {
            self.place.undone.clear();
        }
        self.board.played(&self.place.game, cx);
        self.position_changed();
        self.is_notebook_full = !self.notebook.keep(self.place.game.moves(), &mut cx.store);
    }

    fn undo(&mut self, cx: &mut Session) {
        if !self.board.is_mid_chain() {
            self.place.undone.extend(self.place.game.undo());
            self.position_changed();
        }
        self.board.reset();
        let undone = say!(cx, "undone");
        cx.effects.announce(undone);
    }

    fn traps(&self) -> Vec<Move> {
        let traps = self.survey.as_ref().map_or(&[][..], Survey::traps);
        traps.iter().copied().take(MAX_TRAPS).collect()
    }

    /// The status and the note. Study is for those who read moves, so it always names them.
    fn words(&self, env: &Env) -> (String, String) {
        let (rules, position) = (self.place.game.rules(), self.place.game.position());
        let voice = Voice::new(&env.words, rules);
        let own = Some(excerpt(self.notebook.record().note(self.place.game.moves())))
            .filter(|it| !it.is_empty());
        let tally = voice.tally(position);
        if let Some(ending) = describe_ending(&env.words, &self.place.game) {
            return (ending, own.unwrap_or(tally));
        }
        let mut turn = say!(env, rules => "to-move", side = self.turn());
        turn.insert_str(
            0,
            &self.opening().map_or(String::new(), |it| opening_name(it, &env.words) + " · "),
        );
        let status = say!(env, "study-status", turn = turn);
        let (Some(survey), Some(&&(best, ref assessment))) = (&self.survey, self.moves().first())
        else {
            return (status, sentences([Some(say!(env, "study-thinking")), own.or(Some(tally))]));
        };
        let traps: Vec<String> = self.traps().iter().map(Move::to_string).collect();
        let (count, is_drawn) = (survey.moves().len(), assessment.verdict.value() == Value::Draw);
        let details = || {
            sentences([
                self.describe_draw(best, env).filter(|_| is_drawn),
                voice.idea(Idea::of(&self.place.game, best)).filter(|_| !is_drawn),
                (!traps.is_empty()).then(|| {
                    say!(env, "study-traps", count = traps.len(), moves = traps.join(", "))
                }),
                (count > MAX_LISTED)
                    .then(|| say!(env, "study-more-moves", shown = MAX_LISTED, count = count)),
            ])
        };
        // A small screen has room for the player's own words or the coach's, and not for both.
        let personal = own.or_else(|| self.describe_opening(env));
        let details =
            (personal.is_none() || env.is_text_only).then(details).filter(|it| !it.is_empty());
        let note = sentences([
            self.is_notebook_full
                .then(|| say!(env, "variations-full", count = self.notebook.capacity())),
            survey.verdict().map(|verdict| voice.outlook(verdict)),
            Some(say!(env, "study-best", mv = best)),
            details,
            personal,
            Some(tally).filter(|_| env.names_points()),
        ]);
        (status, note)
    }

    fn cell(
        &self,
        mv: Move,
        assessment: &Assessment,
        is_known: bool,
        ui: &Ui<Action>,
    ) -> StripCell {
        let (rules, side, verdict) = (self.place.game.rules(), self.turn(), assessment.verdict);
        let outcome = Voice::new(ui.words(), rules).result(verdict, side);
        let (draw, plain) = (self.draws.iter().find(|it| it.mv == mv), format!("{mv} {outcome}"));
        let text = draw.map_or(plain.clone(), |it| {
            let (count, wrong, replies) = (it.captures, it.wrong_replies, it.replies);
            say!(
                ui,
                "study-drawn-move",
                mv = mv,
                outcome = outcome,
                count = count,
                wrong = wrong,
                replies = replies
            )
        });
        let spoken = self.describe_draw(mv, ui.env);
        let result = match verdict.proved() {
            Some(_) => say!(ui, "study-move-proved", mv = mv, outcome = outcome),
            None => plain + ".",
        };
        StripCell {
            action: ui.action(Action::Play(mv)),
            label: sentences([Some(result), spoken, is_known.then(|| say!(ui, "study-tried"))]),
            text: if is_known { format!("• {text}") } else { text },
            current: false,
            lead: Some(assessment.chances.edge_for(Side::Prey)),
            mistake: self.survey.as_ref().is_some_and(|survey| survey.is_worse_than_best(mv)),
        }
    }
}

impl Screen for Study {
    type Action = Action;

    const NAME: &str = "study";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let ((status, note), mid_chain) = (self.words(ui.env), self.board.is_mid_chain());
        let moves = if mid_chain { Vec::new() } else { self.moves() };
        let worths = moves.iter().map(|(mv, it)| (*mv, it.verdict.value())).collect();
        let replies = if mid_chain { Vec::new() } else { self.traps() };
        let marks = Marks { worths, replies, draws: self.draws.clone(), ..Marks::default() };
        let mut screen = self.board.screen(&self.place.game, self.access(), &marks, status, ui);
        screen.seat.note.get_or_insert(note);
        let known = self.known_moves();
        screen.strip =
            moves.iter().map(|(mv, it)| self.cell(*mv, it, known.contains(mv), ui)).collect();
        let control = |enabled: bool, action: Action, id: &str, icon: &str, key: char| {
            ui.control_if(enabled, action, say!(ui, id)).icon(icon).key(key)
        };
        screen.seat.controls = vec![
            control(
                mid_chain || !self.place.game.moves().is_empty(),
                Action::Undo,
                "undo",
                "undo",
                'u',
            ),
            control(!mid_chain && self.next_move().is_some(), Action::Redo, "redo", "redo", 'r'),
            control(true, Action::Edit, "study-edit", "edit", 'i'),
            control(self.access() == Access::Open, Action::PlayOn, "play-on", "play", 'p')
                .primary(),
        ];
        screen.seat.controls.splice(3..3, code_control(Action::Code, ui));
        let has_lines = !self.notebook.record().game.moves().is_empty();
        let title = Some(abridge(&self.notebook.record().title)).filter(|it| !it.is_empty());
        Content::board(title.unwrap_or_else(|| say!(ui, "study")), screen).toolbar(vec![
            control(true, Action::Keep, "study-keep", "save", 'n'),
            control(has_lines, Action::ListVariations, "variations", "list", 'v'),
            control(true, Action::Share, "share", "share", 'h'),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let (rules, position) = (*self.place.game.rules(), *self.place.game.position());
        match action {
            Action::Play(mv) => self.play(mv, cx),
            Action::Undo => self.undo(cx),
            Action::Redo => self.next_move().into_iter().for_each(|mv| self.play(mv, cx)),
            Action::ListVariations => {
                let place = Box::new(self.place.clone());
                return Nav::Replace(Route::Variations { place, replaces_study: true });
            }
            Action::Keep => return Nav::Replace(Route::StudyNotes(Box::new(self.place.clone()))),
            Action::Edit if self.place.is_over_editor => {
                return Nav::Answer(Reply::Position(position));
            }
            Action::Edit => return Nav::Open(Route::Editor(rules, position)),
            Action::PlayOn => {
                return Nav::Open(Route::PlayFrom {
                    game: self.place.game.clone(),
                    side: self.turn(),
                });
            }
            Action::Share => share_record(self.notebook.record(), cx),
            Action::Code => {
                let link = Record::new(Game::from_position(rules, position)).to_link();
                return show_code(say!(cx, "study"), &link, cx);
            }
        }
        Nav::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        if let Some(mv) = self.board.input(input, &self.place.game, self.access(), cx) {
            self.play(mv, cx);
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        self.board.advance(cx);
        if self.results.is_none() && self.opening().is_some() {
            self.results = Some(OpeningResults::load(&mut cx.store));
        }
        if self.survey.is_none() && self.surveying.is_none() {
            self.surveying = Some(cx.start_job(Job::Compare(self.place.game.clone())));
        }
        if let Some(JobResult::Compared(survey, draws)) =
            self.surveying.as_ref().and_then(Pending::take)
        {
            (self.surveying, self.survey, self.draws) = (None, Some(survey), draws);
            let (status, note) = self.words(&cx.env);
            cx.effects.announce(status);
            cx.effects.announce(note);
        }
    }

    fn hide(&mut self, _: &mut Session) {
        self.surveying = None;
        self.board.hide();
    }
}
