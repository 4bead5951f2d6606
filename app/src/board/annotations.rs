//! What a screen draws over the pieces: arrows, rings, padlocks and the worth of moves.

use std::f64::consts::TAU;

use baghchal_core::rules::{Move, Side};
use kurbo::{Affine, Arc, BezPath, Circle, Shape, Vec2};

use super::ClosedLine;
use super::coordinates::glyph;
use super::placement::{At, CENTRE};
use super::rehearsal::GHOST;
use super::scene::Painter;
use crate::layout::pen::lines;

/// The length of an arrow's head, and the width of its shaft.
const HEAD: f64 = 50.0;
const SHAFT: f64 = 19.0;

impl Painter<'_> {
    pub fn marks_over_pieces(&mut self) {
        let snapshot = self.snapshot;
        for line in &snapshot.marks.closed_lines {
            self.closed_line(line, snapshot.marks.closed_lines.len() == 1);
        }
        for tiger in snapshot.position.trapped(snapshot.rules) {
            self.padlock(self.at(tiger) + Vec2::new(0.34, 0.34) * self.size);
        }
        for &(side, point) in &snapshot.marks.ghosts {
            self.piece(side, self.at(point), 0.9 * self.size, GHOST);
        }
        for point in snapshot.marks.at_stake {
            self.outlined(Circle::new(self.at(point), 0.53 * self.size), 11.0, self.inks.danger);
        }
        for &mv in snapshot.marks.replies.iter().chain(&snapshot.compulsory) {
            self.arrow(mv, self.inks.danger, true);
        }
        for &mv in &snapshot.marks.arrows {
            self.arrow(mv, self.inks.hint, false);
        }
        if let Some(mv) = snapshot.marks.tried {
            self.arrow(mv, self.inks.label, false);
        }
        let is_held = |mv: &Move| snapshot.held.is_none() || mv.from() == snapshot.held;
        for &(mv, value) in snapshot.marks.worths.iter().rev().filter(|(mv, _)| is_held(mv)) {
            self.worth(mv, value.score_for(snapshot.position.turn()));
        }
        if let Some(mv) = snapshot.marks.pointed.filter(|_| snapshot.dragged.is_none()) {
            self.point_at(mv.from().filter(|&from| snapshot.held != Some(from)).unwrap_or(mv.to()));
        }
        if let Some(point) = snapshot.cursor {
            let square =
                kurbo::Rect::from_center_size(self.at(point), (1.1 * self.size, 1.1 * self.size));
            self.outlined(square.to_rounded_rect(30.0), 9.0, self.inks.hint);
        }
    }

    /// A reply's arrow is dashed, so that it differs in more than its colour.
    fn arrow(&mut self, mv: Move, color: i32, is_reply: bool) {
        let mut path: Vec<At> = mv.path().map(|point| self.at(point)).collect();
        if let [to] = path[..] {
            if self.snapshot.position.piece_at(mv.to()).is_none() {
                self.halo(mv.to(), color);
                self.piece(Side::Prey, to, 0.8 * self.size, 0.6);
            }
            // It comes from the board's middle, at an angle that no line has.
            let way = |from: f64, centre: f64| if from > centre { -1.0 } else { 1.0 };
            let back = Vec2::new(0.86 * way(to.x, CENTRE.x), 0.51 * way(to.y, CENTRE.y));
            path = vec![to + back * self.size, to + back * 0.3 * self.size];
        } else {
            // The shaft starts at the piece's edge, to leave its face clear.
            path[0] = path[0] + (path[1] - path[0]).normalize() * 0.38 * self.size;
        }
        let last = path.len() - 1;
        let (tip, back) = (path[last], (path[last - 1] - path[last]).normalize() * HEAD);
        path[last] = tip + back;
        let mut shaft = lines(path.windows(2).map(|leg| (leg[0], leg[1])));
        if is_reply {
            shaft = kurbo::dash(shaft.into_iter(), 0.0, &[16.0, 30.0]).collect();
        }
        let mut head = BezPath::new();
        head.move_to(tip);
        [0.55, -0.55].into_iter().for_each(|side| head.line_to(tip + back + back.turn_90() * side));
        head.close_path();
        self.pen.stroke(head.clone(), 18.0, self.inks.field);
        self.outlined(shaft, SHAFT, color);
        self.pen.stroke(head.clone(), 8.0, color);
        self.pen.fill(head, color);
    }

    /// A stroke with a rim of the slab's colour, so that it shows on any piece.
    fn outlined(&mut self, shape: impl Shape + Clone, width: f64, color: i32) {
        self.pen.stroke(shape.clone(), width + 10.0, self.inks.field);
        self.pen.stroke(shape, width, color);
    }

    /// A bar across the line, where the tiger is stopped; and if it is the only one, the pieces that do it.
    fn closed_line(&mut self, line: &ClosedLine, alone: bool) {
        let (tiger, next) = (self.at(line.tiger), self.at(line.next));
        if alone {
            for point in [line.tiger, line.next].into_iter().chain(line.behind) {
                self.outlined(Circle::new(self.at(point), 0.55 * self.size), 9.0, self.inks.danger);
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

    /// A plus, equals or minus sign where `mv` ends, on the side from which its piece comes. A draw with captures has
    /// their number instead, and is hollow if that is not the best. Its ring is the share of the replies that go wrong.
    fn worth(&mut self, mv: Move, score: i32) {
        let end = self.at(mv.to());
        let (centre, radius) = match mv.legs().last() {
            Some((from, _)) => (end + (self.at(from) - end).normalize() * 0.4 * self.size, 25.0),
            None => (end, 33.0),
        };
        let (across, down) = (Vec2::new(0.5 * radius, 0.0), Vec2::new(0.0, 0.5 * radius));
        let bar = |middle: At| (middle - across, middle + across);
        let draws = &self.snapshot.marks.draws;
        let draw = draws.iter().find(|it| it.mv == mv);
        let (color, sign) = match (score, draw.map_or(0, |it| it.captures)) {
            (1, _) => (self.inks.target, lines([bar(centre), (centre - down, centre + down)])),
            (0, count @ 1..=5) => {
                let place = Affine::translate(centre.to_vec2()) * Affine::scale(radius / 13.0);
                (
                    self.inks.hint,
                    place * Affine::translate((-5.0, -7.0)) * glyph((b'0' + count).into()),
                )
            }
            (0, _) => (self.inks.hint, lines([bar(centre - down * 0.5), bar(centre + down * 0.5)])),
            _ => (self.inks.danger, lines([bar(centre)])),
        };
        let rim = if draw.is_some() { 0.45 * radius } else { 4.0 };
        self.pen.fill(Circle::new(centre, radius + rim), self.inks.field);
        if let Some(share) = draw.map(|it| it.sharpness() as f64 / 100.0).filter(|&it| it > 0.0) {
            let ring = Arc::new(centre, Vec2::splat(1.25 * radius), -TAU / 4.0, share * TAU, 0.0);
            self.pen.stroke(ring, 0.24 * radius, self.inks.target);
        }
        let is_lesser = draw.is_some_and(|it| it.captures != draws[0].captures);
        let ink = if is_lesser { color } else { self.inks.field };
        if is_lesser {
            self.pen.stroke(Circle::new(centre, radius - 3.0), 4.0, color);
        } else {
            self.pen.fill(Circle::new(centre, radius), color);
        }
        self.pen.stroke(sign, 0.2 * radius, ink);
    }
}
