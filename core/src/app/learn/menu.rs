use crate::app::ListSection;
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
        Sheet::list(
            say!(ui, "learn"),
            vec![ListSection::titled(say!(ui, "rules"), rules)],
            Vec::new(),
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Rules(kind) => cx.open(RulesPage::new(Rules::new(kind), TableRules::default())),
        }
    }
}
