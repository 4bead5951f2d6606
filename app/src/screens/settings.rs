use baghchal_core::rules::{GameKind, Rules};

use crate::api::{Haptic, ListSection, Sound};
use crate::model::Theme;
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::{GAMES, Language, describe_second_look, game_name};

pub(super) struct SettingsScreen;

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Language(Option<Language>),
    Theme(Theme),
    Sounds,
    Haptics,
    Coordinates,
    MoveList,
    SecondLook(GameKind),
    Guard,
    NamesPoints,
    AllOffline,
    Players,
    Backup,
}

impl Screen for SettingsScreen {
    type Action = Action;

    const NAME: &str = "settings";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let settings = &ui.env.settings;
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
            ui.switch(Action::MoveList, say!(ui, "move-list"), None, settings.move_list),
        ];
        let looks = GAMES.map(|kind| {
            let (title, about) =
                (game_name(&Rules::new(kind), ui.words()), describe_second_look(kind, ui.words()));
            ui.switch(Action::SecondLook(kind), title, Some(about), settings.has_second_look(kind))
        });
        let about_guard = Some(say!(ui, "guard-detail"));
        let guard = ui.switch(Action::Guard, say!(ui, "guard"), about_guard, settings.guard);
        let (title, detail) = (say!(ui, "names-points"), say!(ui, "names-points-detail"));
        let naming = ui.switch(Action::NamesPoints, title, Some(detail), settings.names_points);
        let door = |action: Action, id: &str, picture: &str, detail: &str| {
            ui.control(action, say!(ui, id)).pictured(picture, Some(say!(ui, detail)))
        };
        let doors = [
            door(Action::Players, "players", "sign-players", "players-detail"),
            door(Action::Backup, "backup", "sign-backup", "backup-detail"),
        ];
        let offline = ui.env.fetches_tables.then(|| {
            let about = Some(say!(ui, "offline-all-detail"));
            ui.switch(Action::AllOffline, say!(ui, "offline-all"), about, settings.all_offline)
        });
        let sections = vec![
            ListSection::plain([language, theme]),
            ListSection::plain(doors.into_iter().chain(offline)),
            ListSection::plain(switches),
            ListSection::plain([guard, naming]),
            ListSection::titled(say!(ui, "second-looks"), looks),
        ];
        Content::list(say!(ui, "settings"), sections, Vec::new())
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        match action {
            Action::Language(language) => cx.change_settings(|it| it.language = language),
            Action::Theme(theme) => cx.change_settings(|it| it.theme = theme),
            Action::Sounds => {
                cx.change_settings(|it| it.sounds ^= true);
                cx.effects.play(Sound::Place);
            }
            Action::Haptics => {
                cx.change_settings(|it| it.haptics ^= true);
                cx.effects.vibrate(Haptic::Light);
            }
            Action::Coordinates => cx.change_settings(|it| it.coordinates ^= true),
            Action::MoveList => cx.change_settings(|it| it.move_list ^= true),
            Action::SecondLook(kind) => {
                cx.change_settings(|it| it.set_second_look(kind, !it.has_second_look(kind)))
            }
            Action::NamesPoints => cx.change_settings(|it| it.names_points ^= true),
            Action::AllOffline => cx.change_settings(|it| it.all_offline ^= true),
            Action::Players => return Nav::Open(Route::Players),
            Action::Backup => return Nav::Open(Route::Backup),
            Action::Guard => cx.change_settings(|it| it.guard ^= true),
        }
        Nav::Stay
    }
}
