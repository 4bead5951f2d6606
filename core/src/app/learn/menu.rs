use super::Lessons;
use super::exercise::Exercise;
use super::progress::Progress;
use super::puzzles::{Puzzles, describe_tally};
use super::series::{Series, describe_puzzle};
use crate::app::coaching::{Editor, Paste};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::pages::RulesPage;
use crate::app::play::TableRules;
use crate::app::presets::{GAMES, game_name, game_picture};
use crate::app::ui::Ui;
use crate::app::{ListRow, ListSection};
use crate::coach::Puzzle;
use crate::rules::{GameKind, Rules};

/// The way to everything that teaches.
#[derive(Default)]
pub(in crate::app) struct LearnMenu {
    progress: Progress,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Study,
    Paste,
    Lessons,
    Puzzles,
    Daily,
    Rules(GameKind),
}

impl LearnMenu {
    fn daily_row(&self, ui: &Ui<Action>) -> ListRow {
        let today = ui.day_of(ui.now.unix_ms);
        let (icon, state) = if self.progress.has_day(today) {
            ("check", say!(ui, "puzzle-daily-solved"))
        } else {
            ("calendar", describe_puzzle(Puzzle::of_day(today), ui))
        };
        let detail = match self.progress.streak(today) {
            0 | 1 => state,
            count => format!("{state} · {}", say!(ui, "puzzle-streak", count = count)),
        };
        ui.control(Action::Daily, say!(ui, "puzzle-daily")).icon(icon).row(Some(detail))
    }
}

impl Page for LearnMenu {
    type Action = Action;

    const NAME: &str = "learn";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let tally = describe_tally(&Vec::from_iter(Puzzle::all()), &self.progress, ui);
        let lessons = ui.control(Action::Lessons, say!(ui, "lessons")).icon("learn");
        let training = [
            lessons.row(Some(say!(ui, "lessons-detail"))),
            ui.control(Action::Puzzles, say!(ui, "puzzles")).icon("puzzle").row(Some(tally)),
            self.daily_row(ui),
        ];
        let rules = GAMES.map(|kind| {
            let title = say!(ui, "rules-of", game = game_name(&Rules::new(kind), ui));
            ui.control(Action::Rules(kind), title).pictured(game_picture(kind), None)
        });
        let tool = |action: Action, id: &str, icon: &str| {
            ui.control(action, say!(ui, id)).icon(icon).row(Some(say!(ui, &format!("{id}-detail"))))
        };
        let tools = [tool(Action::Study, "set-up", "study"), tool(Action::Paste, "paste", "paste")];
        let sections = vec![
            ListSection::plain(training),
            ListSection::plain(tools),
            ListSection::titled(say!(ui, "rules"), rules),
        ];
        Sheet::list(say!(ui, "learn"), sections, Vec::new())
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Study => cx.open(Editor::new(cx.settings.rules, cx.settings.rules.start())),
            Action::Paste => cx.open(Paste::default()),
            Action::Lessons => cx.open(Lessons::default()),
            Action::Puzzles => cx.open(Puzzles::new(cx.settings.rules.kind())),
            Action::Daily => Exercise::open(Series::Daily(cx.day_of(cx.now.unix_ms)), cx),
            Action::Rules(kind) => cx.open(RulesPage::new(Rules::new(kind), TableRules::default())),
        }
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.progress = Progress::load(cx);
    }
}
