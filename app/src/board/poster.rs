//! The board as a picture to send.

use baghchal_core::rules::Game;
use kurbo::{Rect, TranslateScale};

use super::placement::Placement;
use super::{Access, BoardWidget, Marks};
use crate::api::{Palette, Poster};
use crate::layout::pen::Pen;
use crate::runtime::{BoardRoom, Env};

const SIDE: f64 = 800.0;
const MARGIN: f64 = 20.0;

/// With the last move marked and the points named. None for a shell that shows only text.
pub(crate) fn board_poster(game: &Game, env: &Env) -> Option<Poster> {
    let (whole, marks, board) = (
        Rect::new(0.0, 0.0, SIDE, SIDE),
        Marks::default(),
        BoardWidget::new(game.position().turn()),
    );
    let mut snapshot = board.snapshot(game, Access::Closed, &marks, env);
    snapshot.placement = Placement::new(
        BoardRoom { slab: whole.inset(-MARGIN), ..BoardRoom::default() },
        game.rules(),
    );
    let mut pen = Pen::new(TranslateScale::default());
    pen.fill(whole, Palette::of(env.is_dark()).background);
    pen.drawings.extend(snapshot.draw(env));
    let poster = Poster {
        width: SIDE as i32,
        height: SIDE as i32,
        drawings: pen.drawings,
        texts: Vec::new(),
    };
    (!env.is_text_only).then_some(poster)
}
