//! Standings, in as many columns as suit the room. Lengths in constants are ems.

use kurbo::{Rect, Size};

use super::canvas::{Align, Canvas, Cut};
use super::chart::{Arrangement, colors, name_tile, write_name};
use super::text::Ruler;
use crate::api::{TileRole, Typeface};
use crate::runtime::TableRow;

const LINE: f64 = 2.0;
const HEADING: f64 = 2.4;
const RANK: f64 = 2.0;
const NUMBER: f64 = 3.7;
const GAP: f64 = 1.0;

fn columns(arrangement: Arrangement) -> usize {
    if let Arrangement::Across(columns) = arrangement { columns } else { 1 }
}

pub(super) fn size(
    headings: &[String],
    rows: &[TableRow],
    arrangement: Arrangement,
    name_ems: f64,
) -> Size {
    let (columns, width) = (columns(arrangement), RANK + name_ems + NUMBER * headings.len() as f64);
    Size::new(
        (width + GAP) * columns as f64 - GAP,
        HEADING + LINE * rows.len().div_ceil(columns) as f64,
    )
}

pub(super) fn draw(
    canvas: &mut Canvas,
    headings: &[String],
    rows: &[TableRow],
    arrangement: Arrangement,
    mut room: Rect,
    em: f64,
    ruler: &Ruler,
) {
    let (columns, palette) = (columns(arrangement), canvas.palette);
    let (width, count) =
        ((room.width() + GAP * em) / columns as f64 - GAP * em, rows.len().div_ceil(columns));
    let line = (room.height() - HEADING * em) / count as f64;
    let cells = |rect: &mut Rect| {
        let mut numbers = rect.cut_right(NUMBER * em * headings.len() as f64);
        Vec::from_iter(headings.iter().map(|_| numbers.cut_left(NUMBER * em)))
    };
    for (at, rows) in rows.chunks(count).enumerate() {
        let mut column = room.cut_left(width);
        room.cut_left(GAP * em);
        let mut top = column.cut_top(HEADING * em);
        let mut tile =
            canvas.tile(&format!("headings {at}"), TileRole::Status, top, headings.join(", "));
        for (heading, cell) in headings.iter().zip(cells(&mut top)) {
            // A line for each word, since a poster wraps nothing.
            let words: Vec<&str> = heading.splitn(2, ' ').collect();
            let mut lines = cell.padded(0.1 * em, HEADING * em * (2 - words.len()) as f64 / 4.0);
            for word in words {
                let line = lines.cut_top(HEADING * em / 2.0);
                tile.text(
                    ruler.measure(word, Typeface::Strong),
                    0.82 * em,
                    line,
                    Align::Centre,
                    palette.accent,
                );
            }
        }
        for (index, TableRow { rank, name, numbers }) in rows.iter().enumerate() {
            let (mut rect, ink) =
                (column.cut_top(line).padded(0.0, 0.1 * em), colors(name.fortune, palette).1);
            let mut tile = name_tile(canvas, &format!("row {at} {index}"), name, rect, em);
            tile.text(
                ruler.guess(rank, Typeface::Plain),
                em,
                rect.cut_left(RANK * em),
                Align::Centre,
                ink,
            );
            for (at, (number, cell)) in numbers.iter().zip(cells(&mut rect)).enumerate() {
                let face = if at == 0 { Typeface::Strong } else { Typeface::Plain };
                tile.text(ruler.guess(number, face), em, cell, Align::Centre, ink);
            }
            write_name(&mut tile, name, rect, em, ink, ruler);
        }
    }
}
