//! Fits a drawn screen into the window, for every shell.
//!
//! A board with its players is laid out by [`board_screen`], and a stage with a sheet by [`page`]. Both put
//! tiles and drawings on a [`canvas`].
//!
//! Only a shell knows its fonts. [`text`] guesses a width, and the layout lists what it guessed for the
//! shell to measure, so the second layout of a screen is exact.

mod arrangement;
mod board_screen;
mod bracket;
mod buttons;
mod canvas;
mod card;
mod chart;
mod code;
mod detail;
mod form;
mod graph;
mod land;
mod moves;
mod page;
pub(crate) mod pen;
mod picture_cards;
mod road;
mod seat_text;
mod sheet;

mod table;
mod tableau;
mod text;
mod top_bar;
pub(crate) mod tray;

use kurbo::{Rect, Size};

use crate::api::{Control, Palette, ScreenLayout};
use crate::runtime::{BoardRoom, Body, Env, ScreenView};
use canvas::Canvas;
use text::Ruler;
use top_bar::TopBar;

pub(crate) use chart::chart_poster;
pub(crate) use text::TextWidths;

/// The window, and what every screen has in it.
struct Viewport<'a> {
    /// At a phone's scale.
    size: Size,
    text_scale: f64,
    is_tablet: bool,
    top_bar: TopBar<'a>,
    history_title: String,
    ruler: Ruler<'a>,
}

/// The action of the way back from a screen, which the layout adds.
pub(crate) fn back_action(screen_id: &str) -> String {
    format!("{screen_id}/back")
}

/// Places a screen in the window unless it is a list, and says where its scene is to draw any board.
pub(crate) fn lay_out(
    view: &ScreenView,
    has_back: bool,
    widths: &TextWidths,
    env: &Env,
) -> Option<(ScreenLayout, Option<BoardRoom>)> {
    // A tablet is held further off, or lies on the table, so everything on it is a little larger.
    let (window, content) = (env.window, &view.content);
    let zoom = (window.width.min(window.height) / 680.0).clamp(1.0, 1.5);
    let back = Control::new(back_action(&view.id), say!(env, "back")).icon("back");
    let viewport = Viewport {
        size: Size::new(window.width, window.height) / zoom,
        text_scale: window.text_scale,
        is_tablet: window.is_tablet(),
        ruler: Ruler::new(widths, &back.label),
        top_bar: TopBar {
            title: &content.title,
            back: has_back.then_some(back),
            tools: &content.toolbar,
        },
        history_title: say!(env, "moves"),
    };
    let mut canvas = Canvas::new(Palette::of(env.is_dark()), zoom);
    let (slab, trays) = match &content.body {
        Body::Rows { .. } => return None,
        Body::Page(page) => {
            page::place(&mut canvas, page, &viewport);
            return Some((canvas.finish(Rect::ZERO, viewport.ruler.into_guessed()), None));
        }
        Body::Board(board) => match &board.sheet {
            Some(sheet) => page::place_with_board(&mut canvas, sheet, board.is_arranged, &viewport),
            None => board_screen::place(&mut canvas, board, &viewport),
        },
    };
    // A piece can be dragged from the hand, so touches there are the scene's.
    let scene = if trays[0].piece > 0.0 { slab.union(trays[0].rect) } else { slab };
    let corner = scene.origin().to_vec2();
    let trays = trays.map(|tray| (tray.rect - corner, tray.piece));
    let room = BoardRoom { slab: slab - corner, trays };
    Some((canvas.finish(scene, viewport.ruler.into_guessed()), Some(room)))
}
