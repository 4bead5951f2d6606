//! Starting, opening and saving a game.

use baghchal_core::rules::Game;

use super::Play;
use crate::model::store::GameFile;
use crate::model::{Entry, GameOptions, GameState, Ladder, Ratings, SavedGame, Tournament};
use crate::runtime::Session;

impl Play {
    pub fn start(game: Game, options: GameOptions, cx: &mut Session) -> Self {
        let latest = cx.store.game_names().into_iter().next();
        // Such a game stays behind when the app is killed at its board.
        let abandoned = latest
            .and_then(|name| Entry::read(name, &mut cx.store))
            .filter(|entry| entry.game.is_untouched());
        let state = GameState::new(game, options, cx.random.u32(..), cx.store.player);
        let mut play = Self::new(state, GameFile::New, &cx.env);
        play.paused = play.state.options.passes_device();
        play.save(cx);
        if let Some(entry) = abandoned {
            cx.store.delete(&entry.name);
        }
        play
    }

    /// The game in the file `name`, unless the file cannot be used. The file changes only with the game.
    pub fn open(name: &str, cx: &mut Session) -> Option<Self> {
        let mut play = Self::read(name, cx)?;
        Self::switch_to_holder(&play.state, cx);
        let is_latest = cx.store.game_names().first().is_some_and(|latest| latest == name);
        cx.change_settings(|settings| settings.open_game = (!is_latest).then(|| name.to_owned()));
        play.suggest_level(cx);
        Some(play)
    }

    /// A link may be for somebody who shares the device. A tournament's games are anyone's to open.
    pub(super) fn switch_to_holder(state: &GameState, cx: &mut Session) {
        let is_anothers =
            !state.holders.contains(&cx.store.player) && state.options.pairing().is_none();
        if let Some(&holder) = state.holders.first().filter(|_| is_anothers) {
            cx.switch_to(holder);
        }
    }

    pub(super) fn read(name: &str, cx: &mut Session) -> Option<Self> {
        let (state, file) = cx.store.read_game(name, SavedGame::into_state)?;
        Some(Self { saved: Some(state.clone()), paused: true, ..Self::new(state, file, &cx.env) })
    }

    /// The game at whose board the app was last left.
    pub fn last_open(cx: &mut Session) -> Option<Self> {
        let names = cx.store.game_names();
        let older = names.iter().find(|name| cx.env.settings.open_game.as_ref() == Some(name));
        Self::open(older.or(names.first())?, cx)
    }

    pub(super) fn save(&mut self, cx: &mut Session) {
        if self.saved.as_ref() != Some(&self.state) {
            if cx.env.fetches_tables {
                let game = self.state.game.rules().kind().to_string();
                cx.change_settings(|settings| _ = settings.offline_games.insert(game));
            }
            let unix_ms = cx.env.now.unix_ms;
            if !matches!(self.file, GameFile::Own(_)) {
                // It is about to become the latest.
                cx.change_settings(|settings| settings.open_game = None);
            }
            let saved = SavedGame::new(&self.state, unix_ms);
            cx.store.write_game(&mut self.file, &saved, unix_ms);
            let was_over = self.saved.as_ref().is_some_and(GameState::is_over);
            if self.state.is_over() || was_over {
                Ladder::record_for_all(&mut cx.store, &saved);
                Ratings::record(&saved, &mut cx.store);
                // Loading it enters the result.
                saved.options.pairing().and_then(|it| Tournament::load(it.id, &mut cx.store));
            }
            self.saved = Some(self.state.clone());
        }
    }

    pub(super) fn close_file(&mut self, cx: &mut Session) {
        cx.change_settings(|settings| settings.open_game = None);
        if let Some(name) = self.file.name()
            && SavedGame::new(&self.state, 0).is_untouched()
        {
            cx.store.delete(name);
        }
    }
}
