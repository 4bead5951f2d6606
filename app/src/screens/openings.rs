//! The named openings, and the player's results with each.

use baghchal_core::coach::Opening;
use baghchal_core::rules::GameKind;

use crate::api::{ListRow, ListSection};
use crate::board::thumbnail_name;
use crate::model::OpeningResults;
use crate::runtime::{Content, Nav, Route, Screen, Session, StudyPlace, Ui};
use crate::text::opening_name;
use crate::widgets::by_game;

pub(super) struct Openings {
    /// Its openings come first.
    pub game: GameKind,
    pub results: OpeningResults,
}

/// Studies the opening with this index in [`Opening::all`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Open(usize);

impl Screen for Openings {
    type Action = Open;

    const NAME: &str = "openings";

    fn show(&self, ui: &Ui<Open>) -> Content {
        let rows = Opening::all().iter().enumerate().map(|(index, opening)| {
            let (game, results) = (opening.example(), self.results.describe(opening, ui.words()));
            let picture = thumbnail_name(game.rules(), game.position(), ui.env.shade());
            let control = ui.control(Open(index), opening_name(opening, ui.words()));
            (
                opening.game,
                control.pictured(picture, results.or_else(|| Some(say!(ui, "openings-unplayed")))),
            )
        });
        let mut sections = by_game(self.game, rows, ui.env);
        sections.push(ListSection::plain([ListRow::text(say!(ui, "openings-about"))]));
        Content::list(say!(ui, "openings"), sections, Vec::new())
    }

    fn act(&mut self, Open(index): Open, _: &mut Session) -> Nav {
        Nav::Open(Route::Study(StudyPlace::of(Opening::all()[index].example())))
    }
}
