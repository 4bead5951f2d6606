//! A study's name, and the note on the position at which it stands. All that is typed is kept at once.

use baghchal_core::notation::Record;

use crate::api::{AppDialog, ListRow, ListSection};
use crate::board::thumbnail_name;
use crate::model::{KeptStudy, Studies};
use crate::runtime::{Content, Env, Nav, Route, Screen, Session, StudyPlace, Ui};
use crate::text::{LONGEST_NAME, game_name, tidy};
use crate::widgets::{length_problem, typed_name};

/// In characters.
const LONGEST_NOTE: usize = 2_000;

pub(super) struct StudyNotes {
    place: Box<StudyPlace>,
    /// As it was last kept, or else as Study had it.
    record: Record,
    /// These two are as typed.
    name: String,
    note: String,
    is_full: bool,
    is_asking: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Name,
    Note,
    Keep,
    AskToDelete,
    Delete,
    Cancel,
}

impl StudyNotes {
    pub fn new(place: Box<StudyPlace>, cx: &mut Session) -> Self {
        let mut record = place.notebook(&mut cx.store).record().clone();
        let is_full = record.add_line(place.game.moves()).is_err();
        let note = record.note(place.game.moves()).to_owned();
        let name = tidy(&record.title).chars().take(LONGEST_NAME).collect();
        Self { place, record, name, note, is_full, is_asking: false }
    }

    /// A longer note that came from elsewhere stays as it is.
    fn note_problem(&self, env: &Env) -> Option<String> {
        let is_changed = self.note != self.record.note(self.place.game.moves());
        let too_long = self.note.chars().nth(LONGEST_NOTE).filter(|_| is_changed);
        (too_long.map(|_| say!(env, "study-note-too-long", count = LONGEST_NOTE)))
            .or_else(|| self.is_full.then(|| say!(env, "study-full")))
    }

    /// Saves the study, with whichever of its name and note can be taken. One with no name has its game's.
    fn keep(&mut self, cx: &mut Session) {
        let saved = self.place.kept.and_then(|id| Studies::load(&mut cx.store).get(id));
        let mut record = saved.map_or_else(|| self.record.clone(), |study| study.record);
        let (id, line) =
            (self.place.kept.unwrap_or_else(|| cx.random_id()), self.place.game.moves().to_vec());
        if length_problem(&self.name, &cx.env).is_none() {
            record.title = tidy(&self.name);
        }
        if record.title.is_empty() {
            record.title = game_name(record.game.rules(), cx.words());
        }
        if self.note.chars().nth(LONGEST_NOTE).is_none() {
            record.set_note(&line, self.note.trim());
        }
        let study = KeptStudy { id, record, line };
        self.is_full = !study.record.has_line(&study.line) || !Studies::put(&study, &mut cx.store);
        if !self.is_full {
            (self.place.kept, self.record) = (Some(id), study.record);
        }
    }

    fn question(&self, ui: &Ui<Action>) -> AppDialog {
        let delete = ui.control(Action::Delete, say!(ui, "delete")).destructive();
        let buttons = vec![delete, ui.control(Action::Cancel, say!(ui, "cancel"))];
        AppDialog::new(say!(ui, "study-delete-question"), Some(tidy(&self.record.title)), buttons)
    }
}

impl Screen for StudyNotes {
    type Action = Action;

    const NAME: &str = "notes";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let (game, problems) =
            (&self.place.game, [length_problem(&self.name, ui.env), self.note_problem(ui.env)]);
        let may_keep = problems.iter().all(Option::is_none);
        let keep = ui.control_if(may_keep, Action::Keep, say!(ui, "house-keep")).primary();
        let [name_problem, note_problem] = problems;
        let fields = [
            ui.field(Action::Name, say!(ui, "study-name"), &self.name, false, name_problem),
            ui.field(Action::Note, say!(ui, "study-note"), &self.note, true, note_problem),
        ];
        let picture = thumbnail_name(game.rules(), game.position(), ui.env.shade());
        let board = (!ui.env.is_text_only)
            .then(|| ListRow::Picture { picture, description: Some(say!(ui, "board")) });
        let delete = self.place.kept.map(|_| {
            ui.control(Action::AskToDelete, say!(ui, "study-delete"))
                .icon("trash")
                .destructive()
                .row(None)
        });
        let sections =
            vec![ListSection::plain(fields), ListSection::plain(board), ListSection::plain(delete)];
        Content::list(say!(ui, "study-keep"), sections, vec![keep])
            .dialog(self.is_asking.then(|| self.question(ui)))
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        self.is_asking = matches!(action, Action::AskToDelete);
        match (action, self.place.kept) {
            (Action::Keep, _) => {
                self.keep(cx);
                if self.is_full { Nav::Stay } else { self.back(cx) }
            }
            (Action::Delete, Some(id)) => {
                Studies::delete(id, &mut cx.store);
                Nav::Back
            }
            _ => Nav::Stay,
        }
    }

    fn edit(&mut self, field: Action, text: String, cx: &mut Session) {
        match field {
            Action::Name => self.name = typed_name(&text),
            // Enough to be cut down by hand, however much was pasted.
            _ => self.note = text.chars().take(10 * LONGEST_NOTE).collect(),
        }
        self.keep(cx);
    }

    fn back(&mut self, _: &mut Session) -> Nav {
        Nav::Replace(Route::Study(self.place.clone()))
    }
}
