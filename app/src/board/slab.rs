//! The board with nothing on it: its art, lines, gates and coordinates.

use baghchal_core::rules::{Board, Point, Rules};
use kurbo::{BezPath, Circle, Rect, Shape, TranslateScale, Vec2};

use super::coordinates;
use super::placement::{At, CENTRE, SLAB, at, piece};
use crate::api::{Drawing, Figure, Ink, PathStep, Picture};
use crate::layout::pen::{Pen, curve, faded};
use crate::theme::art;
use crate::theme::palette::BoardInks;

/// Those of a game's usual look.
pub(super) fn inks(rules: &Rules, dark: bool) -> BoardInks {
    BoardInks::of(rules.kind().description().looks[0].slab, dark)
}

/// Every line of the board, each as one stroke.
pub(super) fn grooves(board: Board) -> BezPath {
    let places = |line: Vec<Point>| Vec::from_iter(line.into_iter().map(|point| at(board, point)));
    board.lines().flat_map(|line| curve(&places(line))).collect()
}

/// Each pair of neighbours once, the earlier point first.
pub(super) fn links(board: Board) -> impl Iterator<Item = (Point, Point)> {
    let later = move |from: Point| board.neighbours(from).filter(move |&to| to > from);
    board.points().flat_map(move |from| later(from).map(move |to| (from, to)))
}

pub(super) fn draw(pen: &mut Pen, rules: &Rules, inks: &BoardInks) {
    let board = rules.board();
    pen.sprite(inks.picture, CENTRE, SLAB, 0.0, 1.0);
    pen.stroke(grooves(board), 7.0, inks.line);
    let studs = board.points().flat_map(|point| Circle::new(at(board, point), 13.0).to_path(0.5));
    pen.fill(studs.collect::<BezPath>(), inks.line);
    let size = piece(board);
    for gate in rules.gates() {
        let arch = Rect::from_center_size(at(board, gate), (0.9 * size, 0.9 * size));
        let arch = arch.to_rounded_rect((0.45 * size, 0.45 * size, 10.0, 10.0));
        pen.fill(arch, faded(inks.gate, 50));
        pen.stroke(arch, 9.0, inks.gate);
    }
}

/// A list shows a diagram at about this scale, at which the coordinates overhang the slab.
const DIAGRAM_SCALE: f64 = 0.25;
const OVERHANG: f64 = 30.0;

/// The name of the picture of a game's start.
pub(crate) fn diagram_name(rules: &Rules, shade: &str) -> String {
    format!("diagram {shade} {rules}")
}

/// The picture that [`diagram_name`] names.
pub(crate) fn diagram(name: &str) -> Option<Picture> {
    let (shade, rules) = name.strip_prefix("diagram ")?.split_once(' ')?;
    let rules: Rules = rules.parse().ok()?;
    let mut pen = Pen::new(TranslateScale::new(Vec2::new(OVERHANG, OVERHANG), 1.0));
    let inks = inks(&rules, shade == "dark");
    draw(&mut pen, &rules, &inks);
    coordinates::draw(&mut pen, rules.board(), DIAGRAM_SCALE, false, &inks);
    for tiger in rules.start().tigers() {
        pen.sprite("tiger", at(rules.board(), tiger), piece(rules.board()), 0.0, 1.0);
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
        }
    }
    let side = (SLAB + 2.0 * OVERHANG) as f32;
    Some(Picture { width: side, height: side, figures })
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
