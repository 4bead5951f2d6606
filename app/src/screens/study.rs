//! A position with the value of each of its moves. The player moves for both sides, and every line
//! that they try is kept.

use baghchal_core::coach::{Hint, Survey};
use baghchal_core::engine::Assessment;
use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, Move, Side};

use crate::board::{Access, BoardWidget, Marks};
use crate::model::Notebook;
use crate::model::store::Store;
use crate::runtime::{
    BoardInput, Content, Env, Nav, Reply, Route, Screen, Session, StripCell, StudyPlace, Ui,
};
use crate::text::{Voice, describe_ending, sentences};
use crate::widgets::{PendingSurvey, code_control, share_record, show_code};

/// Chains of jumps can make tens of thousands of moves. Any can be played, and the best are listed.
const MAX_LISTED: usize = 40;
const MAX_TRAPS: usize = 4;

pub(super) struct Study {
    notebook: Notebook,
    place: StudyPlace,
    board: BoardWidget,
    survey: PendingSurvey,
    best: Option<Hint>,
    is_notebook_full: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Play(Move),
    Undo,
    Redo,
    ListVariations,
    Edit,
    PlayOn,
    Share,
    Code,
}

impl Study {
    pub fn new(place: StudyPlace, store: &mut Store) -> Self {
        let mut notebook = Notebook::open(place.record.clone(), store);
        Self {
            is_notebook_full: !notebook.keep(place.game.moves(), store),
            notebook,
            board: BoardWidget::new(place.near),
            place,
            survey: PendingSurvey::default(),
            best: None,
        }
    }

    fn turn(&self) -> Side {
        self.place.game.position().turn()
    }

    fn access(&self) -> Access {
        if self.place.game.outcome().is_some() { Access::Closed } else { Access::Open }
    }

    fn moves(&self) -> &[(Move, Assessment)] {
        self.survey.get().map_or(&[], Survey::moves)
    }

    fn known_moves(&self) -> Vec<Move> {
        self.notebook.record().continuations(self.place.game.moves())
    }

    /// The move that was taken back last, or else the one that the record goes on with.
    fn next_move(&self) -> Option<Move> {
        self.place.undone.last().or(self.known_moves().first()).copied()
    }

    fn position_changed(&mut self) {
        (self.survey, self.best, self.is_notebook_full) = (PendingSurvey::default(), None, false);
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
        let traps = self.survey.get().map_or(&[][..], Survey::traps);
        traps.iter().copied().take(MAX_TRAPS).collect()
    }

    /// The status and the note. Study is for those who read moves, so it always names them.
    fn words(&self, env: &Env) -> (String, String) {
        let (rules, position) = (self.place.game.rules(), self.place.game.position());
        let (voice, count) = (Voice::new(&env.words, rules), self.moves().len());
        let tally = voice.tally(position);
        if let Some(ending) = describe_ending(&env.words, &self.place.game) {
            return (ending, tally);
        }
        let status =
            say!(env, "study-status", turn = say!(env, rules => "to-move", side = self.turn()));
        let Some(best) = self.best else {
            return (status, sentences([Some(say!(env, "study-thinking")), Some(tally)]));
        };
        let forced = self.survey.get().and_then(|it| it.forced_captures(best.idea.mv));
        let traps: Vec<String> = self.traps().iter().map(Move::to_string).collect();
        let note = sentences([
            self.is_notebook_full
                .then(|| say!(env, "variations-full", count = Notebook::MAX_LINES)),
            self.survey.get().and_then(Survey::verdict).map(|verdict| voice.outlook(verdict)),
            forced.map(|count| say!(env, rules => "study-book", count = count)),
            Some(say!(env, "study-best", mv = best.idea.mv)),
            voice.idea(best.idea).filter(|_| traps.is_empty()),
            (!traps.is_empty())
                .then(|| say!(env, "study-traps", count = traps.len(), moves = traps.join(", "))),
            (count > MAX_LISTED)
                .then(|| say!(env, "study-more-moves", shown = MAX_LISTED, count = count)),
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
        let forced = self.survey.get().and_then(|survey| survey.forced_captures(mv));
        let (text, spoken) = match forced {
            Some(count) => (
                say!(ui, "study-book-move", mv = mv, outcome = outcome, count = count),
                Some(say!(ui, rules => "study-book", count = count)),
            ),
            None => (format!("{mv} {outcome}"), None),
        };
        let result = match verdict.proved() {
            Some(_) => say!(ui, "study-move-proved", mv = mv, outcome = outcome),
            None => text.clone(),
        };
        StripCell {
            action: ui.action(Action::Play(mv)),
            label: sentences([Some(result), spoken, is_known.then(|| say!(ui, "study-tried"))]),
            text: if is_known { format!("• {text}") } else { text },
            current: false,
            lead: Some(assessment.chances.edge_for(Side::Prey)),
            mistake: self.survey.get().is_some_and(|survey| survey.is_worse_than_best(mv)),
        }
    }
}

impl Screen for Study {
    type Action = Action;

    const NAME: &str = "study";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let ((status, note), mid_chain) = (self.words(ui.env), self.board.is_mid_chain());
        let moves =
            if mid_chain { &[] } else { &self.moves()[..self.moves().len().min(MAX_LISTED)] };
        let worths = moves.iter().map(|(mv, it)| (*mv, it.verdict.value())).collect();
        let replies = if mid_chain { Vec::new() } else { self.traps() };
        let marks = Marks { worths, replies, ..Marks::default() };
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
        Content::board(say!(ui, "study"), screen).toolbar(vec![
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
        if self.survey.advance(&self.place.game, None, cx) {
            self.best = self.survey.get().and_then(|survey| survey.hint(None));
            let (status, note) = self.words(&cx.env);
            cx.effects.announce(status);
            cx.effects.announce(note);
        }
    }

    fn hide(&mut self, _: &mut Session) {
        self.survey.pause();
        self.board.hide();
    }
}
