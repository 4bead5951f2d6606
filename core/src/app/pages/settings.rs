use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::settings::Theme;
use crate::app::ui::Ui;
use crate::app::words::Language;
use crate::app::{Haptic, ListSection, Sound};

pub(in crate::app) struct SettingsPage;

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Language(Option<Language>),
    Theme(Theme),
    Sounds,
    Haptics,
    Coordinates,
    Guard,
}

impl Page for SettingsPage {
    type Action = Action;

    const NAME: &str = "settings";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let settings = &ui.settings;
        let languages = [None].into_iter().chain(Language::ALL.map(Some));
        let language =
            ui.choice(say!(ui, "language"), None, settings.language, languages, |language| {
                let id = language
                    .map_or("automatic".to_owned(), |known| format!("language-{}", known.tag()));
                (Action::Language(language), say!(ui, &id))
            });
        let themes = [Theme::System, Theme::Light, Theme::Dark];
        let theme = ui.choice(say!(ui, "theme"), None, settings.theme, themes, |theme| {
            let id = match theme {
                Theme::System => "automatic",
                Theme::Light => "theme-light",
                Theme::Dark => "theme-dark",
            };
            (Action::Theme(theme), say!(ui, id))
        });
        let switches = [
            ui.switch(Action::Sounds, say!(ui, "sounds"), None, settings.sounds),
            ui.switch(Action::Haptics, say!(ui, "haptics"), None, settings.haptics),
            ui.switch(Action::Coordinates, say!(ui, "coordinates"), None, settings.coordinates),
        ];
        let about_guard = Some(say!(ui, "guard-detail"));
        let guard = ui.switch(Action::Guard, say!(ui, "guard"), about_guard, settings.guard);
        let sections = vec![
            ListSection::plain([language, theme]),
            ListSection::plain(switches),
            ListSection::plain([guard]),
        ];
        Sheet::list(say!(ui, "settings"), sections, Vec::new())
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Language(language) => {
                cx.settings.language = language;
                cx.choose_language();
            }
            Action::Theme(theme) => cx.settings.theme = theme,
            Action::Sounds => {
                cx.settings.sounds ^= true;
                cx.play(Sound::Place);
            }
            Action::Haptics => {
                cx.settings.haptics ^= true;
                cx.vibrate(Haptic::Light);
            }
            Action::Coordinates => cx.settings.coordinates ^= true,
            Action::Guard => cx.settings.guard ^= true,
        }
    }
}
