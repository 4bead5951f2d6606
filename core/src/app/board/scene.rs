//! Draws the board as it stands at one instant.

use kurbo::{BezPath, Circle, Vec2};

use super::layout::{At, Layout, PIECE, TRAY_PIECE, at};
use super::motion::{LIFTED, Motion, Token};
use super::pen::{Pen, faded, lines};
use super::{ClosedLine, Marks, slab};
use crate::app::context::Context;
use crate::app::palette::BoardInks;
use crate::app::words::piece_name;
use crate::app::{Drawing, Palette, SpotMark};
use crate::rules::{Move, Point, Points, Position, Rules, Side};

/// Everything that decides how the board looks.
pub(super) struct Still<'a> {
    pub rules: &'a Rules,
    pub position: Position,
    pub layout: Layout,
    pub marks: &'a Marks,
    pub last_move: Option<Move>,
    pub held: Option<Point>,
    pub targets: Points,
    pub cursor: Option<Point>,
    /// The piece in the fingers: where it came from (none for the hand), and where it is.
    pub dragged: Option<(Option<Point>, At)>,
    pub motion: Option<&'a Motion>,
    /// The side whose pieces face the other way.
    pub across: Option<Side>,
    /// The side whose tray is lit, to show whose turn it is.
    pub lit: Option<Side>,
}

impl Still<'_> {
    /// The prey that a move of the held piece to `target` would take.
    pub fn victim(&self, target: Point) -> Option<Point> {
        self.rules.board().between(self.held?, target).filter(|_| self.targets.contains(target))
    }

    /// The most important thing to say of a point.
    pub fn mark(&self, point: Point) -> Option<SpotMark> {
        let hinted = self.marks.arrows.iter().any(|mv| mv.path().any(|visited| visited == point));
        let marks = [
            (SpotMark::Selected, self.held == Some(point)),
            (SpotMark::Capture, self.victim(point).is_some()),
            (SpotMark::Target, self.targets.contains(point)),
            (SpotMark::Hint, hinted || self.marks.hinted.contains(point)),
            (SpotMark::Threatened, self.marks.threatened.contains(point)),
            (SpotMark::Trapped, self.is_trapped(point)),
            (SpotMark::LastMove, self.last_move.is_some_and(|mv| mv.path().any(|p| p == point))),
        ];
        marks.into_iter().find(|&(_, holds)| holds).map(|(mark, _)| mark)
    }

    pub fn is_trapped(&self, point: Point) -> bool {
        self.position.tigers().contains(point) && self.position.trapped(self.rules).contains(point)
    }

    pub fn draw(&self, cx: &Context) -> Vec<Drawing> {
        let inks = slab::inks(self.rules, cx.is_dark());
        let mut painter = Painter { still: self, pen: Pen::new(self.layout.to_scene), inks };
        slab::draw(&mut painter.pen, self.rules, &inks);
        if cx.settings.coordinates {
            slab::draw_coordinates(&mut painter.pen, self.rules.board(), &inks);
        }
        painter.trays(&Palette::of(cx.is_dark()));
        painter.last_move();
        painter.marks_under_pieces();
        painter.pieces();
        if self.motion.is_none() {
            painter.marks_over_pieces();
        }
        painter.pieces_in_the_air(cx.now.uptime_ms);
        painter.pen.drawings
    }
}

struct Painter<'a> {
    still: &'a Still<'a>,
    pen: Pen,
    inks: BoardInks,
}

