//! Rows and cards that several screens show.

use std::fmt::Debug;

use baghchal_core::rules::{GameKind, Rules};

use crate::api::{ListRow, ListSection};
use crate::board::{diagram_name, thumbnail_name};
use crate::model::{Player, SavedGame};
use crate::runtime::{Card, Env, Part, Ui};
use crate::text::{GAMES, abridge, game_name, game_picture};

/// A landscape of the game's own country.
pub(crate) fn banner_name(kind: GameKind, env: &Env) -> String {
    format!("{}-{}", kind.description().banner, env.shade())
}

pub(crate) fn banner(kind: GameKind, env: &Env) -> ListRow {
    ListRow::Picture { picture: banner_name(kind, env), description: None }
}

pub(crate) fn diagram_row(rules: &Rules, env: &Env) -> ListRow {
    let description = Some(say!(env, "rules-diagram"));
    ListRow::Picture { picture: diagram_name(rules, env.shade()), description }
}

/// The name of the picture of where `game` stands.
pub(crate) fn last_position(game: &SavedGame, env: &Env) -> String {
    thumbnail_name(&game.rules, &game.position(), env.shade())
}

/// The way to choose a game by its picture.
pub(crate) fn game_choice<A: Debug>(
    chosen: GameKind,
    action: fn(GameKind) -> A,
    ui: &Ui<A>,
) -> Part {
    Part::grid(GAMES.map(|kind| {
        let game = ui.control(action(kind), game_name(&Rules::new(kind), ui.words()));
        game.card(game_picture(kind))
            .detail(say!(ui, &format!("game-{kind}-detail")))
            .chosen(kind == chosen)
    }))
}

pub(crate) fn face_card<A: Debug>(player: &Player, action: A, ui: &Ui<A>) -> Card {
    let name = player.shown_name(ui.words());
    ui.control(action, name.clone()).card(player.picture()).caption(Some(abridge(&name)))
}

/// A section for each game with its own of `rows`, beginning with the game `first`.
pub(crate) fn by_game(
    first: GameKind,
    rows: impl Iterator<Item = (GameKind, ListRow)>,
    env: &Env,
) -> Vec<ListSection> {
    let (mut games, mut rows) = (GAMES, Vec::from_iter(rows));
    games.sort_by_key(|&game| game != first);
    let section = |game: GameKind| {
        let own = rows.extract_if(.., |(kind, _)| *kind == game).map(|(_, row)| row);
        ListSection::titled(game_name(&Rules::new(game), &env.words), own)
    };
    games.map(section).into()
}
