//! A knockout's rounds, each name joined to the place that it plays for. Lengths in constants are ems.

use kurbo::{BezPath, Rect, Size};

use super::canvas::{Canvas, Cut};
use super::chart::{Arrangement, colors, name_tile, write_name};
use super::text::Ruler;
use crate::runtime::Name;

type Rounds = [Vec<Option<Name>>];

const LINE: f64 = 1.8;
/// Where the lines leave room for it.
const BOX: f64 = 1.9;
const PADDING: f64 = 0.4;
const GAP: f64 = 0.9;
/// From one round to the next, where they overlap.
const INDENT: f64 = 1.5;

/// How many boxes lie across, and how many lines down.
fn grid(rounds: &Rounds, arrangement: Arrangement) -> (usize, usize) {
    match arrangement {
        Arrangement::Tall => (rounds.len(), 2 * rounds[0].len() - 1),
        Arrangement::Across(1) => (rounds.len(), rounds[0].len()),
        // The champion stands over the two finalists, who face each other.
        Arrangement::Across(_) => (2 * rounds.len() - 2, (rounds[0].len() / 2).max(6)),
    }
}

pub(super) fn size(rounds: &Rounds, arrangement: Arrangement, name_ems: f64) -> Size {
    let ((across, down), width) = (grid(rounds, arrangement), name_ems + 2.0 * PADDING);
    let step = if matches!(arrangement, Arrangement::Tall) { INDENT } else { width + GAP };
    Size::new(width + step * (across - 1) as f64, LINE * down as f64)
}

pub(super) fn draw(
    canvas: &mut Canvas,
    rounds: &Rounds,
    arrangement: Arrangement,
    room: Rect,
    em: f64,
    ruler: &Ruler,
) {
    let ((across, down), last) = (grid(rounds, arrangement), rounds.len() - 1);
    let steps = (across - 1) as f64;
    let width = match arrangement {
        Arrangement::Tall => (room.width() - INDENT * em * steps).min(10.0 * em),
        Arrangement::Across(_) => (room.width() - GAP * em * steps) / across as f64,
    };
    let (step, line) = ((room.width() - width) / steps, room.height() / down as f64);
    let is_two_sided = matches!(arrangement, Arrangement::Across(2..));
    let place = |round: usize, index: usize| {
        let (count, span) = (rounds[round].len(), f64::from(1 << round));
        let (column, lines) = match arrangement {
            Arrangement::Tall => (round as f64, (2 * index + 1) as f64 * span - 0.5),
            Arrangement::Across(1) => (round as f64, (index as f64 + 0.5) * span),
            _ if round == last => (steps / 2.0, down as f64 / 2.0 - 1.5),
            _ => {
                let column = if index < count / 2 { round as f64 } else { steps - round as f64 };
                (
                    column,
                    down as f64 / 2.0
                        + ((index % (count / 2)) as f64 + 0.5 - count as f64 / 4.0) * span,
                )
            }
        };
        Rect::from_center_size(
            (room.x0 + column * step + width / 2.0, room.y0 + lines * line),
            (width, (BOX * em).min(0.86 * line)),
        )
    };
    let names = || {
        let numbered = rounds
            .iter()
            .enumerate()
            .flat_map(|(round, names)| names.iter().enumerate().map(move |it| (round, it)));
        numbered.filter_map(|(round, (index, name))| Some((round, index, name.as_ref()?)))
    };
    let mut joins = BezPath::new();
    for (round, index, _) in names().filter(|(round, ..)| *round < last) {
        let (from, to) = (place(round, index).center(), place(round + 1, index / 2).center());
        let reach = width / 2.0 + (GAP * em).min(step) / 2.0;
        let turn = if is_two_sided && round + 1 == last {
            to.x
        } else {
            from.x + reach.copysign(to.x - from.x)
        };
        joins.move_to(from);
        [(turn, from.y), (turn, to.y), (to.x, to.y)]
            .into_iter()
            .for_each(|corner| joins.line_to(corner));
    }
    canvas.pen.stroke(joins, (0.1 * em).max(1.5), canvas.palette.outline);
    for (round, index, name) in names() {
        let (mut rect, ink) = (place(round, index), colors(name.fortune, canvas.palette).1);
        if round == last && !matches!(arrangement, Arrangement::Tall) {
            canvas.picture("sign-trophy", rect.center() - (0.0, 1.9 * em), 2.0 * em);
        }
        let mut tile = name_tile(canvas, &format!("place {round} {index}"), name, rect, em);
        rect = rect.padded(PADDING * em, 0.0);
        if !name.text.is_empty() {
            write_name(&mut tile, name, rect, em, ink, ruler);
        }
    }
}
