//! Graphs: of a reviewed game, and of a rating over time.

use baghchal_core::coach::ReportedMove;
use baghchal_core::rules::Side;
use kurbo::{BezPath, Circle, Point, Rect, Shape};

use super::buttons::{TOUCH, role};
use super::canvas::{Align, Canvas, Cut};
use super::pen::{faded, lines};
use super::text::Ruler;
use crate::api::{TileRole, Typeface};
use crate::runtime::{GameGraph, LeadChart, RatingGraph};

const RADIUS: f64 = 16.0;
const LABEL: f64 = 11.5;
/// The share of a graph's height that each of its lanes has.
const LANES: [f64; 3] = [0.42, 0.29, 0.29];

/// The lead over the whole game: the prey's above the middle line, and the tigers' below it.
pub(super) fn place_chart(canvas: &mut Canvas, chart: &LeadChart, pictures: [&str; 2], room: Rect) {
    let palette = canvas.palette;
    canvas.pen.fill(room.to_rounded_rect(RADIUS), palette.surface);
    let mut plot = room.padded(10.0, 9.0);
    let legend = plot.cut_left((plot.height() / 2.0).min(30.0));
    draw_lead(canvas, chart, pictures, legend, plot.padded(6.0, 0.0));
}

fn draw_lead(
    canvas: &mut Canvas,
    chart: &LeadChart,
    pictures: [&str; 2],
    legend: Rect,
    plot: Rect,
) {
    let palette = canvas.palette;
    for (picture, way) in pictures.into_iter().zip([-1.0, 1.0]) {
        canvas.picture(
            picture,
            legend.center() + (0.0, way * legend.height() / 4.0),
            legend.width(),
        );
    }
    let at = |ply: f64, lead: f64| {
        let x = plot.x0 + plot.width() * ply / chart.plies.max(1) as f64;
        Point::new(x, plot.center().y - lead * plot.height() / 2.0)
    };
    let leads = || (1..).map(f64::from).zip(chart.leads.iter().map(|&(lead, _)| f64::from(lead)));
    for (way, color) in [(1.0, palette.prey), (-1.0, palette.tigers)] {
        let mut area = BezPath::new();
        area.move_to(at(0.0, 0.0));
        let mut last = 0.0;
        for (ply, lead) in leads() {
            if last * lead < 0.0 {
                area.line_to(at(ply - lead / (lead - last), 0.0));
            }
            area.line_to(at(ply, if lead * way > 0.0 { lead } else { 0.0 }));
            last = lead;
        }
        area.line_to(at(chart.leads.len() as f64, 0.0));
        area.close_path();
        canvas.pen.fill(area, faded(color, 190));
    }
    let end = chart.plies as f64;
    canvas.pen.stroke(lines([(at(0.0, 0.0), at(end, 0.0))]), 1.0, palette.outline);
    if let Some(now) = chart.ply.map(|ply| ply as f64) {
        canvas.pen.stroke(lines([(at(now, 1.0), at(now, -1.0))]), 2.0, palette.text);
    }
    for ((ply, lead), _) in leads().zip(&chart.leads).filter(|(_, (_, mistake))| *mistake) {
        canvas.pen.fill(Circle::new(at(ply, lead), 5.0), palette.surface);
        canvas.pen.fill(Circle::new(at(ply, lead), 3.5), palette.danger);
    }
}

pub(super) fn place_game(canvas: &mut Canvas, graph: &GameGraph, room: Rect, ruler: &Ruler) {
    let palette = canvas.palette;
    canvas.pen.fill(room.to_rounded_rect(RADIUS), palette.surface);
    let mut plot = room.padded(10.0, 4.0);
    let mut names = plot.cut_left((0.25 * plot.width()).min(110.0));
    let (mut rest, height) = (plot, plot.height());
    let [mut outcome, captures, danger] =
        LANES.map(|share| rest.cut_top(share * height).padded(0.0, 4.0));
    let legend = Rect {
        x0: plot.x0 - (outcome.height() / 2.0).min(22.0) - 4.0,
        x1: plot.x0 - 4.0,
        ..outcome
    };
    for (index, (name, share)) in graph.lanes.iter().zip(LANES).enumerate() {
        let mut room = names.cut_top(share * height);
        room.cut_right(if index == 0 { legend.width() + 6.0 } else { 4.0 });
        let text = ruler.measure(name, Typeface::Plain);
        let mut tile = canvas.tile(&format!("lane {index}"), TileRole::Status, room, name.clone());
        tile.text(text, LABEL, room, Align::Left, palette.faint_text);
    }
    outcome = outcome.padded(0.0, 2.0);
    draw_lead(canvas, &graph.lead, graph.pictures, legend, outcome);

    let step = plot.width() / graph.lead.plies.max(1) as f64;
    let bars = |lane: Rect, gap: f64, height: &dyn Fn(&ReportedMove) -> f64| -> BezPath {
        let bar = |(index, reported): (usize, &ReportedMove)| {
            let (left, top) =
                (lane.x0 + step * index as f64, lane.y1 - height(reported) * lane.height());
            (top < lane.y1).then(|| Rect::new(left + gap, top, left + step, lane.y1).to_path(0.5))
        };
        graph.moves.iter().enumerate().filter_map(bar).flatten().collect()
    };
    let share = |count: u8| f64::from(count) / f64::from(graph.target);
    let risk = |side: Side, share: fn(&ReportedMove) -> f32| {
        bars(danger, 0.2 * step, &|it| {
            if it.judgement.side == side { share(it).into() } else { 0.0 }
        })
    };
    for (bars, color) in [
        (bars(captures, 0.0, &|it| share(it.forced)), faded(palette.tigers, 70)),
        (bars(captures, 0.0, &|it| share(it.captured)), palette.tigers),
        (risk(Side::Prey, |it| it.danger + it.slipperiness), faded(palette.prey, 70)),
        (risk(Side::Tigers, |it| it.danger + it.slipperiness), faded(palette.tigers, 70)),
        (risk(Side::Prey, |it| it.danger), palette.prey),
        (risk(Side::Tigers, |it| it.danger), palette.tigers),
    ] {
        if !bars.is_empty() {
            canvas.pen.fill(bars, color);
        }
    }
    let floor = |lane: Rect| (Point::new(lane.x0, lane.y1), Point::new(lane.x1, lane.y1));
    canvas.pen.stroke(lines([captures, danger].map(floor)), 1.0, palette.outline);
    place_taps(canvas, graph, plot);
}

