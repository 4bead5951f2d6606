//! A link holds no name, so whoever is invited says here what to call their friend.

use crate::app::api::ListSection;
use crate::app::model::{Opponent, SavedGame};
use crate::app::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::app::text::tidy;
use crate::app::widgets::{friend_name_field, is_name_too_long, typed_name};

/// It takes the place of the game's screen, so that only one of them holds the game's file.
pub(super) struct NameFriend {
    file: String,
    name: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Name,
    Done,
}

impl NameFriend {
    pub fn new(file: String, cx: &mut Session) -> Option<Self> {
        let (state, _) = cx.store.read_game(&file, SavedGame::into_state)?;
        Some(Self { name: state.options.correspondent()?.name.clone(), file })
    }

    /// Gives the file's name after the change.
    fn rename(&self, cx: &mut Session) -> Option<String> {
        let (mut state, mut file) = cx.store.read_game(&self.file, SavedGame::into_state)?;
        if let Opponent::Message(friend) = &mut state.options.opponent {
            friend.name = tidy(&self.name);
        }
        let unix_ms = cx.now.unix_ms;
        cx.store.write_game(&mut file, &SavedGame::new(&state, unix_ms), unix_ms);
        file.name().map(str::to_owned)
    }
}

impl Screen for NameFriend {
    type Action = Action;
    type Handle = Session;

    const NAME: &str = "friend";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let field = friend_name_field(Action::Name, &self.name, ui);
        let done = ui.control_if(!is_name_too_long(&self.name), Action::Done, say!(ui, "done"));
        let sections = vec![ListSection::plain([field])];
        Content::list(say!(ui, "message-name"), sections, vec![done.primary()])
    }

    fn act(&mut self, _: Action, cx: &mut Session) -> Nav {
        self.rename(cx).map_or(Nav::Back, |file| Nav::Replace(Route::SavedGame(file)))
    }

    fn edit(&mut self, _: Action, text: String, _: &mut Session) {
        self.name = typed_name(&text);
    }

    fn back(&mut self, cx: &mut Session) -> Nav {
        // Another run of the app may have taken the game on under a new name.
        let is_there = cx.store.game_names().contains(&self.file);
        if is_there { Nav::Replace(Route::SavedGame(self.file.clone())) } else { Nav::Back }
    }
}
