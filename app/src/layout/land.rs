//! A land: its sky and skyline, and a meadow up which the road winds from one character to the next.

use kurbo::{Ellipse, ParamCurveNearest, Point, Rect, Size};

use super::buttons::TOUCH;
use super::canvas::{Align, Canvas, Cut};
use super::pen::{GOLDEN, curve, faded};
use super::tableau::GOLD;
use super::{Viewport, picture_cards, road};
use crate::api::Typeface;
use crate::runtime::{Card, Land};
use crate::theme::palette::LandInks;

/// The places in one row, and the characters in two.
pub(super) const LEAST_HEIGHT: f64 = 3.0 * TOUCH + 28.0;
/// A skyline's height over its width.
const SKYLINE_SHAPE: f64 = 420.0 / 1200.0;
/// The height at which the road has all that it needs.
const AMPLE_ROAD: f64 = 220.0;
/// How far the scenery goes on under the round corners of the sheet.
const UNDER_SHEET: f64 = 24.0;
const NAME: f64 = 12.0;
const LEAST_NAME: f64 = 10.0;

/// The scenery fills `whole`, and what can be pressed keeps within `room`.
pub(super) fn place(
    canvas: &mut Canvas,
    land: &Land,
    whole: Rect,
    mut room: Rect,
    viewport: &Viewport,
) {
    let inks = LandInks::of(land.name, canvas.palette.dark);
    let place_size = if viewport.is_tablet && room.height() > 260.0 {
        72.0
    } else if room.height() > 400.0 {
        56.0
    } else {
        TOUCH
    };
    let places = room.cut_top(place_size + 4.0);
    // The skyline slides up behind the places where the road needs its room.
    let skyline = SKYLINE_SHAPE * whole.width();
    let shown = (room.height() - AMPLE_ROAD).clamp(0.0, 0.72 * skyline);
    let road_top = room.cut_top(shown.max(0.12 * room.height().min(skyline))).y1;
    // Its lowest fifth is meadow, and its highest is sky.
    let foot = (road_top + 0.2 * skyline).max(places.y0 + 0.8 * skyline);
    let course = Course::new(land.stops.len(), room.padded(8.0, 0.0) - kurbo::Vec2::new(0.0, 2.0));

    let beyond = Rect { x1: whole.x1 + UNDER_SHEET, y1: whole.y1 + UNDER_SHEET, ..whole };
    canvas.pen.fill(Rect { y1: foot - skyline / 2.0, ..beyond }, inks.sky);
    canvas.pen.fill(Rect { y0: foot - skyline / 2.0, ..beyond }, inks.ground);
    let width = if viewport.size.width > whole.width() { beyond.width() } else { whole.width() };
    canvas.picture(
        inks.picture,
        Point::new(width / 2.0, foot - SKYLINE_SHAPE * width / 2.0),
        width + 1.0,
    );
    course.draw_meadow(canvas, land.name, &inks, Rect { y0: foot, ..beyond });
    place_places(canvas, &land.places, places, place_size);
    course.place_stops(canvas, land, viewport);
}

/// The one that is shown stands out from the others.
fn place_places(canvas: &mut Canvas, places: &[Card], room: Rect, size: f64) {
    let pitch = (1.25 * size).min(room.width() / places.len() as f64);
    let mut row = room.padded((room.width() - pitch * places.len() as f64) / 2.0, 0.0);
    for card in places {
        let cell = Rect::from_center_size(row.cut_left(pitch).center(), (size, size));
        let is_shown = card.chosen == Some(true);
        if is_shown {
            canvas.pen.fill(cell.inset(3.0).to_rounded_rect(0.24 * size), GOLD);
        }
        canvas.picture(
            &card.picture,
            cell.center(),
            if is_shown { size - 2.0 } else { 0.84 * size },
        );
        picture_cards::tile(canvas, card, cell);
    }
}

/// Where the characters stand.
struct Course {
    /// From the foot of the road.
    centres: Vec<Point>,
    /// What each has to itself.
    cell: Size,
    /// The width of the largest.
    size: f64,
    per_row: usize,
}

impl Course {
    /// Back and forth, in as many rows as make the characters largest.
    fn new(count: usize, room: Rect) -> Self {
        let cell = |rows: usize| {
            Size::new(room.width() / count.div_ceil(rows) as f64, room.height() / rows as f64)
        };
        let worth = |rows: &usize| cell(*rows).height.min(cell(*rows).width) as i64;
        let rows = (2..=4).rev().max_by_key(worth).unwrap_or(2);
        let (cell, per_row) = (cell(rows), count.div_ceil(rows));
        let size = (0.8 * cell.min_side()).min(112.0);
        let slope = ((cell.height - size - 26.0) / 2.0).clamp(0.0, 0.14 * cell.height);
        let centre = |index: usize| {
            let (row, in_row) = (index / per_row, per_row.min(count - index / per_row * per_row));
            let along = (index % per_row) as f64 - (in_row - 1) as f64 / 2.0;
            let way = if row % 2 == 0 { 1.0 } else { -1.0 };
            let rise = 2.0 * slope * along / (per_row - 1).max(1) as f64;
            Point::new(
                room.center().x + way * along * cell.width * 0.94,
                room.y1 - (row as f64 + 0.5) * cell.height - rise,
            )
        };
        Self { centres: (0..count).map(centre).collect(), cell, size, per_row }
    }

