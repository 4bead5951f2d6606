//! What to call the friend in a game by message, and what name the player's own links are to carry.

use crate::api::ListSection;
use crate::model::store::GameFile;
use crate::model::{GameState, Opponent, SavedGame};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::tidy;
use crate::widgets::{friend_name_field, length_problem, signature_field, typed_name};

/// It takes the place of the game's screen, so that only one of them holds the game's file.
pub(super) struct NameFriend {
    state: GameState,
    file: GameFile,
    name: String,
    signature: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Name,
    Signature,
    Done,
}

impl NameFriend {
    pub fn new(file: &str, cx: &mut Session) -> Option<Self> {
        let (state, file) = cx.store.read_game(file, SavedGame::into_state)?;
        let (name, signature) =
            (state.options.correspondent()?.name.clone(), cx.env.settings.signature.clone());
        Some(Self { name, signature, state, file })
    }
}

impl Screen for NameFriend {
    type Action = Action;

    const NAME: &str = "friend";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let field = friend_name_field(Action::Name, &self.name, ui);
        let done = ui.control_if(
            [&self.name, &self.signature].iter().all(|name| length_problem(name, ui.env).is_none()),
            Action::Done,
            say!(ui, "done"),
        );
        let sections = vec![ListSection::plain([
            field,
            signature_field(Action::Signature, &self.signature, ui),
        ])];
        Content::list(say!(ui, "message-name"), sections, vec![done.primary()])
    }

    fn act(&mut self, _: Action, cx: &mut Session) -> Nav {
        self.back(cx)
    }

    /// The name is saved as it is typed, so that no way of leaving loses it.
    fn edit(&mut self, field: Action, text: String, cx: &mut Session) {
        if let Action::Signature = field {
            self.signature = typed_name(&text);
            if length_problem(&self.signature, &cx.env).is_none() {
                cx.change_settings(|settings| settings.signature = tidy(&self.signature));
            }
            return;
        }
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
