//! Reduces an SVG file to the plain fills and strokes that every shell can draw, and refuses the
//! rest. The build script and `cargo xtask icons` both use it.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use usvg::tiny_skia_path::{PathSegment, Point};
use usvg::{BaseGradient, Color, Group, ImageKind, Node, Transform, Tree};

const ELEMENTS: &str = "svg defs g use image path rect circle ellipse line polygon polyline \
                        linearGradient radialGradient stop";

/// A path in the picture's own units.
pub struct Figure {
    /// SVG path data of absolute moves, lines, curves and closes.
    pub path: String,
    /// The width of the stroke; none for a fill.
    pub stroke: Option<f32>,
    pub paint: Paint,
}

/// Colours are ARGB, and a stop is an offset with a colour.
pub enum Paint {
    Solid(u32),
    Linear { from: (f32, f32), to: (f32, f32), stops: Vec<(f32, u32)> },
    Radial { centre: (f32, f32), radius: f32, stops: Vec<(f32, u32)> },
}

/// Keeps usvg's warnings, its only sign that it has skipped a bad value or a missing file.
struct Warnings;

thread_local!(static WARNINGS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

impl log::Log for Warnings {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        WARNINGS.with_borrow_mut(|warnings| warnings.push(record.args().to_string()));
    }

    fn flush(&self) {}
}

/// Reads a file, under a style sheet if one is given.
pub fn load(file: &Path, style_sheet: Option<String>) -> Result<Tree> {
    if log::set_logger(&Warnings).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    let text = fs::read_to_string(file)?;
    for node in usvg::roxmltree::Document::parse(&text)?.descendants() {
        let name = node.tag_name().name();
        let known = ELEMENTS.split(' ').any(|element| element == name);
        ensure!(known || !node.is_element(), "<{name}> is not supported");
    }
    let resources_dir = file.parent().map(Path::to_owned);
    let options = usvg::Options { resources_dir, style_sheet, ..Default::default() };
    let tree = Tree::from_str(&text, &options, &usvg::Resolvers::default());
    let warnings = WARNINGS.take();
    ensure!(warnings.is_empty(), "{}", warnings.join(" "));
    Ok(tree?)
}

/// The figures of a picture, from back to front.
pub fn flatten(tree: &Tree) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    add_group(tree.root(), Transform::identity(), &mut figures)?;
    Ok(figures)
}

fn add_group(group: &Group, outer: Transform, figures: &mut Vec<Figure>) -> Result<()> {
    ensure!(!group.should_isolate(), "opacity, clips, masks, filters and blends are not supported");
    let transform = outer.pre_concat(group.transform());
    group.children().iter().try_for_each(|node| match node {
        Node::Group(group) => add_group(group, transform, figures),
        Node::Path(path) => add_path(path, transform, figures),
        Node::Image(image) => match image.kind() {
            ImageKind::SVG(tree) => add_group(tree.root(), transform, figures),
            _ => bail!("an image must be an SVG file"),
        },
        Node::Text(_) => bail!("text is not supported"),
    })
}

fn add_path(path: &usvg::Path, transform: Transform, figures: &mut Vec<Figure>) -> Result<()> {
    ensure!(path.is_visible(), "hidden paths are not supported");
    ensure!(path.paint_order() == usvg::PaintOrder::FillAndStroke, "paint-order is not supported");
    let outline = path.data().clone().transform(transform).context("a path is out of range")?;
    let data: String = outline.segments().map(segment).collect();
    if let Some(fill) = path.fill() {
        ensure!(fill.rule() == usvg::FillRule::NonZero, "only the non-zero fill rule is supported");
        let paint = paint(fill.paint(), fill.opacity().get(), transform)?;
        figures.push(Figure { path: data.clone(), stroke: None, paint });
    }
    if let Some(stroke) = path.stroke() {
        let round =
            stroke.linecap() == usvg::LineCap::Round && stroke.linejoin() == usvg::LineJoin::Round;
        ensure!(round, "a stroke must have round caps and joins");
        ensure!(stroke.dasharray().is_none(), "dashes are not supported");
        let paint = paint(stroke.paint(), stroke.opacity().get(), transform)?;
        let width = rounded(stroke.width().get() * scale(transform)?);
        figures.push(Figure { path: data, stroke: Some(width), paint });
    }
    Ok(())
}

fn segment(segment: PathSegment) -> String {
    let at = |point: Point| format!("{},{}", rounded(point.x), rounded(point.y));
    match segment {
        PathSegment::MoveTo(end) => format!("M{}", at(end)),
        PathSegment::LineTo(end) => format!("L{}", at(end)),
        PathSegment::QuadTo(a, end) => format!("Q{} {}", at(a), at(end)),
        PathSegment::CubicTo(a, b, end) => format!("C{} {} {}", at(a), at(b), at(end)),
        PathSegment::Close => "Z".to_owned(),
    }
}

fn paint(paint: &usvg::Paint, opacity: f32, outer: Transform) -> Result<Paint> {
    Ok(match paint {
        usvg::Paint::Color(color) => Paint::Solid(argb(*color, opacity)),
        usvg::Paint::LinearGradient(line) => {
            let transform = outer.pre_concat(line.transform());
            scale(transform)?;
            Paint::Linear {
                from: place(line.x1(), line.y1(), transform),
                to: place(line.x2(), line.y2(), transform),
                stops: stops(line, opacity)?,
            }
        }
        usvg::Paint::RadialGradient(disc) => {
            let centred = (disc.fx(), disc.fy(), disc.fr().get()) == (disc.cx(), disc.cy(), 0.0);
            ensure!(centred, "a radial gradient must start at its centre");
            let transform = outer.pre_concat(disc.transform());
            Paint::Radial {
                centre: place(disc.cx(), disc.cy(), transform),
                radius: rounded(disc.r().get() * scale(transform)?),
                stops: stops(disc, opacity)?,
            }
        }
        usvg::Paint::Pattern(_) => bail!("patterns are not supported"),
    })
}

fn stops(gradient: &BaseGradient, opacity: f32) -> Result<Vec<(f32, u32)>> {
    ensure!(gradient.spread_method() == usvg::SpreadMethod::Pad, "a gradient must not repeat");
    let color = |stop: &usvg::Stop| argb(stop.color(), stop.opacity().get() * opacity);
    Ok(gradient.stops().iter().map(|stop| (stop.offset().get(), color(stop))).collect())
}

/// How much a transform enlarges, if it keeps circles round.
fn scale(Transform { sx, ky, kx, sy, .. }: Transform) -> Result<f32> {
    let (across, down) = (sx.hypot(ky), kx.hypot(sy));
    let skew = (sx * kx + ky * sy) / (across * down);
    let similar = (across / down - 1.0).abs() < 1e-3 && skew.abs() < 1e-3;
    ensure!(similar, "strokes and gradients must not be stretched or skewed");
    Ok(across)
}

fn place(x: f32, y: f32, transform: Transform) -> (f32, f32) {
    let mut point = Point::from_xy(x, y);
    transform.map_point(&mut point);
    (rounded(point.x), rounded(point.y))
}

fn argb(Color { red, green, blue }: Color, opacity: f32) -> u32 {
    u32::from_be_bytes([(opacity * 255.0).round() as u8, red, green, blue])
}

fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
