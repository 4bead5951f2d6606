//! A tournament's bracket or table, as large as its room allows, on the screen or on a poster.

use kurbo::{Point, Rect, Size};

use super::canvas::{Align, Canvas, Cut, TileBuilder};
use super::tableau::GOLD;
use super::text::{Ruler, TextWidths};
use super::{bracket, table};
use crate::api::{Frame, Palette, PlacedText, Poster, Tile, TileRole, Typeface};
use crate::runtime::{Chart, Env, Fortune, Name};

/// Any smaller, and it is better to scroll.
const LEAST_TEXT: f64 = 12.0;
const LARGEST_TEXT: f64 = 34.0;
const SCROLLING_TEXT: f64 = 15.0;
/// Longer names are set smaller, and then cut.
const NAME_EMS: (f64, f64) = (4.5, 8.5);
const ON_GOLD: i32 = 0xFF2B_1710_u32 as i32;

/// One way to arrange a chart.
#[derive(Clone, Copy)]
pub(super) enum Arrangement {
    /// Each name has a line to itself, so that it can be narrow and scroll.
    Tall,
    /// A table in so many columns, or a bracket that closes in from so many sides.
    Across(usize),
}

impl Arrangement {
    /// The least that `chart` takes, in ems.
    fn size(self, chart: &Chart, name_ems: f64) -> Size {
        match chart {
            Chart::Bracket(rounds) => bracket::size(rounds, self, name_ems),
            Chart::Table { headings, rows } => table::size(headings, rows, self, name_ems),
        }
    }

    fn draw(self, canvas: &mut Canvas, chart: &Chart, room: Rect, em: f64, ruler: &Ruler) {
        match chart {
            Chart::Bracket(rounds) => bracket::draw(canvas, rounds, self, room, em, ruler),
            Chart::Table { headings, rows } => {
                table::draw(canvas, headings, rows, self, room, em, ruler)
            }
        }
    }
}

fn name_ems(chart: &Chart, ruler: &Ruler) -> f64 {
    let widths = chart
        .names()
        .into_iter()
        .map(|name| ruler.measure(&name.text, Typeface::Strong).width(1.0));
    widths.fold(0.0, f64::max).clamp(NAME_EMS.0, NAME_EMS.1)
}

/// The arrangement that has the largest text in `room`, with that text's size and its own.
fn best(chart: &Chart, room: Size, name_ems: f64) -> (Arrangement, f64, Size) {
    let fitted = |arrangement: Arrangement| {
        let ems = arrangement.size(chart, name_ems);
        (arrangement, (room.width / ems.width).min(room.height / ems.height).min(LARGEST_TEXT), ems)
    };
    // The simplest wins a tie.
    (1..=4)
        .rev()
        .map(Arrangement::Across)
        .map(fitted)
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .expect("there are four")
}

pub(super) fn place(
    canvas: &mut Canvas,
    chart: &Chart,
    room: Rect,
    text_scale: f64,
    ruler: &Ruler,
) {
    let is_legible =
        |&(_, em, _): &_| f64::from(canvas.length(em)) >= LEAST_TEXT * text_scale.clamp(1.0, 1.5);
    let mut whole =
        [name_ems(chart, ruler), NAME_EMS.0].into_iter().map(|ems| best(chart, room.size(), ems));
    if let Some((arrangement, em, ems)) = whole.find(is_legible) {
        let size =
            (room.width().min(1.5 * em * ems.width), room.height().min(1.35 * em * ems.height));
        return arrangement.draw(
            canvas,
            chart,
            Rect::from_center_size(room.center(), size),
            em,
            ruler,
        );
    }
    let ems = Arrangement::Tall.size(chart, NAME_EMS.0);
    let em = (SCROLLING_TEXT * text_scale).min(room.width() / ems.width);
    let (mut inner, content) = (canvas.inner(), Size::new(room.width(), em * ems.height));
    Arrangement::Tall.draw(&mut inner, chart, content.to_rect(), em, ruler);
    canvas.scroll(inner, content, room, Point::ZERO);
}

/// The ground and the ink of a name.
pub(super) fn colors(fortune: Fortune, palette: Palette) -> (i32, i32) {
    match fortune {
        Fortune::Playing => (palette.surface, palette.text),
        Fortune::Through => (palette.soft_accent, palette.on_soft_accent),
        Fortune::Out => (palette.surface, palette.faint_text),
        Fortune::Champion => (GOLD, ON_GOLD),
    }
}

/// Draws the ground of `name`, and gives its empty tile.
pub(super) fn name_tile<'c>(
    canvas: &'c mut Canvas,
    id: &str,
    name: &Name,
    rect: Rect,
    em: f64,
) -> TileBuilder<'c> {
    canvas.pen.fill(rect.to_rounded_rect(0.45 * em), colors(name.fortune, canvas.palette).0);
    let label = [&name.text, &name.detail].map(String::as_str).join(" ").trim().to_owned();
    canvas.tile(id, TileRole::Status, rect, label)
}

/// On one line: a little smaller if it must be, and then cut.
pub(super) fn write_name(
    tile: &mut TileBuilder,
    name: &Name,
    room: Rect,
    em: f64,
    ink: i32,
    ruler: &Ruler,
) {
    let face = if name.fortune == Fortune::Out { Typeface::Plain } else { Typeface::Strong };
    let whole = ruler.measure(&name.text, face);
    let size = (room.width() / whole.width(1.0)).clamp(0.8 * em, em);
    let line =
        Rect::from_center_size(room.center(), (room.width(), size * whole.line_height + 0.05));
    tile.text(whole.part(&whole.shortened(size, room.width())), size, line, Align::Left, ink);
}

/// The chart under its titles, in the light colours, which print well.
pub(crate) fn chart_poster(chart: &Chart, titles: [&str; 2], env: &Env) -> Poster {
    const MARGIN: f64 = 48.0;
    const TITLES: [(f64, Typeface); 2] = [(52.0, Typeface::Display), (30.0, Typeface::Plain)];
    let (widths, palette) = (TextWidths::default(), Palette::of(false));
    let ruler = Ruler::new(&widths, &say!(env, "back"));
    let (arrangement, em, ems) = best(chart, Size::new(2600.0, 1800.0), name_ems(chart, &ruler));
    let size = Size::new(
        (em * ems.width).max(900.0),
        em * ems.height + 1.6 * (TITLES[0].0 + TITLES[1].0) + MARGIN / 2.0,
    );
    let whole = (size + Size::new(2.0 * MARGIN, 2.0 * MARGIN)).ceil().to_rect();
    let (mut canvas, mut room) = (Canvas::new(palette, 1.0), whole.inset(-MARGIN));
    canvas.pen.fill(whole, palette.background);
    for (title, (size, face)) in titles.into_iter().zip(TITLES) {
        let line = room.cut_top(1.6 * size);
        let mut tile = canvas.tile(title, TileRole::Title, line, String::new());
        tile.text(ruler.guess(title, face), size, line, Align::Centre, palette.text);
    }
    room.cut_top(MARGIN / 2.0);
    arrangement.draw(&mut canvas, chart, room, em, &ruler);
    let placed = |Tile { frame: outer, texts, .. }| {
        texts.into_iter().map(move |text| {
            let frame =
                Frame { x: outer.x + text.frame.x, y: outer.y + text.frame.y, ..text.frame };
            PlacedText { frame, ..text }
        })
    };
    let texts = canvas.tiles.into_iter().flat_map(placed).collect();
    Poster {
        width: whole.width() as i32,
        height: whole.height() as i32,
        drawings: canvas.pen.drawings,
        texts,
    }
}
