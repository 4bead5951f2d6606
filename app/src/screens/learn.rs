use baghchal_core::coach::Puzzle;
use baghchal_core::rules::{GameKind, Rules};

use crate::api::{ListRow, ListSection};
use crate::model::{Progress, Series, TableRules, Training};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::{GAMES, describe_puzzle, game_name, game_picture};

/// The way to everything that teaches.
#[derive(Default)]
pub(super) struct LearnMenu {
    progress: Progress,
    training: Training,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Study,
    Paste,
    Lessons,
    Puzzles,
    Daily,
    Mistakes,
    Courses,
    Run,
    Studies,
    Openings,
    Rules(GameKind),
}

impl LearnMenu {
    fn daily_row(&self, ui: &Ui<Action>) -> ListRow {
        let today = ui.today();
        let (icon, state) = if self.progress.has_day(today) {
            ("check", say!(ui, "puzzle-daily-solved"))
        } else {
            (
                "calendar",
                describe_puzzle(self.training.daily(today, ui.env.own_rules().kind()), ui.words()),
            )
        };
        let detail = match self.progress.streak(today) {
            0 | 1 => state,
            count => format!("{state} · {}", say!(ui, "puzzle-streak", count = count)),
        };
        ui.control(Action::Daily, say!(ui, "puzzle-daily")).icon(icon).row(Some(detail))
    }
}

impl Screen for LearnMenu {
    type Action = Action;

    const NAME: &str = "learn";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let tally = self.progress.describe_tally(&Vec::from_iter(Puzzle::all()), ui.words());
        let lessons = ui.control(Action::Lessons, say!(ui, "lessons")).icon("learn");
        let training = [
            lessons.row(Some(say!(ui, "lessons-detail"))),
            ui.control(Action::Puzzles, say!(ui, "puzzles")).icon("puzzle").row(Some(tally)),
            self.daily_row(ui),
            (ui.control(Action::Mistakes, say!(ui, "mistakes")).icon("flag").key('m'))
                .row(Some(say!(ui, "mistakes-detail"))),
        ];
        let rules = GAMES.map(|kind| {
            let title = say!(ui, "rules-of", game = game_name(&Rules::new(kind), ui.words()));
            ui.control(Action::Rules(kind), title).pictured(game_picture(kind), None)
        });
        let tool = |action: Action, id: &str, icon: &str| {
            ui.control(action, say!(ui, id)).icon(icon).row(Some(say!(ui, &format!("{id}-detail"))))
        };
        let further = [
            tool(Action::Courses, "courses", "star"),
            tool(Action::Run, "run", "clock"),
            tool(Action::Openings, "openings", "chart"),
        ];
        let tools = [
            tool(Action::Study, "set-up", "study"),
            tool(Action::Studies, "studies", "save"),
            tool(Action::Paste, "paste", "paste"),
        ];
        let sections = vec![
            ListSection::plain(training),
            ListSection::plain(further),
            ListSection::plain(tools),
            ListSection::titled(say!(ui, "rules"), rules),
        ];
        Content::list(say!(ui, "learn"), sections, Vec::new())
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let rules = cx.env.own_rules();
        Nav::Open(match action {
            Action::Study => Route::Editor(rules, rules.start()),
            Action::Paste => Route::Paste,
            Action::Mistakes => Route::Mistakes,
            Action::Courses => Route::Courses(rules.kind()),
            Action::Run => Route::PuzzleRun(rules.kind()),
            Action::Studies => Route::Studies,
            Action::Openings => Route::Openings(rules.kind()),
            Action::Lessons => Route::Lessons(rules.kind()),
            Action::Puzzles => Route::Puzzles(rules.kind()),
            Action::Daily => {
                Route::Exercise(Series::Daily(cx.env.day_of(cx.env.now.unix_ms), rules.kind()))
            }
            Action::Rules(kind) => Route::Rules(Rules::new(kind), TableRules::default()),
        })
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.progress = Progress::load(&mut cx.store);
        self.training = Training::load(&mut cx.store);
    }
}
