use crate::app::ListSection;
use crate::app::coaching::{Editor, Paste};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::pages::RulesPage;
use crate::app::play::TableRules;
use crate::app::presets::{GAMES, game_name, game_picture};
use crate::app::ui::Ui;
use crate::rules::{GameKind, Rules};

/// The way to everything that teaches.
#[derive(Default)]
pub(in crate::app) struct LearnMenu {}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Study,
    Paste,
    Rules(GameKind),
}

impl Page for LearnMenu {
    type Action = Action;

    const NAME: &str = "learn";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let rules = GAMES.map(|kind| {
            let title = say!(ui, "rules-of", game = game_name(&Rules::new(kind), ui));
            ui.control(Action::Rules(kind), title).pictured(game_picture(kind), None)
        });
        let tool = |action: Action, id: &str, icon: &str| {
            ui.control(action, say!(ui, id)).icon(icon).row(Some(say!(ui, &format!("{id}-detail"))))
        };
        let tools = [tool(Action::Study, "set-up", "study"), tool(Action::Paste, "paste", "paste")];
        Sheet::list(
            say!(ui, "learn"),
            vec![ListSection::plain(tools), ListSection::titled(say!(ui, "rules"), rules)],
            Vec::new(),
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Study => cx.open(Editor::new(cx.settings.rules, cx.settings.rules.start())),
            Action::Paste => cx.open(Paste::default()),
            Action::Rules(kind) => cx.open(RulesPage::new(Rules::new(kind), TableRules::default())),
        }
    }
}
