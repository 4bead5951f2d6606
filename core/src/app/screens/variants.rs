use crate::app::api::ListSection;
use crate::app::runtime::{Content, Nav, Output, Route, Screen, Ui};
use crate::app::text::{describe_variant, game_name, presets};
use crate::rules::Rules;

/// The presets of the chosen game.
pub(super) struct Variants(pub Rules);

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Preset(&'static str),
    Customise,
}

impl Screen for Variants {
    type Action = Action;
    type Handle = Output;

    const NAME: &str = "variants";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let chosen = self.0;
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
        Content::list(game_name(&chosen, ui), sections, Vec::new())
    }

    fn act(&mut self, action: Action, _: &mut Output) -> Nav {
        match action {
            Action::Preset(chosen) => {
                let preset = presets().find(|&(id, _)| id == chosen);
                preset.map_or(Nav::Back, |(_, rules)| Nav::PickRules(rules))
            }
            Action::Customise => Nav::Replace(Route::Customise(self.0)),
        }
    }
}
