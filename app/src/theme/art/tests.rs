use kurbo::{Rect, Shape as _, Vec2};

use super::*;

const PIECES: [&str; 4] = ["tiger", "goat", "fish", "leopard"];

/// Finds a picture's colour at a point, from its fills.
pub(crate) struct Sampler(Vec<(BezPath, Rect, Ink)>);

impl Sampler {
    pub fn new(name: &str) -> Self {
        let fills = picture(name).unwrap().figures.into_iter().filter(|f| f.stroke.is_none());
        let fills = fills.map(|figure| (outline(&figure), figure.ink));
        Self(fills.map(|(path, ink)| (path.clone(), path.bounding_box(), ink)).collect())
    }

    /// ARGB, as it looks on black.
    pub fn color_at(&self, point: Point) -> i32 {
        let mut seen = [0.0; 4];
        for (path, bounds, ink) in &self.0 {
            if bounds.contains(point) && path.contains(point) {
                let [alpha, red, green, blue] = ink_at(ink, point);
                seen = mix(seen, [255.0, red, green, blue], alpha / 255.0);
            }
        }
        i32::from_be_bytes(seen.map(|channel| channel.round() as u8))
    }
}

fn ink_at(ink: &Ink, point: Point) -> [f64; 4] {
    let channels = |color: i32| color.to_be_bytes().map(f64::from);
    let (along, stops) = match ink {
        Ink::Solid { color } => return channels(*color),
        Ink::Linear { x1, y1, x2, y2, stops } => {
            let axis: Vec2 = at(*x2, *y2) - at(*x1, *y1);
            ((point - at(*x1, *y1)).dot(axis) / axis.hypot2(), stops)
        }
        Ink::Radial { x, y, radius, stops } => {
            (point.distance(at(*x, *y)) / f64::from(*radius), stops)
        }
    };
    stops.windows(2).fold(channels(stops[0].color), |color, pair| {
        let (from, to) = (f64::from(pair[0].offset), f64::from(pair[1].offset));
        mix(color, channels(pair[1].color), ((along - from) / (to - from)).clamp(0.0, 1.0))
    })
}

fn mix(from: [f64; 4], to: [f64; 4], share: f64) -> [f64; 4] {
    std::array::from_fn(|i| from[i] + (to[i] - from[i]) * share)
}

fn at(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

fn outline(figure: &Figure) -> BezPath {
    let element = |step: &PathStep| match *step {
        PathStep::Move { x, y } => PathEl::MoveTo(at(x, y)),
        PathStep::Line { x, y } => PathEl::LineTo(at(x, y)),
        PathStep::Cubic { x1, y1, x2, y2, x, y } => {
            PathEl::CurveTo(at(x1, y1), at(x2, y2), at(x, y))
        }
        PathStep::Close => PathEl::ClosePath,
    };
    figure.path.iter().map(element).collect()
}

#[test]
fn an_unknown_name_has_no_picture() {
    assert_eq!(picture("yeti"), None);
}

#[test]
fn every_picture_stays_in_its_box_and_is_light_enough_to_redraw() {
    for name in names() {
        let Picture { width, height, figures } = picture(name).unwrap();
        assert!((1..=250).contains(&figures.len()), "{name}: {} figures", figures.len());
        let steps: usize = figures.iter().map(|figure| figure.path.len()).sum();
        assert!(steps <= 5000, "{name}: {steps} steps");
        let frame = Rect::from_points(Point::ZERO, at(width, height)).inset(0.1);
        for figure in &figures {
            let reach = f64::from(figure.stroke.unwrap_or(0.0)) / 2.0;
            let bounds = outline(figure).bounding_box().inset(reach);
            assert!(frame.contains_rect(bounds), "{name} reaches {bounds:?}");
        }
    }
}

#[test]
fn icons_are_square_and_of_one_colour() {
    for name in names().filter(|name| name.starts_with("icon-")) {
        let icon = picture(name).unwrap();
        assert_eq!((icon.width, icon.height), (24.0, 24.0), "{name}");
        let black = Ink::Solid { color: 0xFF00_0000_u32 as i32 };
        assert!(icon.figures.iter().all(|figure| figure.ink == black), "{name}");
    }
}

#[test]
fn a_dark_picture_is_its_light_one_in_other_colours() {
    for stem in names().filter_map(|name| name.strip_suffix("-dark")) {
        let [light, dark] =
            ["light", "dark"].map(|theme| picture(&format!("{stem}-{theme}")).unwrap().figures);
        assert_ne!(light, dark, "{stem}");
        assert!(light.iter().map(|f| &f.path).eq(dark.iter().map(|f| &f.path)), "{stem}");
    }
}

#[test]
fn pieces_differ_in_silhouette() {
    let silhouettes = PIECES.map(|name| {
        let piece = Sampler::new(name);
        let points = (0..625).map(|i| at((i % 25 * 4 + 2) as f32, (i / 25 * 4 + 2) as f32));
        points.map(|point| piece.color_at(point) != 0).collect::<Vec<_>>()
    });
    for a in 0..PIECES.len() {
        for b in 0..a {
            let cells = || silhouettes[a].iter().zip(&silhouettes[b]);
            let both = cells().filter(|(a, b)| **a && **b).count();
            let either = cells().filter(|(a, b)| **a || **b).count();
            assert!(both * 10 < either * 7, "{} and {}: {both}/{either}", PIECES[a], PIECES[b]);
        }
    }
}

#[test]
fn a_quadratic_curve_becomes_the_same_cubic() {
    let cubic = PathStep::Cubic { x1: 5.0, y1: 4.0, x2: 7.0, y2: 4.0, x: 9.0, y: 0.0 };
    assert_eq!(steps(&BezPath::from_svg("M3,0Q6,6 9,0").unwrap())[1], cubic);
}
