//! Rows that several screens show.

use baghchal_core::rules::{GameKind, Rules};

use crate::api::ListRow;
use crate::board::{diagram_name, thumbnail_name};
use crate::model::SavedGame;
use crate::runtime::Env;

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
