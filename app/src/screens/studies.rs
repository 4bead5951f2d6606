//! The studies that the player has kept.

use crate::api::{ListRow, ListSection};
use crate::board::thumbnail_name;
use crate::model::{KeptStudy, Studies};
use crate::runtime::{Content, Nav, Route, Screen, Session, StudyPlace, Ui};
use crate::text::{excerpt, isolate};

/// Each where it opens.
#[derive(Default)]
pub(super) struct StudyList(Vec<StudyPlace>);

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    /// By its id.
    Open(Option<u32>),
    New,
}

impl Screen for StudyList {
    type Action = Action;

    const NAME: &str = "studies";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let rows = self.0.iter().map(|StudyPlace { record, game, kept, .. }| {
            let parts = [ui.env.rules_name(game.rules()), excerpt(record.note(game.moves()))];
            let detail = Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" · ");
            let picture = thumbnail_name(game.rules(), game.position(), ui.env.shade());
            ui.control(Action::Open(*kept), isolate(&record.title)).pictured(picture, Some(detail))
        });
        let advice = self.0.is_empty().then(|| ListRow::text(say!(ui, "studies-none")));
        let new = ui.control(Action::New, say!(ui, "set-up")).primary();
        Content::list(say!(ui, "studies"), vec![ListSection::plain(rows.chain(advice))], vec![new])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let Action::Open(id) = action else {
            return Nav::Open(Route::Editor(cx.env.own_rules(), cx.env.own_rules().start()));
        };
        let place = self.0.iter().find(|place| place.kept == id);
        place.map_or(Nav::Stay, |place| Nav::Open(Route::Study(Box::new(place.clone()))))
    }

    fn reveal(&mut self, cx: &mut Session) {
        let place = |KeptStudy { id, record, line }| *StudyPlace::at(record, &line, Some(id));
        self.0 = Studies::load(&mut cx.store).all().map(place).collect();
    }
}
