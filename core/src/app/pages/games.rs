use std::convert::Infallible;

use super::Moves;
use super::results::Results;
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::play::{Opponent, Play, SavedGame};
use crate::app::presets::game_name;
use crate::app::ui::Ui;
use crate::app::words::piece_name;
use crate::app::{AppDialog, ListRow, ListSection};
use crate::rules::Side;

/// How many games of each section are listed before "Show more".
const BATCH: usize = 30;

/// A saved game, read but not replayed.
pub(super) struct Entry {
    pub name: String,
    pub game: SavedGame,
}

impl Entry {
    pub fn read(name: String, cx: &mut Context) -> Option<Self> {
        let (game, _) = cx.store.read_game(&name, Ok::<SavedGame, Infallible>)?;
        Some(Self { name, game })
    }

    fn players(&self, cx: &Context) -> String {
        let terms = &self.game.terms;
        match terms.opponent {
            Opponent::Computer { plays, level } => {
                say!(cx, &self.game.rules => "entry-computer", side = !plays, level = level)
            }
            Opponent::Friend(_) => {
                let [prey, tigers] = [Side::Prey, Side::Tigers].map(|side| terms.name(side, cx));
                say!(cx, "entry-friends", first = prey, second = tigers)
            }
        }
    }

    fn progress(&self, cx: &Context) -> String {
        match self.game.result() {
            Some(result) => self.game.terms.describe_result(result, cx),
            None => say!(cx, "entry-move", number = self.game.plies() / 2 + 1),
        }
    }

    /// One line that tells which game this is.
    pub fn summary(&self, cx: &Context) -> String {
        [game_name(&self.game.rules, cx), self.players(cx), self.progress(cx)].join(" · ")
    }
}

/// Every saved game: unfinished ones to resume, and finished ones to replay.
#[derive(Default)]
pub(super) struct Games {
    entries: Vec<Entry>,
    extra_batches: [usize; 2],
    /// A press on a game asks whether to delete it.
    tidying: bool,
    doomed: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Action {
    /// By name, so that a second press cannot land on the game that took its place.
    Choose(String),
    More {
        finished: bool,
    },
    Results,
    Tidy,
    Delete,
    Keep,
}

impl Games {
    fn section(&self, finished: bool, ui: &Ui<Action>) -> ListSection {
        let mut entries =
            self.entries.iter().filter(|entry| entry.game.result().is_some() == finished);
        let shown = entries.by_ref().take(BATCH * (1 + self.extra_batches[usize::from(finished)]));
        let mut rows: Vec<ListRow> = shown.map(|entry| self.row(entry, ui)).collect();
        if entries.next().is_some() {
            rows.push(ui.control(Action::More { finished }, say!(ui, "show-more")).row(None));
        }
        ListSection::titled(say!(ui, if finished { "finished" } else { "unfinished" }), rows)
    }

    fn row(&self, entry: &Entry, ui: &Ui<Action>) -> ListRow {
        let game = &entry.game;
        let days = (ui.day_of(ui.now.unix_ms) - ui.day_of(game.saved_unix_ms)).max(0);
        let detail =
            [entry.progress(ui), game_name(&game.rules, ui), say!(ui, "days-ago", count = days)];
        let control = ui.control(Action::Choose(entry.name.clone()), entry.players(ui));
        if self.tidying {
            control.icon("trash").destructive().row(Some(detail.join(" · ")))
        } else {
            control.pictured(piece_name(&game.rules, game.terms.near()), Some(detail.join(" · ")))
        }
    }

    fn choose(&mut self, name: &str, cx: &mut Context) {
        let Some(index) = self.entries.iter().position(|entry| entry.name == name) else { return };
        if self.tidying {
            self.doomed = Some(index);
        } else if self.entries[index].game.result().is_none() {
            Play::reopen(name, cx);
        } else if let Some((contest, _)) = cx.store.read_game(name, SavedGame::into_contest) {
            cx.open(Moves::new(contest.record(cx), contest.terms.near(), true));
        }
        // Another run of the app may have taken the game on under a new name.
        if !self.tidying && !cx.has_steps() {
            self.reveal(cx);
        }
    }
}

impl Page for Games {
    type Action = Action;

    const NAME: &str = "games";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let title = say!(ui, "your-games");
        if self.entries.is_empty() {
            let nothing = ListSection::plain([ListRow::text(say!(ui, "no-games"))]);
            return Sheet::list(title, vec![nothing], Vec::new());
        }
        let results = ui.control(Action::Results, say!(ui, "results")).icon("chart").row(None);
        let sections =
            vec![ListSection::plain([results]), self.section(false, ui), self.section(true, ui)];
        let (label, icon) =
            if self.tidying { ("done", "check") } else { ("delete-games", "trash") };
        let question = self.doomed.and_then(|index| self.entries.get(index)).map(|entry| {
            let delete = ui.control(Action::Delete, say!(ui, "delete")).destructive();
            let buttons = vec![delete, ui.control(Action::Keep, say!(ui, "cancel"))];
            AppDialog::new(say!(ui, "delete-question"), Some(entry.summary(ui)), buttons)
        });
        Sheet::list(title, sections, Vec::new())
            .toolbar(vec![ui.control(Action::Tidy, say!(ui, label)).icon(icon)])
            .dialog(question)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Choose(name) => self.choose(&name, cx),
            Action::More { finished } => self.extra_batches[usize::from(finished)] += 1,
            Action::Results => cx.open(Results::of(self.entries.iter().map(|entry| &entry.game))),
            Action::Tidy => self.tidying ^= true,
            Action::Delete => {
                if let Some(index) = self.doomed.take()
                    && cx.store.delete_game(&self.entries[index].name)
                {
                    self.entries.remove(index);
                }
            }
            Action::Keep => self.doomed = None,
        }
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.doomed = None;
        self.entries =
            cx.store.game_names().into_iter().filter_map(|name| Entry::read(name, cx)).collect();
    }
}
