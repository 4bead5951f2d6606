//! The board with nothing on it: its art, lines, gates and coordinates.

use kurbo::{BezPath, Circle, Rect, Shape, TranslateScale, Vec2};

use super::layout::{At, CENTRE, PIECE, SLAB, at};
use super::pen::{Pen, faded, lines};
use crate::app::palette::{BoardInks, Slab};
use crate::app::{Drawing, Figure, Ink, PathStep, Picture, art};
use crate::rules::{Board, GameKind, Point, Rules};

pub(super) fn inks(rules: &Rules, dark: bool) -> BoardInks {
    BoardInks::of(if rules.kind() == GameKind::BaghChal { Slab::Brass } else { Slab::Teak }, dark)
}

/// Each pair of neighbours once, the earlier point first.
pub(super) fn links(board: Board) -> impl Iterator<Item = (Point, Point)> {
    let later = move |from: Point| board.neighbours(from).filter(move |&to| to > from);
    board.points().flat_map(move |from| later(from).map(move |to| (from, to)))
}

pub(super) fn draw(pen: &mut Pen, rules: &Rules, inks: &BoardInks) {
    let board = rules.board();
    pen.sprite(inks.picture, CENTRE, SLAB, 0.0, 1.0);
    pen.stroke(lines(links(board).map(|(a, b)| (at(board, a), at(board, b)))), 7.0, inks.line);
    let studs = board.points().flat_map(|point| Circle::new(at(board, point), 13.0).to_path(0.5));
    pen.fill(studs.collect::<BezPath>(), inks.line);
    for gate in rules.gates() {
        let arch = Rect::from_center_size(at(board, gate), (0.9 * PIECE, 0.9 * PIECE));
        let arch = arch.to_rounded_rect((0.45 * PIECE, 0.45 * PIECE, 10.0, 10.0));
        pen.fill(arch, faded(inks.gate, 50));
        pen.stroke(arch, 9.0, inks.gate);
    }
}

/// Letters and numbers on the rim, each on a stud that hides the ornament behind it.
pub(super) fn draw_coordinates(pen: &mut Pen, board: Board, inks: &BoardInks) {
    const RIM: f64 = 26.0;
    let last_row = board.points().last().map_or(0, Point::row);
    for point in board.points() {
        let (name, place) = (point.to_string(), at(board, point));
        let first_of_row = board.points().find(|other| other.row() == point.row()) == Some(point);
        let column =
            (point.row() == last_row).then_some((&name[..1], At::new(place.x, SLAB - RIM)));
        let row = first_of_row.then_some((&name[1..], At::new(RIM, place.y)));
        for (text, stud) in column.into_iter().chain(row) {
            pen.fill(Circle::new(stud, 21.0), inks.field);
            pen.letters(text.to_owned(), stud, 33.0, inks.label);
        }
    }
}

/// The name of the picture of a game's start.
pub(in crate::app) fn diagram_name(rules: &Rules, shade: &str) -> String {
    format!("diagram {shade} {rules}")
}

/// The picture that [`diagram_name`] names.
pub(in crate::app) fn diagram(name: &str) -> Option<Picture> {
    let (shade, rules) = name.strip_prefix("diagram ")?.split_once(' ')?;
    let rules: Rules = rules.parse().ok()?;
    let mut pen = Pen::new(TranslateScale::default());
    draw(&mut pen, &rules, &inks(&rules, shade == "dark"));
    for tiger in rules.start().tigers() {
        pen.sprite("tiger", at(rules.board(), tiger), PIECE, 0.0, 1.0);
    }
    let mut figures = Vec::new();
    for drawing in pen.drawings {
        match drawing {
            Drawing::Path { figure } => figures.push(figure),
            Drawing::Sprite { picture, x, y, size, .. } => {
                let sprite = art::picture(&picture)?;
                let corner = Vec2::new((x - size / 2.0).into(), (y - size / 2.0).into());
                let pen = Pen::new(TranslateScale::new(corner, (size / sprite.width).into()));
                figures.extend(sprite.figures.into_iter().map(|figure| moved(figure, &pen)));
            }
            Drawing::Letters { .. } => {}
        }
    }
    Some(Picture { width: SLAB as f32, height: SLAB as f32, figures })
}

fn moved(mut figure: Figure, pen: &Pen) -> Figure {
    let shift = |x: &mut f32, y: &mut f32| (*x, *y) = pen.place(At::new((*x).into(), (*y).into()));
    for step in &mut figure.path {
        match step {
            PathStep::Move { x, y } | PathStep::Line { x, y } => shift(x, y),
            PathStep::Cubic { x1, y1, x2, y2, x, y } => {
                shift(x1, y1);
                shift(x2, y2);
                shift(x, y);
            }
            PathStep::Close => {}
        }
    }
    match &mut figure.ink {
        Ink::Solid { .. } => {}
        Ink::Linear { x1, y1, x2, y2, .. } => {
            shift(x1, y1);
            shift(x2, y2);
        }
        Ink::Radial { x, y, radius, .. } => {
            shift(x, y);
            *radius = pen.length((*radius).into());
        }
    }
    Figure { stroke: figure.stroke.map(|width| pen.length(width.into())), ..figure }
}