impl Painter<'_> {
    fn at(&self, point: Point) -> At {
        at(self.still.rules.board(), point)
    }

    fn piece(&mut self, side: Side, at: At, size: f64, alpha: f32) {
        let picture = piece_name(self.still.rules, side);
        let degrees = if self.still.across == Some(side) { 180.0 } else { 0.0 };
        self.pen.sprite(picture, at, size, degrees, alpha);
    }

    fn halo(&mut self, point: Point, color: i32) {
        let disc = Circle::new(self.at(point), 0.55 * PIECE);
        self.pen.fill(disc, faded(color, 70));
        self.pen.stroke(disc, 9.0, color);
    }

    fn trays(&mut self, palette: &Palette) {
        let Still { rules, position, layout, .. } = self.still;
        for side in [Side::Prey, Side::Tigers] {
            let tray = layout.tray(side).inset(-3.0).to_rounded_rect(49.0);
            self.pen.fill(tray, faded(palette.outline, if palette.dark { 45 } else { 60 }));
            if self.still.lit == Some(side) {
                self.pen.stroke(tray, 6.0, palette.accent);
            }
        }
        let from_hand = self.still.dragged.is_some_and(|(from, _)| from.is_none());
        for slot in 0..position.in_hand() - u8::from(from_hand) {
            self.piece(Side::Prey, layout.slot(Side::Prey, slot, rules.prey()), TRAY_PIECE, 1.0);
        }
        let resting = position.captured() - self.still.motion.map_or(0, Motion::captures);
        for slot in 0..rules.captures() {
            let place = layout.slot(Side::Tigers, slot, rules.captures());
            if slot < resting {
                self.piece(Side::Prey, place, TRAY_PIECE, 1.0);
            } else {
                self.pen.stroke(Circle::new(place, 0.24 * TRAY_PIECE), 5.0, palette.outline);
            }
        }
    }

    fn last_move(&mut self) {
        let Some(mv) = self.still.last_move else { return };
        let color = self.inks.last_move;
        let trail = lines(mv.legs().map(|(from, to)| (self.at(from), self.at(to))));
        if let Some(from) = mv.from() {
            self.pen.stroke(trail, 34.0, faded(color, 85));
            self.pen.stroke(Circle::new(self.at(from), 32.0), 8.0, color);
        }
        self.pen.fill(Circle::new(self.at(mv.to()), 0.56 * PIECE), faded(color, 85));
        if self.still.motion.is_none() {
            for taken in mv.captures(self.still.rules.board()) {
                self.piece(Side::Prey, self.at(taken), 0.62 * PIECE, 0.45);
            }
        }
    }

    fn marks_under_pieces(&mut self) {
        let (still, inks) = (self.still, self.inks);
        for point in still.marks.hinted {
            self.halo(point, inks.hint);
        }
        let victims: Points = still.targets.filter_map(|target| still.victim(target)).collect();
        for point in still.marks.threatened | victims {
            self.halo(point, inks.danger);
        }
        if let Some(point) = still.held {
            self.halo(point, inks.selection);
        }
        for target in still.targets {
            let color = if still.victim(target).is_some() { inks.danger } else { inks.target };
            self.pen.fill(Circle::new(self.at(target), 52.0), faded(color, 70));
            self.pen.fill(Circle::new(self.at(target), 28.0), color);
        }
    }

    fn pieces(&mut self) {
        let still = self.still;
        let moving = still.motion.and_then(Motion::destination);
        for side in [Side::Prey, Side::Tigers] {
            for point in still.position.pieces(side).filter(|&point| Some(point) != moving) {
                let left_behind = still.dragged.is_some_and(|(from, _)| from == Some(point));
                let size = if still.held == Some(point) { 1.06 * PIECE } else { PIECE };
                self.piece(side, self.at(point), size, if left_behind { 0.3 } else { 1.0 });
            }
        }
    }

    fn marks_over_pieces(&mut self) {
        let still = self.still;
        for line in &still.marks.closed_lines {
            self.closed_line(line, still.marks.closed_lines.len() == 1);
        }
        for tiger in still.position.trapped(still.rules) {
            self.padlock(self.at(tiger) + Vec2::new(0.34, 0.34) * PIECE);
        }
        for &mv in &still.marks.arrows {
            self.arrow(mv);
        }
        let is_held = |mv: &Move| still.held.is_none() || mv.from() == still.held;
        for &(mv, value) in still.marks.worths.iter().rev().filter(|(mv, _)| is_held(mv)) {
            self.worth(mv, value.score_for(still.position.turn()));
        }
        if let Some(point) = still.cursor {
            let frame = kurbo::Rect::from_center_size(self.at(point), (1.1 * PIECE, 1.1 * PIECE));
            self.outlined(frame.to_rounded_rect(30.0), 9.0, self.inks.hint);
        }
    }

    /// A stroke with a rim of the slab's colour, so that it shows on any piece.
    fn outlined(&mut self, shape: impl kurbo::Shape + Clone, width: f64, color: i32) {
        self.pen.stroke(shape.clone(), width + 10.0, self.inks.field);
        self.pen.stroke(shape, width, color);
    }

    /// A bar across the line, where the tiger is stopped; and if it is the only one, the pieces that do it.
    fn closed_line(&mut self, line: &ClosedLine, alone: bool) {
        let (tiger, next) = (self.at(line.tiger), self.at(line.next));
        if alone {
            for point in [line.tiger, line.next].into_iter().chain(line.behind) {
                self.outlined(Circle::new(self.at(point), 0.55 * PIECE), 9.0, self.inks.danger);
            }
        }
        let (middle, across) = (tiger.midpoint(next), (next - tiger).normalize().turn_90() * 30.0);
        self.outlined(lines([(middle - across, middle + across)]), 14.0, self.inks.danger);
    }

    fn padlock(&mut self, at: At) {
        self.pen.fill(Circle::new(at, 35.0), self.inks.field);
        self.pen.fill(Circle::new(at, 31.0), self.inks.danger);
        self.pen.stroke(Circle::new(at - (0.0, 7.0), 10.0), 5.0, self.inks.field);
        let body = kurbo::Rect::from_center_size(at + (0.0, 7.0), (32.0, 23.0));
        self.pen.fill(body.to_rounded_rect(4.0), self.inks.field);
    }

    /// A plus, equals or minus sign where `mv` ends, on the side from which its piece comes.
    fn worth(&mut self, mv: Move, score: i32) {
        let end = self.at(mv.to());
        let (centre, radius) = match mv.legs().last() {
            Some((from, _)) => (end + (self.at(from) - end).normalize() * 66.0, 25.0),
            None => (end, 33.0),
        };
        let (across, down) = (Vec2::new(0.5 * radius, 0.0), Vec2::new(0.0, 0.5 * radius));
        let bar = |middle: At| (middle - across, middle + across);
        let (color, sign) = match score {
            1 => (self.inks.target, lines([bar(centre), (centre - down, centre + down)])),
            0 => (self.inks.hint, lines([bar(centre - down * 0.5), bar(centre + down * 0.5)])),
            _ => (self.inks.danger, lines([bar(centre)])),
        };
        self.pen.fill(Circle::new(centre, radius + 4.0), self.inks.field);
        self.pen.fill(Circle::new(centre, radius), color);
        self.pen.stroke(sign, 0.22 * radius, self.inks.field);
    }

    fn arrow(&mut self, mv: Move) {
        let Some((from, to)) = mv.legs().last() else {
            self.halo(mv.to(), self.inks.hint);
            return self.piece(Side::Prey, self.at(mv.to()), 0.8 * PIECE, 0.6);
        };
        let (tip, back) = (self.at(to), (self.at(from) - self.at(to)).normalize() * 44.0);
        let barbs = [1.0, -1.0].map(|way| (tip, tip + back + back.turn_90() * 0.75 * way));
        // The shaft starts at the piece's edge, to leave its face clear.
        let shaft = mv.legs().enumerate().map(|(index, (from, to))| {
            let (from, to) = (self.at(from), self.at(to));
            (from + (to - from).normalize() * if index == 0 { 0.4 * PIECE } else { 0.0 }, to)
        });
        let arrow: BezPath = lines(shaft.chain(barbs));
        self.outlined(arrow, 20.0, self.inks.hint);
    }

    fn pieces_in_the_air(&mut self, now_ms: i64) {
        let still = self.still;
        let moving = still.motion.map(|motion| motion.tokens(&still.layout, now_ms));
        let dragged = (still.dragged).map(|(_, at)| Token {
            side: still.position.turn(),
            at,
            size: PIECE * LIFTED,
        });
        for Token { side, at, size } in moving.into_iter().flatten().chain(dragged) {
            self.piece(side, at, size, 1.0);
        }
    }
}
