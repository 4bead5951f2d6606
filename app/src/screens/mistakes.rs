//! Positions in which the player went wrong against the computer, until each is put right.

use crate::api::{ListRow, ListSection};
use crate::model::Fault;
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::{Voice, game_name, piece_name};
use crate::widgets::FaultFinder;

#[derive(Default)]
pub(super) struct Mistakes(FaultFinder);

/// Opens the fault with this index among those still to be put right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Open(usize);

impl Mistakes {
    fn row(index: usize, fault: &Fault, ui: &Ui<Open>) -> ListRow {
        let (rules, position) = (fault.before.rules(), fault.before.position());
        let side = say!(ui, rules => "side-name", side = position.turn());
        let detail = Voice::new(ui.words(), rules).tally(position);
        let title = format!(
            "{}. {} · {side}",
            ui.env.words.number(index + 1),
            game_name(rules, ui.words())
        );
        ui.control(Open(index), title).pictured(piece_name(rules, position.turn()), Some(detail))
    }
}

impl Screen for Mistakes {
    type Action = Open;

    const NAME: &str = "mistakes";

    fn show(&self, ui: &Ui<Open>) -> Content {
        let faults = self.0.training.faults().enumerate();
        let rows: Vec<ListRow> =
            faults.map(|(index, fault)| Self::row(index, &fault, ui)).collect();
        let (waiting, solved) = (self.0.games_left(), self.0.training.faults_put_right());
        let notes = [
            waiting.map(|count| say!(ui, "mistakes-looking", count = count)),
            (waiting.is_none() && rows.is_empty()).then(|| say!(ui, "mistakes-none")),
            (solved > 0).then(|| say!(ui, "mistakes-solved", count = solved)),
        ];
        let notes = ListSection::plain(notes.into_iter().flatten().map(ListRow::text));
        Content::list(say!(ui, "mistakes"), vec![ListSection::plain(rows), notes], Vec::new())
    }

    fn act(&mut self, Open(index): Open, _: &mut Session) -> Nav {
        let fault = self.0.training.faults().nth(index);
        fault.map_or(Nav::Stay, |fault| Nav::Open(Route::Retry { fault, record: None, goal: None }))
    }

    fn advance(&mut self, cx: &mut Session) {
        self.0.advance(cx);
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.0 = FaultFinder::new(cx);
    }

    fn hide(&mut self, _: &mut Session) {
        self.0.pause();
    }
}
