//! What the browser shell needs beyond [`App`], having tabs, and neither files nor threads.

use baghchal_core::rules::GameKind;
use baghchal_core::tablebase::files::tables_of;

pub use super::model::store::Disk;
use super::model::store::Store;
use super::model::{GameState, SavedGame, Settings};
use super::runtime::Route;
pub use super::runtime::{ExportedJob, run_exported};
use super::text::Language;
use super::{App, screens};

/// As [`App::open`], on the files of `disk`. Once those hold something to lose, the app gives
/// [`Effect::KeepSaves`](crate::Effect::KeepSaves).
pub fn open(disk: Box<dyn Disk>, seed: u64) -> App {
    let mut app = App { must_ask_to_keep_saves: true, ..App::on_disk(disk, seed) };
    app.cx.env.fetches_tables = true;
    app
}

/// The names of the tables to store for use offline: those of the games that have been played, or all if the player has
/// asked for that.
pub fn offline_tables(app: &App) -> Vec<&'static str> {
    let Settings { offline_games, all_offline, .. } = &app.cx.env.settings;
    let is_wanted =
        |kind: &&GameKind| *all_offline || offline_games.contains(kind.description().name);
    GameKind::ALL.iter().filter(is_wanted).flat_map(|&kind| tables_of(kind)).collect()
}

/// The tag of the language that the app would speak, if the page has yet to fetch it. Until then it keeps
/// to the one that it has.
pub fn missing_language(app: &App, system_languages: &[String]) -> Option<&'static str> {
    Some(app.cx.env.wanted_language(system_languages))
        .filter(|it| !it.is_at_hand())
        .map(Language::tag)
}

/// Takes the Fluent `files` of the language with this tag, joined into one. The next event shows the result.
pub fn supply_language(tag: String, files: String) {
    Language::best_for(&[tag]).supply(files);
}

/// Takes up what another tab has saved: the settings, the lists, and any moves in this tab's own game.
/// The screens stay as they are, with whatever was typed in them. The next event shows the result.
pub fn catch_up(app: &mut App) {
    app.set_live(false);
    let player = app.cx.store.player;
    app.cx.reload();
    if app.cx.store.player != player {
        // The other tab has removed this one's player.
        app.screens.truncate(1);
    }
    for screen in &mut app.screens {
        let Some((name, ours)) = screen.saved_game() else { continue };
        let file = continuation(name, ours, &mut app.cx.store);
        // A reload is to come back to this tab's game, though the other's was saved later.
        app.cx.change_settings(|settings| settings.open_game = Some(name.to_owned()));
        let route = file.map(Route::SavedGame);
        if let Some(mut newer) = route.and_then(|route| screens::open(route, &mut app.cx)) {
            newer.set_serial(app.screens_opened);
            app.screens_opened += 1;
            // Not closed, which would delete a game that had no move when this tab last saw it.
            *screen = newer;
        }
    }
}

/// The file in which another tab has gone on with `ours`, a game that was last seen in the file `name`.
fn continuation(name: &str, ours: &GameState, store: &mut Store) -> Option<String> {
    let text = |state: &GameState| serde_json::to_string(&SavedGame::new(state, 0)).ok();
    if let Some((theirs, _)) = store.read_game(name, SavedGame::into_state) {
        return (text(&theirs) != text(ours)).then(|| name.to_owned());
    }
    // A tab renames the game that it takes over, which is then known by its seed.
    let names = store.game_names();
    names
        .into_iter()
        .find(|name| store.read(name).is_some_and(|it: SavedGame| it.seed == ours.seed))
}
