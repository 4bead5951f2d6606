//! Collects drawings given in units of their own.

use kurbo::{BezPath, PathEl, Point, Shape, TranslateScale, Vec2};

use crate::api::{Drawing, Figure, Ink};
use crate::theme::art::steps;

/// Its multiples spread evenly without looking regular.
pub(crate) const GOLDEN: f64 = 0.618_033_988_749_895;

pub(crate) struct Pen {
    to_scene: TranslateScale,
    pub drawings: Vec<Drawing>,
}

impl Pen {
    pub fn new(to_scene: TranslateScale) -> Self {
        Self { to_scene, drawings: Vec::new() }
    }

    pub fn place(&self, at: Point) -> (f32, f32) {
        let at = self.to_scene * at;
        (at.x as f32, at.y as f32)
    }

    pub fn length(&self, length: f64) -> f32 {
        (length * self.to_scene.scale.abs()) as f32
    }

    pub fn sprite(&mut self, picture: &str, at: Point, size: f64, degrees: f32, alpha: f32) {
        let ((x, y), size) = (self.place(at), self.length(size));
        self.drawings.push(Drawing::Sprite {
            picture: picture.to_owned(),
            x,
            y,
            size,
            degrees,
            alpha,
        });
    }

    pub fn fill(&mut self, shape: impl Shape, color: i32) {
        self.figure(shape, color, None);
    }

    pub fn stroke(&mut self, shape: impl Shape, width: f64, color: i32) {
        self.figure(shape, color, Some(self.length(width)));
    }

    fn figure(&mut self, shape: impl Shape, color: i32, stroke: Option<f32>) {
        let path = steps(&(self.to_scene * shape.into_path(0.5)));
        self.drawings
            .push(Drawing::Path { figure: Figure { path, ink: Ink::Solid { color }, stroke } });
    }
}

/// Separate straight lines as one path.
pub(crate) fn lines(ends: impl IntoIterator<Item = (Point, Point)>) -> BezPath {
    ends.into_iter().flat_map(|(from, to)| [PathEl::MoveTo(from), PathEl::LineTo(to)]).collect()
}

/// A smooth line through `points`, which is straight if they lie straight.
pub(crate) fn curve(points: &[Point]) -> BezPath {
    let last = points.len() - 1;
    let chord = |leg: usize| (points[leg + 1] - points[leg]).normalize();
    let inner = |at: usize| (chord(at - 1) + chord(at)).normalize();
    // An end leaves its chord at the angle at which the next point does, as on an arc.
    let mirrored = |way: Vec2, chord: Vec2| 2.0 * way.dot(chord) * chord - way;
    let heading = |at: usize| match at {
        _ if last == 1 => chord(0),
        0 => mirrored(inner(1), chord(0)),
        _ if at == last => mirrored(inner(last - 1), chord(last - 1)),
        _ => inner(at),
    };
    let mut path = BezPath::new();
    path.move_to(points[0]);
    for (leg, ends) in points.windows(2).enumerate() {
        let third = ends[0].distance(ends[1]) / 3.0;
        path.curve_to(ends[0] + third * heading(leg), ends[1] - third * heading(leg + 1), ends[1]);
    }
    path
}

/// `color` with another opacity, from 0 to 255.
pub(crate) fn faded(color: i32, alpha: u8) -> i32 {
    color & 0x00FF_FFFF | i32::from(alpha) << 24
}
