//! A player's card: portrait, name, pieces, score and clock.

use baghchal_core::rules::Side;
use kurbo::{BezPath, Circle, Rect, Shape, Size};

use super::buttons::TOUCH;
use super::canvas::{Align, Canvas, Cut, descending};
use super::detail::Detail;
use super::text::{Measured, Ruler};
use crate::api::{TileRole, Typeface};
use crate::layout::pen::faded;
use crate::layout::tray::Tray;
use crate::runtime::Panel;

const NAME: f64 = 16.0;
const DETAIL: f64 = 13.0;
const LEAST_NAME: f64 = 13.0;
const LEAST_DETAIL: f64 = 10.0;
const CLOCK: f64 = 20.0;
const PADDING: f64 = 6.0;
/// Before the name, on a card with no portrait.
const INDENT: f64 = 10.0;
/// After the name and the detail.
const TEXT_GAP: f64 = 4.0;
/// What a name and its detail keep, beside a tray.
const TEXT_WIDTH: f64 = 150.0;
/// Smaller pieces than this are not worth showing.
const LEAST_PIECE: f64 = 19.0;
/// A tally is worth showing smaller, since a capture flies to it.
const LEAST_CAPTURE: f64 = 13.0;

/// How much room a card may take.
#[derive(Clone, Copy)]
pub(super) struct CardStyle {
    pub scale: f64,
    /// The size of pieces in a tray with a band of its own; 0 for no such band.
    pub piece: f64,
    /// The height of a large portrait; 0 for one that is only as tall as the words.
    pub portrait: f64,
}

pub(super) struct Card<'a> {
    panel: &'a Panel,
    name: Measured<'a>,
    detail: Detail<'a>,
    score: Option<Measured<'a>>,
    clock: Option<Measured<'a>>,
    /// In its tray.
    slots: u8,
}

impl<'a> Card<'a> {
    pub fn new(panel: &'a Panel, slots: u8, ruler: &Ruler) -> Self {
        Self {
            panel,
            name: ruler.measure(&panel.name, Typeface::Strong),
            detail: Detail::new(&panel.detail, ruler),
            score: panel.score.as_ref().map(|(score, _)| ruler.measure(score, Typeface::Display)),
            clock: panel.clock.as_ref().map(|clock| ruler.guess(clock, Typeface::Strong)),
            slots,
        }
    }

    pub fn side(&self) -> Side {
        self.panel.side
    }

    /// Of all but its band, unless the detail needs more.
    fn usual_height(&self, style: CardStyle) -> f64 {
        let text = (NAME + DETAIL) * style.scale * self.name.line_height;
        (text + if style.piece >= 30.0 { 20.0 } else { 6.0 }).max(TOUCH).max(style.portrait)
    }

    /// As wide as `10:00`, whatever it reads, so that nothing moves as it runs.
    fn clock_width(&self, width: f64, scale: f64) -> f64 {
        self.clock.map_or(0.0, |_| (2.8 * CLOCK * scale + 10.0).min(0.33 * width))
    }

    fn score_width(&self, scale: f64) -> f64 {
        self.score.map_or(0.0, |score| (score.width(NAME * scale) + 12.0).max(26.0 * scale))
    }

    /// The tray beside the name, where that leaves its pieces large enough.
    fn tray_beside(&self, width: f64, style: CardStyle) -> Option<Tray> {
        let height = self.usual_height(style);
        let taken = height + self.clock_width(width, style.scale) + self.score_width(style.scale);
        let room = (width - taken - TEXT_WIDTH * style.scale - 3.0 * PADDING).max(0.0);
        let tray = Tray::fitted(Rect::new(0.0, 0.0, room, height - PADDING), self.slots, 30.0);
        let least =
            if self.slots <= 5 { LEAST_CAPTURE } else { LEAST_PIECE.max(0.75 * style.piece) };
        let used = 1.1 * tray.piece * f64::from(self.slots.div_ceil(tray.rows));
        let rect = Rect { x1: used.min(room), ..tray.rect };
        (self.slots > 0 && tray.piece >= least).then_some(Tray { rect, ..tray })
    }

    fn band_height(&self, width: f64, style: CardStyle) -> f64 {
        if self.slots == 0 || style.piece == 0.0 || self.tray_beside(width, style).is_some() {
            return 0.0;
        }
        Tray::height(width - 4.0 * PADDING, self.slots, style.piece) + PADDING
    }

