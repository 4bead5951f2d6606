//! The columns' letters and the rows' numbers, each on a stud that no piece reaches.
//!
//! They are paths and not text, so that they can face the far player and be part of a picture.

use baghchal_core::rules::{Board, Point, Points};
use kurbo::{Affine, BezPath, Rect, Shape, Vec2};

use super::placement::{At, CENTRE, at, piece};
use crate::layout::pen::Pen;
use crate::theme::palette::BoardInks;

/// A stud's radius in the window, and its limits in slab units.
const RADIUS_DP: f64 = 8.5;
const RADIUS: (f64, f64) = (21.0, 36.0);

/// One name, and where it goes.
pub(super) struct Stud {
    pub text: String,
    pub centre: At,
    /// It is at the far player's end of its line.
    pub far: bool,
}

/// The radius of a stud on a slab that is drawn at `scale`.
pub(super) fn radius(scale: f64) -> f64 {
    (RADIUS_DP / scale).clamp(RADIUS.0, RADIUS.1)
}

/// A stud `reach` beyond each end of every row and column, where no line goes on. An apex has its whole
/// name beside it.
pub(super) fn studs(board: Board, reach: f64) -> Vec<Stud> {
    let lines = |points: Points, along: fn(Point) -> u8| {
        let mut lines = vec![Vec::new(); 8];
        points.for_each(|point| lines[usize::from(along(point))].push(point));
        lines.into_iter().filter(|line: &Vec<Point>| !line.is_empty())
    };
    let (mut studs, mut in_columns) = (Vec::new(), board.points());
    for row in lines(board.points(), Point::row) {
        let (name, ends) = (row[0].to_string(), [row[0], row[row.len() - 1]]);
        let (text, reach) = match row[..] {
            [apex] => {
                in_columns = in_columns - apex.into();
                (name, reach + RADIUS.1 / 2.0)
            }
            _ => (name[1..].to_owned(), reach),
        };
        for (end, way) in ends.into_iter().zip([-1.0, 1.0]) {
            let centre = at(board, end) + Vec2::new(way * reach, 0.0);
            studs.push(Stud { text: text.clone(), centre, far: way > 0.0 });
        }
    }
    for column in lines(in_columns, Point::column) {
        let (top, bottom) = (column[0], column[column.len() - 1]);
        for (end, way) in [(top, -1.0), (bottom, 1.0)] {
            let goes_on = |next: Point| (at(board, next).y - at(board, end).y) * way > 0.0;
            // Under a short column it leans outwards, to leave room for the last row's number.
            let is_short = way > 0.0 && board.points().any(|point| point.row() > end.row());
            let lean = if is_short { 0.4 * (at(board, end).x - CENTRE.x).signum() } else { 0.0 };
            if !board.neighbours(end).any(goes_on) {
                let centre = at(board, end) + Vec2::new(lean, way) * reach;
                studs.push(Stud { text: end.to_string()[..1].to_owned(), centre, far: way < 0.0 });
            }
        }
    }
    studs
}

/// `scale` is that of the slab in the window.
pub(super) fn draw(pen: &mut Pen, board: Board, scale: f64, face_to_face: bool, inks: &BoardInks) {
    let (radius, mut discs, mut glyphs) = (radius(scale), BezPath::new(), BezPath::new());
    for Stud { text, centre, far } in studs(board, piece(board) / 2.0 + radius + 2.0) {
        if far && !face_to_face {
            continue;
        }
        let word: BezPath = (text.chars().zip(0..))
            .flat_map(|(letter, index)| {
                Affine::translate((11.5 * f64::from(index), 0.0)) * glyph(letter)
            })
            .collect();
        let (bounds, unit) = (word.bounding_box(), radius / 11.5);
        let turn = if far && face_to_face { -unit } else { unit };
        glyphs.extend(
            Affine::translate(centre.to_vec2())
                * Affine::scale(turn)
                * Affine::translate(-bounds.center().to_vec2())
                * word,
        );
        let width = 2.0 * radius + 11.5 * unit * (text.len() - 1) as f64;
        discs.extend(
            Rect::from_center_size(centre, (width, 2.0 * radius))
                .to_rounded_rect(radius)
                .to_path(0.5),
        );
    }
    pen.fill(discs.clone(), inks.field);
    pen.stroke(discs, 0.08 * radius, inks.line);
    pen.stroke(glyphs, 0.18 * radius, inks.label);
}

/// The middle line of a letter's strokes, in a box 10 wide whose baseline is at 14.
pub(super) fn glyph(letter: char) -> BezPath {
    let path = match letter {
        'a' => {
            "M2 5Q3 3.6 5 3.6Q8.4 3.6 8.4 7V14M8.4 8.2H5Q1.3 8.2 1.3 11.2Q1.3 14 4.4 14Q7.4 14 8.4 11.4"
        }
        'b' => "M1.6 0V14M1.6 9Q1.6 4 5.4 4Q9 4 9 9Q9 14 5.4 14Q1.6 14 1.6 9",
        'c' => "M8.6 5.2Q7.6 3.6 5.4 3.6Q1.2 3.6 1.2 8.8Q1.2 14 5.4 14Q7.6 14 8.6 12.4",
        'd' => "M8.4 0V14M8.4 9Q8.4 4 4.6 4Q1 4 1 9Q1 14 4.6 14Q8.4 14 8.4 9",
        'e' => "M1.2 8.6H9Q9 3.6 5.2 3.6Q1.1 3.6 1.1 8.8Q1.1 14 5.4 14Q7.4 14 8.5 12.8",
        'f' => "M8 0.2Q4.2 -0.8 4.2 3V14M1.6 5H7.6",
        '1' => "M2.4 2.8L6.2 0.5V13.5",
        '2' => "M1.6 3.4Q2 0.5 5 0.5Q8.4 0.5 8.4 3.8Q8.4 5.6 6.4 7.8L1.4 13.5H8.8",
        '3' => {
            "M1.7 2.4Q2.6 0.5 5 0.5Q8.2 0.5 8.2 3.6Q8.2 6.7 4.4 6.7Q8.6 6.7 8.6 10.1Q8.6 13.5 5 13.5Q2.3 13.5 1.4 11.5"
        }
        '4' => "M7 13.5V0.5L0.8 10H9.4",
        '5' => {
            "M8.2 0.5H2.6L1.9 6.6Q3.2 5.4 5 5.4Q8.7 5.4 8.7 9.4Q8.7 13.5 4.9 13.5Q2.4 13.5 1.5 11.7"
        }
        _ => unreachable!("no board has a row or column called {letter}"),
    };
    BezPath::from_svg(path).expect("the glyphs are valid paths")
}

#[cfg(test)]
mod tests {
    use kurbo::ParamCurveNearest;

    use super::*;
    use crate::board::slab::grooves;

    #[test]
    fn no_stud_lies_on_another_or_on_a_line() {
        for &board in Board::ALL {
            let studs = studs(board, piece(board) / 2.0 + RADIUS.1 + 2.0);
            for (index, stud) in studs.iter().enumerate() {
                let nearest = grooves(board)
                    .segments()
                    .map(|it| it.nearest(stud.centre, 0.1).distance_sq)
                    .fold(f64::MAX, f64::min);
                assert!(nearest.sqrt() > RADIUS.1, "{board:?}: {} is on a line", stud.text);
                for other in &studs[..index] {
                    let apart = stud.centre.distance(other.centre) >= 2.0 * RADIUS.1;
                    assert!(apart, "{board:?}: {} and {}", stud.text, other.text);
                }
            }
        }
    }
}