/// Columns as wide as a finger, each of which leads to the weightiest move in it.
fn place_taps(canvas: &mut Canvas, graph: &GameGraph, plot: Rect) {
    let (plies, mut rest) = (graph.lead.plies.max(1), plot);
    let columns = ((plot.width() / TOUCH) as usize).clamp(1, plies);
    for column in 0..columns {
        let room = rest.cut_left(plot.width() / columns as f64);
        let under = graph.taps.iter().filter(|tap| (tap.ply - 1) * columns / plies == column);
        if let Some(tap) = under.max_by_key(|tap| tap.weight) {
            let (action, label) = (&tap.control.action, tap.control.label.clone());
            canvas
                .tile(action, role(&tap.control, false), room, label)
                .ground(0, 8.0)
                .press(action, true);
        }
    }
}

/// The rating as a line within the band of its margin, beside the faces of the levels that it comes near.
pub(super) fn place_rating(canvas: &mut Canvas, graph: &RatingGraph, room: Rect, ruler: &Ruler) {
    const FACE: f64 = 22.0;
    let (palette, [(least, _), (most, _)]) = (canvas.palette, &graph.ends);
    canvas.pen.fill(room.to_rounded_rect(RADIUS), palette.surface);
    let mut plot = room.padded(10.0, 12.0);
    let (mut numbers, faces) = (plot.cut_left(38.0), plot.cut_right(FACE + 6.0));
    let height_of = |rating: u16| {
        let above = rating.clamp(*least, *most) - least;
        plot.y1 - plot.height() * f64::from(above) / f64::from((most - least).max(1))
    };
    let mut last = f64::MAX;
    for (rating, face) in graph.levels.iter().filter(|(rating, _)| (least..=most).contains(&rating))
    {
        let height = height_of(*rating);
        if last - height >= 0.8 * FACE {
            let line = lines([(Point::new(plot.x0, height), Point::new(plot.x1, height))]);
            canvas.pen.stroke(line, 1.0, faded(palette.outline, 120));
            canvas.picture(face, Point::new(faces.x1 - FACE / 2.0, height), FACE);
            last = height;
        }
    }
    let step = plot.width() / (graph.points.len() - 1) as f64;
    let along = |rating: fn(&(u16, u16)) -> u16| {
        let at = move |(index, point)| {
            Point::new(plot.x0 + step * index as f64, height_of(rating(point)))
        };
        Vec::from_iter(graph.points.iter().enumerate().map(at))
    };
    let through = |points: Vec<Point>| {
        let mut path = BezPath::new();
        path.move_to(points[0]);
        points[1..].iter().for_each(|&point| path.line_to(point));
        path
    };
    let (mut band, line) = (along(|it| it.0.saturating_add(it.1)), along(|it| it.0));
    band.extend(along(|it| it.0.saturating_sub(it.1)).into_iter().rev());
    canvas.pen.fill(through(band), faded(palette.accent, 45));
    canvas.pen.fill(Circle::new(line[line.len() - 1], 4.5), palette.accent);
    canvas.pen.stroke(through(line), 2.5, palette.accent);
    let mut tile = canvas.tile("graph", TileRole::Status, room, graph.label.clone());
    for ((_, number), room) in
        graph.ends.iter().zip([numbers.cut_bottom(20.0), numbers.cut_top(20.0)])
    {
        tile.text(
            ruler.guess(number, Typeface::Plain),
            LABEL,
            room,
            Align::Left,
            palette.faint_text,
        );
    }
}
