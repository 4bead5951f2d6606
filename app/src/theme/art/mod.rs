//! The pictures, which the build script compiles from the SVG files in `app/art`.
//!
//! | Name | Box | Shows |
//! |---|---|---|
//! | `tiger`, `goat`, `fish`, `leopard` | 100×100 | The pieces, each with its own silhouette |
//! | `board-brass` | 1000×1000 | Bagh-Chal's slab: a brass plate in a frame of carved lotus petals |
//! | `board-teak` | 1000×1000 | Len Choa's slab: teak, with gilt prajam yam flowers and kranok flames |
//! | `board-granite` | 1000×1000 | Aadu Puli Attam's slab: a temple floor of granite |
//! | `board-slate`, `board-sand`, `board-earth` | 1000×1000 | The second looks: a flagstone, river sand and a red floor |
//! | `stone`, `pebble`, `cowrie`, `seed` | 100×100 | Their tiger, and their prey |
//! | `land-…` | 1200×420 | Home's skylines. Their top and bottom edges are the flat colours that `lands.tsv` gives. |
//! | `land-…-1` to `-3` | 100×100 | What stands in each land's meadow |
//! | `banner`, `banner-river`, `banner-temple` | 1000×420 | A Nepali hillside, a Thai river and a South Indian temple |
//! | `game-…` | 100×100 | Each game, for a row of a list |
//! | `level-1` to `level-8` | 100×100 | The levels' faces, each also `-glad`, `-worried` and `-sad` |
//! | `face-…` | 100×100 | The players' faces, each on a disc that fills the box |
//! | `medal-…`, `sign-…`, `cage` | 100×100 | Medals, the pictures on buttons, and what a result is drawn with |
//! | `hand` | 100×100 | The hand that teaches. Its fingertip is at 30, 6. |
//! | `icon-…` | 24×24 | Black icons with a 1.8 stroke, which the shells tint |
//!
//! - A slab's frame is 45 units wide. The app draws the lines and marks on it.
//! - A file with `NAME-dark.css` beside it makes two pictures: `NAME-light` as it stands, and `NAME-dark` under that style sheet. The slabs, lands and banners do.
//! - `<image href="tiger.svg">` places another file, one level deep. Files in `parts/` serve only for that.
//!
//! To preview one, run `rsvg-convert -w 1000 -s app/art/banner-dark.css app/art/banner.svg > banner.png`.
//!
//! # What a file may use
//!
//! | Allowed | Fails the build |
//! |---|---|
//! | Paths, basic shapes, groups, `<use>`, SVG images | Text, bitmaps, patterns, clips, masks, filters |
//! | Non-zero fills | Even-odd fills |
//! | Strokes with round caps and joins | Other caps and joins, dashes |
//! | Linear and centred radial gradients | Repeating gradients; stretched or skewed gradients and strokes |
//! | `fill-opacity`, `stroke-opacity`, `stop-opacity` | `opacity`, blend modes |
//!
//! A test keeps every picture inside its box, and within 250 figures and 5,000 path steps.

#[cfg(test)]
mod tests;

use kurbo::{BezPath, PathEl, Point, QuadBez};

#[cfg(test)]
pub(crate) use tests::Sampler;

use crate::api::{Figure, Ink, InkStop, PathStep, Picture};

struct Entry {
    name: &'static str,
    width: f32,
    height: f32,
    shapes: &'static [Shape],
}

struct Shape {
    /// Path data as text, which is far quicker to compile than its steps would be.
    path: &'static str,
    stroke: Option<f32>,
    paint: Paint,
}

enum Paint {
    Solid(u32),
    Linear { from: (f32, f32), to: (f32, f32), stops: &'static [(f32, u32)] },
    Radial { centre: (f32, f32), radius: f32, stops: &'static [(f32, u32)] },
}

#[allow(clippy::approx_constant, reason = "a coordinate may happen to be 3.14")]
static GALLERY: &[Entry] = include!(concat!(env!("OUT_DIR"), "/gallery.rs"));

/// The picture that a view names, or none if there is no such picture.
///
/// ```
/// let tiger = baghchal_app::picture("tiger").unwrap();
/// assert_eq!((tiger.width, tiger.height), (100.0, 100.0));
/// ```
pub fn picture(name: &str) -> Option<Picture> {
    let entry = GALLERY.iter().find(|entry| entry.name == name)?;
    let figures = entry.shapes.iter().map(Shape::figure).collect();
    Some(Picture { width: entry.width, height: entry.height, figures })
}

/// The name of every picture.
#[cfg(test)]
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    GALLERY.iter().map(|entry| entry.name)
}

impl Shape {
    fn figure(&self) -> Figure {
        let path = BezPath::from_svg(self.path).expect("the build script writes valid paths");
        Figure { path: steps(&path), ink: self.paint.ink(), stroke: self.stroke }
    }
}

impl Paint {
    fn ink(&self) -> Ink {
        let convert = |stops: &[(f32, u32)]| {
            stops.iter().map(|&(offset, argb)| InkStop { offset, color: argb as i32 }).collect()
        };
        match *self {
            Self::Solid(argb) => Ink::Solid { color: argb as i32 },
            Self::Linear { from: (x1, y1), to: (x2, y2), stops } => {
                Ink::Linear { x1, y1, x2, y2, stops: convert(stops) }
            }
            Self::Radial { centre: (x, y), radius, stops } => {
                Ink::Radial { x, y, radius, stops: convert(stops) }
            }
        }
    }
}

/// A path in the form that shells draw.
pub(crate) fn steps(path: &BezPath) -> Vec<PathStep> {
    let cubic = |a: Point, b: Point, end: Point| {
        let [x1, y1, x2, y2, x, y] = [a.x, a.y, b.x, b.y, end.x, end.y].map(|value| value as f32);
        PathStep::Cubic { x1, y1, x2, y2, x, y }
    };
    let mut pen = Point::ZERO;
    let step = |element: PathEl| {
        let step = match element {
            PathEl::MoveTo(end) => PathStep::Move { x: end.x as f32, y: end.y as f32 },
            PathEl::LineTo(end) => PathStep::Line { x: end.x as f32, y: end.y as f32 },
            PathEl::QuadTo(control, end) => {
                let raised = QuadBez::new(pen, control, end).raise();
                cubic(raised.p1, raised.p2, end)
            }
            PathEl::CurveTo(a, b, end) => cubic(a, b, end),
            PathEl::ClosePath => PathStep::Close,
        };
        pen = element.end_point().unwrap_or(pen);
        step
    };
    path.iter().map(step).collect()
}
