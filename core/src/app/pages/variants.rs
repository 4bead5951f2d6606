use super::customise::Customise;
use crate::app::ListSection;
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::presets::{describe_variant, game_name, presets};
use crate::app::ui::Ui;

/// The presets of the chosen game.
pub(in crate::app) struct Variants;

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Preset(&'static str),
    Customise,
}

impl Page for Variants {
    type Action = Action;

    const NAME: &str = "variants";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let chosen = ui.settings.rules;
        let rows =
            presets().filter(|(_, rules)| rules.kind() == chosen.kind()).map(|(id, rules)| {
                let (name, detail) = describe_variant(&rules, ui);
                ui.control(Action::Preset(id), name).alternative(None, detail, rules == chosen)
            });
        let custom =
            presets().all(|(_, rules)| rules != chosen).then(|| describe_variant(&chosen, ui).1);
        let customise =
            ui.control(Action::Customise, say!(ui, "customise")).icon("edit").row(custom);
        let sections = vec![ListSection::plain(rows), ListSection::plain([customise])];
        Sheet::list(game_name(&chosen, ui), sections, Vec::new())
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Preset(chosen) => {
                if let Some((_, rules)) = presets().find(|&(id, _)| id == chosen) {
                    cx.settings.rules = rules;
                }
                cx.close();
            }
            Action::Customise => {
                cx.close();
                cx.open(Customise);
            }
        }
    }
}
