//! Vector graphics as plain data. Colours are ARGB, and y runs down.

use macro_rules_attribute::apply;

/// A piece of art. Its name always gives the same picture, so a shell may keep what it builds from it.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The width of its box, in its own units.
    pub width: f32,
    /// The height of its box.
    pub height: f32,
    /// From back to front.
    pub figures: Vec<Figure>,
}

/// A path, filled by the non-zero rule or stroked with round caps and joins.
#[apply(record!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The outline.
    pub path: Vec<PathStep>,
    /// What it is painted with.
    pub ink: Ink,
    /// The width of the stroke; none for a fill.
    pub stroke: Option<f32>,
}

/// A part of a path.
#[apply(choice!)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "as in SVG")]
pub enum PathStep {
    Move { x: f32, y: f32 },
    Line { x: f32, y: f32 },
    Cubic { x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32 },
    Close,
}

/// A paint. Gradients keep their end colours beyond their ends.
#[apply(choice!)]
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "as in SVG")]
pub enum Ink {
    Solid { color: i32 },
    Linear { x1: f32, y1: f32, x2: f32, y2: f32, stops: Vec<InkStop> },
    Radial { x: f32, y: f32, radius: f32, stops: Vec<InkStop> },
}

/// A colour of a gradient.
#[apply(record!)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InkStop {
    /// From 0 to 1.
    pub offset: f32,
    /// ARGB.
    pub color: i32,
}

/// One element of a scene or a backdrop.
#[apply(choice!)]
#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    /// A [`Picture`], scaled to a size.
    Sprite {
        /// Its name.
        picture: String,
        /// Its centre.
        x: f32,
        /// Its centre.
        y: f32,
        /// Its width. Its height follows from the picture's shape.
        size: f32,
        /// Clockwise about its centre.
        degrees: f32,
        /// The opacity of the whole, from 0 to 1.
        alpha: f32,
    },
    /// A path in the scene's units.
    Path {
        /// The path and its paint.
        figure: Figure,
    },
}