    /// The width that the name and the detail share with the portrait.
    fn left_width(&self, width: f64, style: CardStyle) -> f64 {
        let clock = self.clock.map_or(0.0, |_| self.clock_width(width, style.scale) + PADDING);
        let tray = self.tray_beside(width, style).map_or(0.0, |tray| tray.rect.width());
        width - PADDING - clock - tray - self.score_width(style.scale) - TEXT_GAP
    }

    /// The size of the name over a detail of this size.
    fn name_size(detail_size: f64) -> f64 {
        (detail_size * NAME / DETAIL).max(LEAST_NAME)
    }

    fn text_height(&self, detail_size: f64, width: f64) -> f64 {
        Self::name_size(detail_size) * self.name.line_height
            + self.detail.height(detail_size, width)
    }

    /// `None` on the narrowest cards, where the words need the portrait's room.
    fn portrait_width(&self, width: f64, style: CardStyle) -> Option<f64> {
        let numbers = self.clock_width(width, style.scale) + self.score_width(style.scale);
        let (height, left) = (self.usual_height(style), self.left_width(width, style));
        let portrait = height.min(style.portrait.max(60.0)) + 4.0;
        let fits = || {
            self.detail.unwrapped(LEAST_DETAIL, left - portrait).is_some()
                && self.text_height(LEAST_DETAIL, left - portrait) <= height
        };
        (width - PADDING - numbers >= 140.0 && fits()).then_some(portrait)
    }

    pub fn height(&self, width: f64, style: CardStyle) -> f64 {
        let text =
            self.left_width(width, style) - self.portrait_width(width, style).unwrap_or(INDENT);
        let head = self.usual_height(style).max(self.text_height(LEAST_DETAIL, text) + 1.0);
        head + self.band_height(width, style)
    }

    /// The player to move is filled with the accent, which shows from across a table. When their time
    /// runs short the whole card turns to the colour of danger, and the clock is cut out of it.
    fn colors(&self, canvas: &Canvas) -> (i32, i32, i32) {
        let palette = canvas.palette;
        match (self.panel.active, self.panel.urgent) {
            (true, true) => (palette.danger, palette.on_danger, palette.on_danger),
            (true, false) => (palette.accent, palette.on_accent, palette.on_accent),
            (false, _) => (palette.surface, palette.text, palette.faint_text),
        }
    }

    /// Places it, and gives its tray.
    pub fn place(&self, canvas: &mut Canvas, rect: Rect, style: CardStyle) -> Tray {
        let ((ground, ink, _), scale) = (self.colors(canvas), style.scale);
        canvas.pen.fill(rect.to_rounded_rect(16.0), ground);
        let mut head = rect;
        let band = head.cut_bottom(self.band_height(rect.width(), style));
        let mut tray = Tray::hidden(head.center());
        head.cut_right(PADDING);

        if let Some(width) = self.portrait_width(rect.width(), style) {
            let portrait = head.cut_left(width);
            let size = 0.8 * portrait.width();
            canvas.picture(&self.panel.picture, portrait.center() + (0.5, 0.0), size);
            tray = Tray::hidden(portrait.center());
        } else {
            head.cut_left(INDENT);
        }
        let clock = head.cut_right(self.clock_width(rect.width(), scale));
        head.cut_right(if self.clock.is_some() { PADDING } else { 0.0 });
        if let Some(beside) = self.tray_beside(rect.width(), style) {
            let rect = head.cut_right(beside.rect.width()).padded(0.0, PADDING / 2.0);
            tray = Tray { rect, ..beside };
        } else if band.height() > 0.0 {
            let rect = Rect { y1: band.y1 - PADDING, ..band.padded(2.0 * PADDING, 0.0) };
            tray = Tray::fitted(rect, self.slots, style.piece);
        }
        let score = head.cut_right(self.score_width(scale));
        head.cut_right(TEXT_GAP);
        mark_slots(canvas, &tray, self.side(), ink);
        self.place_name(canvas, head, score, scale);
        self.place_clock(canvas, clock, scale);
        tray
    }

