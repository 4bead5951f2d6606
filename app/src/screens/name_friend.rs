//! A link holds no name, so whoever is invited says here what to call their friend.

use crate::api::ListSection;
use crate::model::store::GameFile;
use crate::model::{GameState, Opponent, SavedGame};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::tidy;
use crate::widgets::{friend_name_field, length_problem, typed_name};

/// It takes the place of the game's screen, so that only one of them holds the game's file.
pub(super) struct NameFriend {
    state: GameState,
    file: GameFile,
    name: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Name,
    Done,
}

impl NameFriend {
    pub fn new(file: &str, cx: &mut Session) -> Option<Self> {
        let (state, file) = cx.store.read_game(file, SavedGame::into_state)?;
        Some(Self { name: state.options.correspondent()?.name.clone(), state, file })
    }
}

impl Screen for NameFriend {
    type Action = Action;

    const NAME: &str = "friend";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let field = friend_name_field(Action::Name, &self.name, ui);
        let done = ui.control_if(
            length_problem(&self.name, ui.env).is_none(),
            Action::Done,
            say!(ui, "done"),
        );
        let sections = vec![ListSection::plain([field])];
        Content::list(say!(ui, "message-name"), sections, vec![done.primary()])
    }

    fn act(&mut self, _: Action, cx: &mut Session) -> Nav {
        self.back(cx)
    }

    /// The name is saved as it is typed, so that no way of leaving loses it.
    fn edit(&mut self, _: Action, text: String, cx: &mut Session) {
        self.name = typed_name(&text);
        if let Opponent::Message(friend) = &mut self.state.options.opponent
            && length_problem(&self.name, &cx.env).is_none()
        {
            friend.name = tidy(&self.name);
            let unix_ms = cx.env.now.unix_ms;
            cx.store.write_game(&mut self.file, &SavedGame::new(&self.state, unix_ms), unix_ms);
        }
    }

    fn back(&mut self, cx: &mut Session) -> Nav {
        // Another run of the app may have taken the game on under a new name.
        let file = cx.store.game_names().into_iter().find(|it| Some(&**it) == self.file.name());
        file.map_or(Nav::Back, |file| Nav::Replace(Route::SavedGame(file)))
    }
}
