//! A board in ASCII.

use baghchal_app::{BoardScene, Spot, SpotMark};

use crate::play::diagram::{Cell, Diagram};

const LEFT: usize = 3;

pub fn draw(scene: &BoardScene) -> String {
    let diagram = Diagram::new(scene, 2);
    let width = LEFT + usize::from(diagram.width) + 2;
    let mut rows = vec![vec![" "; width]; usize::from(diagram.height) + 2];
    let mut put = |(column, row): Cell, shift: isize, sign| {
        rows[usize::from(row)][(LEFT + usize::from(column)).saturating_add_signed(shift)] = sign;
    };
    for ((x1, y1), (x2, y2)) in diagram.links() {
        if y1 == y2 {
            (x1.min(x2)..x1.max(x2)).for_each(|x| put((x, y1), 0, "-"));
        } else {
            let slant = if (x1 < x2) == (y1 < y2) { "\\" } else { "/" };
            for y in y1.min(y2) + 1..y1.max(y2) {
                let along = f32::from(y.abs_diff(y1)) / f32::from(y2.abs_diff(y1));
                let x = f32::from(x1) + along * (f32::from(x2) - f32::from(x1));
                put((x.round() as u16, y), 0, if x1 == x2 { "|" } else { slant });
            }
        }
    }
    for (spot, cell) in diagram.spots() {
        put(cell, 0, sign(spot));
        if matches!(spot.mark, Some(SpotMark::Selected | SpotMark::Hint)) {
            put(cell, -1, "(");
            put(cell, 1, ")");
        }
    }
    diagram.row_names().for_each(|(row, name)| put((0, row), -(LEFT as isize), name));
    diagram.column_names().for_each(|(column, name)| put((column, diagram.height + 1), 0, name));
    rows.iter().map(|row| row.concat().trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

fn sign(spot: &Spot) -> &str {
    match spot.mark {
        _ if spot.piece.is_some() => &spot.letter,
        Some(SpotMark::Target | SpotMark::Capture) => "*",
        _ if spot.gate => "o",
        _ => ".",
    }
}