    /// The largest at which no count is wrapped. It gives up a little more to stay on one line.
    fn detail_size(&self, room: Size, scale: f64) -> f64 {
        let lines = |size: f64| self.detail.unwrapped(size, room.width).map(<[_]>::len);
        let fits = |size: &f64| {
            lines(*size).is_some() && self.text_height(*size, room.width) <= room.height - 4.0
        };
        let sizes = || descending(DETAIL * scale, LEAST_DETAIL, 0.5).filter(fits);
        let one_line = sizes().find(|&size| size >= 0.9 * DETAIL * scale && lines(size) == Some(1));
        one_line.or_else(|| sizes().next()).unwrap_or(LEAST_DETAIL)
    }

    fn place_name(&self, canvas: &mut Canvas, room: Rect, score_room: Rect, scale: f64) {
        let ((_, ink, faint), panel) = (self.colors(canvas), self.panel);
        let (width, detail_size) = (room.width(), self.detail_size(room.size(), scale));
        let detail_height = self.detail.height(detail_size, width);
        let name_size = ((room.height() - detail_height) / self.name.line_height)
            .min(NAME * scale)
            .min(width / self.name.width(1.0))
            .max(LEAST_NAME);
        let name_height = name_size * self.name.line_height;
        let mut rest =
            room.padded(0.0, (room.height() - name_height - detail_height).max(0.0) / 2.0);
        if self.score.is_some() {
            let pill = score_room.padded(0.0, (score_room.height() - 26.0 * scale) / 2.0);
            canvas.pen.stroke(pill.inset(-1.0).to_rounded_rect(13.0 * scale), 1.5, faded(ink, 150));
        }
        let name = panel.score.as_ref().map_or(&panel.name, |(_, with_score)| with_score);
        let label = [Some(name), Some(&panel.detail), panel.badge.as_ref()];
        let label = label.into_iter().flatten().cloned().collect::<Vec<_>>().join(", ");
        let id = format!("player {:?}", panel.side);
        let Panel { side, active, .. } = *panel;
        let role =
            TileRole::Player { side, name: name.clone(), detail: panel.detail.clone(), active };
        let mut tile = canvas.tile(&id, role, room.union(score_room), label);
        let name = self.name.shortened(name_size, width);
        tile.text(self.name.part(&name), name_size, rest.cut_top(name_height), Align::Left, ink);
        for &line in self.detail.lines(detail_size, width) {
            let room = rest.cut_top(line.height(detail_size, width));
            tile.text(line, detail_size, room, Align::Left, faint);
        }
        if let Some(score) = self.score {
            tile.text(score, NAME * scale, score_room, Align::Centre, ink);
        }
    }

    fn place_clock(&self, canvas: &mut Canvas, room: Rect, scale: f64) {
        let (Some(clock), (ground, ink, _)) = (self.clock, self.colors(canvas)) else { return };
        let (pill, digits) = match (self.panel.urgent, self.panel.active) {
            (true, true) => (ink, ground),
            (true, false) => (faded(ink, 18), canvas.palette.danger),
            (false, _) => (faded(ink, 24), ink),
        };
        let rect = room.padded(0.0, ((room.height() - 36.0 * scale) / 2.0).max(PADDING));
        let size = (CLOCK * scale).min((rect.width() - 6.0) / clock.width(1.0));
        let role = TileRole::Clock { urgent: self.panel.urgent };
        (canvas.tile(&format!("clock {:?}", self.panel.side), role, rect, clock.text.to_owned()))
            .ground(pill, 11.0)
            .text(clock, size, rect.padded(2.0, 0.0), Align::Centre, digits);
    }
}

/// A ring for each capture that the tigers need, and a dot for each place in the hand.
pub(super) fn mark_slots(canvas: &mut Canvas, tray: &Tray, side: Side, ink: i32) {
    if tray.piece == 0.0 {
        return;
    }
    let radius = tray.piece * if side == Side::Tigers { 0.22 } else { 0.07 };
    let marks = (0..tray.slots).flat_map(|slot| Circle::new(tray.slot(slot), radius).to_path(0.5));
    match side {
        Side::Tigers => canvas.pen.stroke(marks.collect::<BezPath>(), 1.5, faded(ink, 150)),
        Side::Prey => canvas.pen.fill(marks.collect::<BezPath>(), faded(ink, 60)),
    }
}
