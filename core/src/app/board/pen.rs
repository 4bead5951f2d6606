//! Collects drawings given in slab units.

use kurbo::{BezPath, PathEl, Shape, TranslateScale};

use super::layout::At;
use crate::app::{Drawing, Figure, Ink, PathStep};

pub(super) struct Pen {
    to_scene: TranslateScale,
    pub drawings: Vec<Drawing>,
}

impl Pen {
    pub fn new(to_scene: TranslateScale) -> Self {
        Self { to_scene, drawings: Vec::new() }
    }

    pub fn place(&self, at: At) -> (f32, f32) {
        let at = self.to_scene * at;
        (at.x as f32, at.y as f32)
    }

    pub fn length(&self, length: f64) -> f32 {
        (length * self.to_scene.scale) as f32
    }

    pub fn sprite(&mut self, picture: &str, at: At, size: f64, degrees: f32, alpha: f32) {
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

    pub fn letters(&mut self, text: String, at: At, size: f64, color: i32) {
        let ((x, y), size) = (self.place(at), self.length(size));
        self.drawings.push(Drawing::Letters { text, x, y, size, color });
    }

    pub fn fill(&mut self, shape: impl Shape, color: i32) {
        self.figure(shape, color, None);
    }

    pub fn stroke(&mut self, shape: impl Shape, width: f64, color: i32) {
        self.figure(shape, color, Some(self.length(width)));
    }

    fn figure(&mut self, shape: impl Shape, color: i32, stroke: Option<f32>) {
        let path = shape.path_elements(0.5).map(|element| self.step(element)).collect();
        self.drawings
            .push(Drawing::Path { figure: Figure { path, ink: Ink::Solid { color }, stroke } });
    }

    fn step(&self, element: PathEl) -> PathStep {
        let (x, y) = element.end_point().map_or((0.0, 0.0), |end| self.place(end));
        match element {
            PathEl::MoveTo(_) => PathStep::Move { x, y },
            // None of our shapes has a quadratic curve.
            PathEl::LineTo(_) | PathEl::QuadTo(..) => PathStep::Line { x, y },
            PathEl::CurveTo(first, second, _) => {
                let ((x1, y1), (x2, y2)) = (self.place(first), self.place(second));
                PathStep::Cubic { x1, y1, x2, y2, x, y }
            }
            PathEl::ClosePath => PathStep::Close,
        }
    }
}

/// Separate straight lines as one path.
pub(super) fn lines(ends: impl IntoIterator<Item = (At, At)>) -> BezPath {
    ends.into_iter().flat_map(|(from, to)| [PathEl::MoveTo(from), PathEl::LineTo(to)]).collect()
}

/// `color` with another opacity, from 0 to 255.
pub(super) fn faded(color: i32, alpha: u8) -> i32 {
    color & 0x00FF_FFFF | i32::from(alpha) << 24
}