    fn draw_meadow(&self, canvas: &mut Canvas, land: &str, inks: &LandInks, meadow: Rect) {
        let (first, last) = (self.centres[0], self.centres[self.centres.len() - 1]);
        let mut bends = vec![Point::new(first.x - 0.3 * self.cell.width, meadow.y1)];
        for (index, pair) in self.centres.windows(2).enumerate() {
            bends.push(pair[0]);
            if (index + 1) % self.per_row == 0 {
                let outwards = (pair[0].x - self.centres[index - 1].x).signum();
                let furthest = (outwards * pair[0].x).max(outwards * pair[1].x) * outwards;
                bends.push(Point::new(
                    furthest + outwards * 0.36 * self.cell.min_side(),
                    pair[0].midpoint(pair[1]).y,
                ));
            }
        }
        bends.push(last);
        let (road, width) = (curve(&bends), 0.3 * self.size);
        let spread = |index: u32| {
            let (across, down) =
                ((f64::from(index) * GOLDEN).fract(), (f64::from(index) + 0.5) / 90.0);
            Point::new(meadow.x0 + across * meadow.width(), meadow.y0 + down * meadow.height())
        };
        for centre in (7..90).step_by(11).map(spread) {
            let radii = (1.1 * self.size, (0.24 * self.size).min(centre.y - meadow.y0));
            canvas.pen.fill(Ellipse::new(centre, radii, 0.0), faded(inks.near_ground, 150));
        }
        canvas.pen.stroke(&road, width + 4.0, inks.verge);
        canvas.pen.stroke(&road, width, inks.road);
        let (prop, mut taken) = (0.52 * self.size, Vec::<Point>::new());
        let seen = Rect::new(
            meadow.x0 + prop / 2.0,
            meadow.y0,
            meadow.x1 - UNDER_SHEET - prop / 2.0,
            meadow.y1 - UNDER_SHEET - prop / 2.0,
        );
        for centre in (0..90).map(spread) {
            let is_inside = seen.contains(centre);
            let is_clear = is_inside
                && road
                    .segments()
                    .all(|leg| leg.nearest(centre, 1.0).distance_sq.sqrt() > (width + prop) / 2.0)
                && self
                    .centres
                    .iter()
                    .all(|it| (*it + (0.0, 8.0)).distance(centre) > 0.62 * self.size + prop / 2.0)
                && taken.iter().all(|other| other.distance(centre) > 2.2 * prop);
            if is_clear {
                let shade = if canvas.palette.dark { "dark" } else { "light" };
                canvas.picture(
                    &[land, &(taken.len() % 3 + 1).to_string(), shade].join("-"),
                    centre,
                    prop,
                );
                taken.push(centre);
            }
        }
    }

    fn place_stops(&self, canvas: &mut Canvas, land: &Land, viewport: &Viewport) {
        let (palette, size) = (canvas.palette, self.size);
        let name_size = (NAME * viewport.text_scale.min(1.4)).max(0.14 * size);
        let name_height = name_size * viewport.ruler.line_height + 1.0;
        let names = land.stops.iter().filter_map(|(_, card)| card.caption.as_ref());
        let widest = names
            .map(|name| viewport.ruler.measure(name, Typeface::Strong).width(LEAST_NAME))
            .fold(0.0, f64::max);
        let has_names = self.cell.height >= 0.86 * size + name_height + 2.0
            && widest + 6.0 <= 0.92 * self.cell.width;
        for ((stop, card), &centre) in land.stops.iter().zip(&self.centres) {
            let centre = centre - (0.0, if has_names { 0.3 * name_height } else { 0.0 });
            road::draw_stop(canvas, stop, centre, size);
            let name = card.caption.as_ref().filter(|_| has_names).map(|name| {
                let name = viewport.ruler.measure(name, Typeface::Strong);
                let width = (name.width(name_size) + 14.0).min(0.92 * self.cell.width);
                let middle = centre + (0.0, 0.36 * size + name_height / 2.0);
                (name, Rect::from_center_size(middle, (width, name_height)))
            });
            let (ground, ink) = if stop.is_next {
                (palette.accent, palette.on_accent)
            } else {
                (palette.surface, palette.text)
            };
            name.iter().for_each(|(_, plate)| {
                canvas.pen.fill(plate.to_rounded_rect(name_height / 2.0), ground)
            });
            road::draw_badge(canvas, stop, centre - (0.0, 0.14 * size), size);
            if stop.is_next {
                road::draw_play_sign(canvas, centre - (0.0, 0.14 * size), size);
            }
            let side = (0.86 * size).max(TOUCH);
            let face = Rect::from_center_size(centre, (side, side));
            let mut tile = picture_cards::tile(
                canvas,
                card,
                name.map_or(face, |(_, plate)| face.union(plate)),
            );
            if let Some((name, plate)) = name {
                tile.text(name, name_size, plate.padded(3.0, 0.0), Align::Centre, ink);
            }
        }
    }
}
