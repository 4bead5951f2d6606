//! Positions in which the player went wrong against the computer, until each is put right.

use crate::api::{ListRow, ListSection};
use crate::model::{Entry, Fault, Training};
use crate::runtime::{Content, Job, JobResult, Nav, Pending, Route, Screen, Session, Ui};
use crate::text::{Voice, game_name, piece_name};

/// Older games are looked through only once fewer mistakes than this wait.
const LONGEST_LIST: usize = 100;

#[derive(Default)]
pub(super) struct Mistakes {
    training: Training,
    /// The games still to be looked through, the latest last.
    unreviewed: Vec<Entry>,
    reviewing: Option<Pending>,
}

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
        let faults = self.training.faults().enumerate();
        let rows: Vec<ListRow> =
            faults.map(|(index, fault)| Self::row(index, &fault, ui)).collect();
        let (waiting, solved) = (self.unreviewed.len(), self.training.faults_put_right());
        let notes = [
            self.reviewing.is_some().then(|| say!(ui, "mistakes-looking", count = waiting)),
            (waiting == 0 && rows.is_empty()).then(|| say!(ui, "mistakes-none")),
            (solved > 0).then(|| say!(ui, "mistakes-solved", count = solved)),
        ];
        let notes = ListSection::plain(notes.into_iter().flatten().map(ListRow::text));
        Content::list(say!(ui, "mistakes"), vec![ListSection::plain(rows), notes], Vec::new())
    }

    fn act(&mut self, Open(index): Open, _: &mut Session) -> Nav {
        let fault = self.training.faults().nth(index);
        fault.map_or(Nav::Stay, |fault| Nav::Open(Route::Retry { fault, record: None, goal: None }))
    }

    fn advance(&mut self, cx: &mut Session) {
        if let Some(JobResult::WorstMoves(found)) = self.reviewing.as_ref().and_then(Pending::take)
            && let Some(Entry { name: file, .. }) = self.unreviewed.pop()
        {
            let fault = |(before, played, better)| Fault { before, played, better };
            let faults: Vec<Fault> = found.into_iter().map(fault).collect();
            self.training = Training::update(&mut cx.store, |it| it.add_faults(&file, &faults));
            self.reviewing = None;
        }
        if let Some(Entry { game, .. }) = self.unreviewed.last()
            && self.reviewing.is_none()
            && self.training.faults().count() < LONGEST_LIST
        {
            let (game, side) = (game.played(), game.options.near());
            self.reviewing = Some(cx.start_job(Job::FindWorstMoves { game, side }));
        }
    }

    fn reveal(&mut self, cx: &mut Session) {
        let mut games: Vec<Entry> = Entry::all(&mut cx.store).collect();
        games.retain(|Entry { game, .. }| game.options.is_computer(!game.options.near()));
        self.training = Training::update(&mut cx.store, |it| it.keep_faults_of(&games));
        games.retain(|it| it.game.result().is_some() && !self.training.has_reviewed(&it.name));
        games.reverse();
        self.unreviewed = games;
    }

    fn hide(&mut self, _: &mut Session) {
        self.reviewing = None;
    }
}
