use baghchal_core::rules::Rules;

use crate::api::ListSection;
use crate::runtime::{Content, Nav, Reply, Route, Screen, Session, Ui};
use crate::text::{describe_variant, game_name, presets};

/// The presets of the chosen game.
pub(super) struct Variants(pub Rules);

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Preset(&'static str),
    Customise,
}

impl Screen for Variants {
    type Action = Action;

    const NAME: &str = "variants";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let chosen = self.0;
        let rows =
            presets().filter(|(_, rules)| rules.kind() == chosen.kind()).map(|(id, rules)| {
                let (name, detail) = describe_variant(&rules, ui.words());
                ui.control(Action::Preset(id), name).alternative(None, detail, rules == chosen)
            });
        let custom = presets()
            .all(|(_, rules)| rules != chosen)
            .then(|| describe_variant(&chosen, ui.words()).1);
        let customise =
            ui.control(Action::Customise, say!(ui, "customise")).icon("edit").row(custom);
        let sections = vec![ListSection::plain(rows), ListSection::plain([customise])];
        Content::list(game_name(&chosen, ui.words()), sections, Vec::new())
    }

    fn act(&mut self, action: Action, _: &mut Session) -> Nav {
        match action {
            Action::Preset(chosen) => {
                let preset = presets().find(|&(id, _)| id == chosen);
                preset.map_or(Nav::Back, |(_, rules)| Nav::Answer(Reply::Rules(rules)))
            }
            Action::Customise => Nav::Replace(Route::Customise(self.0)),
        }
    }
}
