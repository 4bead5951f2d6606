//! Every line of a game or a position, to go to or to forget.

use baghchal_core::notation::Record;
use baghchal_core::rules::{Move, Side};

use crate::api::{AppDialog, ListSection};
use crate::model::Notebook;
use crate::model::store::Store;
use crate::runtime::{Content, Env, Nav, Route, Screen, Session, StudyPlace, Ui};

/// How many of its moves name a variation.
const NAMING_MOVES: usize = 4;

/// All the moves from the start, and how many of them an earlier line has too.
type Line = (Vec<Move>, usize);

pub(super) struct Variations {
    place: Box<StudyPlace>,
    replaces_study: bool,
    notebook: Notebook,
    /// The main line first.
    lines: Vec<Line>,
    /// The line that Study stands in, if it is the player's own.
    current: Option<Line>,
    is_asking: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    /// By its index in `lines`.
    Open(usize),
    AskToForget,
    Forget,
    Keep,
}

fn lines_of(record: &Record) -> Vec<Line> {
    let mut lines = vec![(record.game.moves().to_vec(), 0)];
    for line in record.lines() {
        let shared =
            |(other, _): &Line| other.iter().zip(&line).take_while(|(a, b)| a == b).count();
        let fork = lines.iter().map(shared).max().unwrap_or(0);
        lines.push((line, fork));
    }
    lines
}

impl Variations {
    pub fn new(place: Box<StudyPlace>, replaces_study: bool, store: &mut Store) -> Self {
        let (notebook, shown) = (place.notebook(store), place.game.moves());
        let ahead: Vec<Move> = place.undone.iter().rev().copied().collect();
        let current = notebook.can_forget(shown).then(|| notebook.variation_of(shown, &ahead));
        let lines = lines_of(notebook.record());
        Self { place, replaces_study, notebook, lines, current, is_asking: false }
    }

    fn name(&self, (line, fork): &Line, env: &Env) -> String {
        let starts_late = usize::from(self.place.game.positions()[0].turn() == Side::Tigers);
        let moves = line.iter().skip(*fork).take(NAMING_MOVES).map(Move::to_string);
        let (number, text) = ((fork + starts_late) / 2 + 1, Vec::from_iter(moves).join(" "));
        say!(env, "moves-numbered", number = number, text = text)
    }

    fn question(&self, ui: &Ui<Action>) -> Option<AppDialog> {
        let line = self.current.as_ref().filter(|_| self.is_asking)?;
        let forget = ui.control(Action::Forget, say!(ui, "delete")).destructive();
        let buttons = vec![forget, ui.control(Action::Keep, say!(ui, "cancel"))];
        let title = say!(ui, "variations-forget-question");
        Some(AppDialog::new(title, Some(self.name(line, ui.env)), buttons))
    }

    fn study(&self) -> Nav {
        Nav::Replace(Route::Study(self.place.clone()))
    }
}

impl Screen for Variations {
    type Action = Action;

    const NAME: &str = "variations";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let rows = self.lines.iter().enumerate().map(|(index, line)| {
            let detail = (index == 0).then(|| say!(ui, "variations-main"));
            let control = ui.control(Action::Open(index), self.name(line, ui.env));
            let is_current = self.current.as_ref().is_some_and(|(moves, _)| *moves == line.0);
            if is_current { control.icon("check") } else { control }.row(detail)
        });
        let forget = self
            .current
            .as_ref()
            .map(|_| ui.control(Action::AskToForget, say!(ui, "variations-forget")).destructive());
        Content::list(
            say!(ui, "variations"),
            vec![ListSection::plain(rows)],
            Vec::from_iter(forget),
        )
        .dialog(self.question(ui))
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        self.is_asking = matches!(action, Action::AskToForget);
        match (action, &self.current) {
            (Action::Open(index), _) => {
                let (line, fork) = &self.lines[index];
                self.place.go_to(line, fork + 1);
            }
            (Action::Forget, Some((line, fork))) => {
                self.notebook.forget(&line[..=*fork], &mut cx.store);
                self.place.go_to(&line[..*fork], *fork);
            }
            _ => return Nav::Stay,
        }
        self.study()
    }

    fn back(&mut self, _: &mut Session) -> Nav {
        if self.replaces_study { self.study() } else { Nav::Back }
    }
}
