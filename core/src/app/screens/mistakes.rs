//! Positions in which the player went wrong against the computer, until each is put right.

use crate::app::api::{ListRow, ListSection};
use crate::app::model::{Entry, Fault, Opponent, Training};
use crate::app::runtime::{Content, Nav, Pending, Route, Screen, Session, Ui};
use crate::app::text::{Voice, game_name, piece_name};
use crate::coach::worst_moves;
use crate::rules::{Game, Move, Side};

/// Older games than the last so many say little of the player as they are now.
const LATEST_GAMES: usize = 20;

#[derive(Default)]
pub(super) struct Mistakes {
    training: Training,
    /// The games still to be looked through, the next last, each with its file and the player's side.
    unreviewed: Vec<(String, Game, Side)>,
    reviewing: Option<Pending<Vec<(Game, Move, Move)>>>,
}

/// Opens the fault with this index among those still to be put right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Open(usize);

impl Mistakes {
    fn row(index: usize, fault: &Fault, ui: &Ui<Open>) -> ListRow {
        let (rules, position) = (fault.before.rules(), fault.before.position());
        let side = say!(ui, rules => "side-name", side = position.turn());
        let detail = Voice::new(ui, rules).tally(position);
        let title = format!("{}. {} · {side}", ui.number(index + 1), game_name(rules, ui));
        ui.control(Open(index), title).pictured(piece_name(rules, position.turn()), Some(detail))
    }
}

impl Screen for Mistakes {
    type Action = Open;
    type Handle = Session;

    const NAME: &str = "mistakes";

    fn show(&self, ui: &Ui<Open>) -> Content {
        let faults = self.training.faults().enumerate();
        let rows: Vec<ListRow> =
            faults.map(|(index, fault)| Self::row(index, &fault, ui)).collect();
        let (waiting, solved) = (self.unreviewed.len(), self.training.faults_put_right());
        let notes = [
            (waiting > 0).then(|| say!(ui, "mistakes-looking", count = waiting)),
            (waiting == 0 && rows.is_empty()).then(|| say!(ui, "mistakes-none")),
            (solved > 0).then(|| say!(ui, "mistakes-solved", count = solved)),
        ];
        let notes = ListSection::plain(notes.into_iter().flatten().map(ListRow::text));
        Content::list(say!(ui, "mistakes"), vec![ListSection::plain(rows), notes], Vec::new())
    }

    fn act(&mut self, Open(index): Open, _: &mut Session) -> Nav {
        let fault = self.training.faults().nth(index);
        fault.map_or(Nav::Stay, |fault| Nav::Open(Route::Retry { fault, is_listed: true }))
    }

    fn advance(&mut self, cx: &mut Session) {
        if let Some(found) = self.reviewing.as_ref().and_then(Pending::take)
            && let Some((file, ..)) = self.unreviewed.pop()
        {
            let fault = |(before, played, better)| Fault { before, played, better };
            let faults: Vec<Fault> = found.into_iter().map(fault).collect();
            self.training = Training::update(&mut cx.store, |it| it.add_faults(&file, &faults));
            self.reviewing = None;
        }
        if let Some((_, game, side)) = self.unreviewed.last().filter(|_| self.reviewing.is_none()) {
            let (game, side) = (game.clone(), *side);
            self.reviewing = Some(cx.start_work((game, side), |(game, side), engine, cancel| {
                worst_moves(&game, side, engine, cancel)
            }));
        }
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.training = Training::load(&mut cx.store);
        let unreviewed = |Entry { name, game, .. }: Entry| {
            let Opponent::Computer { plays, .. } = game.options.opponent else { return None };
            (game.result().is_some() && !self.training.has_reviewed(&name)).then_some(())?;
            Some((name, game.into_state().ok()?.game, !plays))
        };
        self.unreviewed =
            Entry::all(&mut cx.store).take(LATEST_GAMES).filter_map(unreviewed).collect();
        self.unreviewed.reverse();
    }

    fn hide(&mut self, _: &mut Session) {
        self.reviewing = None;
    }
}
