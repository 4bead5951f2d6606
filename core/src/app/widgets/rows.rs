//! Rows that several screens show.

use crate::app::api::ListRow;
use crate::app::board::{diagram_name, thumbnail_name};
use crate::app::model::SavedGame;
use crate::app::runtime::Env;
use crate::rules::{GameKind, Rules};

/// A landscape of the game's own country.
pub(crate) fn banner(kind: GameKind, cx: &Env) -> ListRow {
    let name = kind.description().banner;
    ListRow::Picture { picture: format!("{name}-{}", cx.shade()), description: None }
}

pub(crate) fn diagram_row(rules: &Rules, cx: &Env) -> ListRow {
    let description = Some(say!(cx, "rules-diagram"));
    ListRow::Picture { picture: diagram_name(rules, cx.shade()), description }
}

/// The name of the picture of where `game` stands.
pub(crate) fn last_position(game: &SavedGame, cx: &Env) -> String {
    thumbnail_name(&game.rules, &game.position(), cx.shade())
}
