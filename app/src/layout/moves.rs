//! The moves of a game: cells to press, and the latest moves to read.

use kurbo::{Point, Rect, Size};

use super::buttons::TOUCH;
use super::canvas::{Align, Canvas, Cut};
use super::text::Ruler;
use crate::api::{TileRole, Typeface};
use crate::layout::pen::{faded, lines};
use crate::runtime::{MovePair, StripCell};

const TEXT: f64 = 14.5;
const LEAST_TEXT: f64 = 11.0;
/// What a cell leaves its text, above the bar.
const CELL_TEXT_HEIGHT: f64 = TOUCH - 16.0;
const RADIUS: f64 = 16.0;

/// The cells in one row that scrolls across, or in a taller room in a table that scrolls down.
pub(super) fn place_cells(
    canvas: &mut Canvas,
    cells: &[StripCell],
    first_column: usize,
    room: Rect,
    scale: f64,
    ruler: &Ruler,
) {
    canvas.pen.fill(room.to_rounded_rect(RADIUS), canvas.palette.surface);
    let is_table = room.height() >= 2.0 * TOUCH;
    let room = room.padded(6.0, if is_table { 6.0 } else { 0.0 });
    let width = |cell: &StripCell| {
        let text = ruler.guess(&cell.text, Typeface::Strong);
        // A long move takes two lines, so that the next is seen beside it.
        let half = Size::new(room.width() / 2.0 - 8.0, CELL_TEXT_HEIGHT);
        let most = if text.fits(LEAST_TEXT, half) { room.width() / 2.0 } else { room.width() };
        (text.width(TEXT * scale) + 18.0).min(most).max(TOUCH + 8.0)
    };
    // An even number of columns keeps each side's moves under one another.
    let columns = if room.width() >= 4.0 * 84.0 * scale { 4 } else { 2 };
    let (mut inner, mut content, mut current) = (canvas.inner(), Size::ZERO, Point::ZERO);
    for (index, cell) in (first_column..).zip(cells) {
        let rect = if is_table {
            let size = Size::new(room.width() / columns as f64, TOUCH);
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            Rect::from_origin_size((column * size.width, row * size.height), size)
        } else {
            Rect::from_origin_size((content.width, 0.0), (width(cell), room.height()))
        };
        content = Size::new(content.width.max(rect.x1), content.height.max(rect.y1));
        if cell.current {
            current = rect.center();
        }
        place_cell(&mut inner, cell, rect, scale, ruler);
    }
    if is_table {
        content.width = room.width();
    }
    canvas.scroll(inner, content, room, current);
}

/// A move, over a bar that the two sides share by their chances.
fn place_cell(canvas: &mut Canvas, cell: &StripCell, rect: Rect, scale: f64, ruler: &Ruler) {
    let (palette, mut room) = (canvas.palette, rect.padded(4.0, 4.0));
    if cell.current {
        let pill = rect.padded(1.0, 3.0).to_rounded_rect(12.0);
        canvas.pen.fill(pill, palette.soft_accent);
        canvas.pen.stroke(pill, 1.5, palette.accent);
    }
    if let Some(lead) = cell.lead {
        let bar = room.cut_bottom(8.0).padded(((room.width() - 40.0) / 2.0).max(6.0), 0.0);
        let along = |part: f64| Point::new(bar.x0 + part * bar.width(), bar.y0 + 2.0);
        let split = (1.0 + f64::from(lead)) / 2.0;
        for (from, to, color) in [(split, 1.0, palette.tigers), (0.0, split, palette.prey)] {
            if to - from > 0.01 {
                canvas.pen.stroke(lines([(along(from), along(to))]), 3.5, color);
            }
        }
    }
    let ink = if cell.mistake { palette.danger } else { palette.text };
    let role = TileRole::Move { lead: cell.lead, mistake: cell.mistake };
    let mut tile = canvas.tile(&cell.action, role, rect, cell.label.clone());
    tile.ground(0, 12.0).press(&cell.action, true);
    tile.text(ruler.guess(&cell.text, Typeface::Strong), TEXT * scale, room, Align::Centre, ink);
    tile.tile.selected = cell.current;
}

/// As many of the latest pairs as the room holds, as on a score sheet.
pub(super) fn place_history(
    canvas: &mut Canvas,
    title: &str,
    pairs: &[MovePair],
    room: Rect,
    scale: f64,
    ruler: &Ruler,
) {
    let (palette, size) = (canvas.palette, TEXT * scale);
    canvas.pen.fill(room.to_rounded_rect(RADIUS), palette.surface);
    let (mut inside, line) = (room.padded(12.0, 6.0), 1.9 * size);
    let title = ruler.measure(title, Typeface::Display);
    let heading = match inside.height() >= 3.0 * line {
        true => inside.cut_top(1.2 * line).padded(4.0, 0.0),
        false => inside.cut_left((title.width(size) + 16.0).min(inside.width() / 3.0)),
    };
    let count = |length: f64, each: f64| ((length / each) as usize).max(1);
    let (columns, rows) = (count(inside.width(), 9.4 * size), count(inside.height(), line));
    let cell = Size::new(inside.width() / columns as f64, inside.height() / rows as f64);
    let pairs = &pairs[pairs.len().saturating_sub(columns * rows)..];

    let mut texts = Vec::new();
    for (index, pair) in pairs.iter().enumerate() {
        let corner = ((index / rows) as f64 * cell.width, (index % rows) as f64 * cell.height);
        let mut rect = Rect::from_origin_size(inside.origin() + corner, cell);
        if index + 1 == pairs.len() {
            let pill = rect.padded(0.0, 1.0).to_rounded_rect(9.0);
            canvas.pen.fill(pill, faded(palette.soft_accent, 170));
        }
        rect.cut_left(6.0);
        texts.push((&pair.number, Typeface::Plain, rect.cut_left(2.1 * size), palette.faint_text));
        let rooms = [rect.cut_left(rect.width() * 0.45), rect];
        for (mv, room) in pair.moves.iter().zip(rooms) {
            texts.extend(mv.iter().map(|mv| (mv, Typeface::Strong, room, palette.text)));
        }
    }
    let spoken = texts.iter().map(|(text, ..)| text.as_str());
    let label = std::iter::once(title.text).chain(spoken).collect::<Vec<_>>().join(" ");
    let mut tile = canvas.tile("history", TileRole::History, room, label);
    tile.text(title, size, heading, Align::Left, palette.accent);
    for (text, face, room, ink) in texts {
        // A long chain of jumps is cut short; the page of moves has all of it.
        let text = ruler.guess(text, face);
        let size = (room.width() / text.width(1.0)).clamp(LEAST_TEXT, size.max(LEAST_TEXT));
        tile.text(text.part(&text.shortened(size, room.width())), size, room, Align::Left, ink);
    }
}
