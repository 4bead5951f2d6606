//! Collects drawings given in units of their own.

use kurbo::{BezPath, PathEl, Point, Shape, TranslateScale};

use crate::api::{Drawing, Figure, Ink};
use crate::theme::art::steps;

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

/// `color` with another opacity, from 0 to 255.
pub(crate) fn faded(color: i32, alpha: u8) -> i32 {
    color & 0x00FF_FFFF | i32::from(alpha) << 24
}
