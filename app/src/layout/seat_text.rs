//! What one player reads and answers: the status or the result, the note, and the prompts.

use kurbo::{BezPath, Point, Rect, Size, Vec2};

use super::buttons::{Prompts, TOUCH};
use super::canvas::{Align, Canvas, Cut};
use super::text::{Measured, Ruler};
use crate::api::{TileRole, Typeface};
use crate::layout::pen::{faded, lines};
use crate::runtime::Seat;

const HEADLINE: f64 = 26.0;
const STATUS: f64 = 17.0;
const NOTE: f64 = 14.5;
const GAP: f64 = 6.0;
/// Keeps words off the ends of their room.
const MARGIN: f64 = 4.0;
/// Between the words and the edge of their card.
const CARD_PADDING: f64 = 12.0;

pub(super) struct SeatText<'a> {
    /// The result, or else the status.
    lead: Measured<'a>,
    is_result: bool,
    note: Option<Measured<'a>>,
    warns: bool,
    prompts: Prompts<'a>,
}

impl<'a> SeatText<'a> {
    pub fn new(seat: &'a Seat, ruler: &Ruler) -> Self {
        Self {
            lead: ruler.measure(&seat.status, Typeface::Display),
            is_result: seat.is_result,
            note: seat.note.as_ref().map(|note| ruler.measure(note, Typeface::Plain)),
            warns: seat.note_warns,
            prompts: Prompts::new(&seat.prompts, ruler),
        }
    }

    /// The height to keep for words that are yet to come: a status, a note and perhaps prompts.
    pub fn usual_height(note_lines: f64, prompts: bool, scale: f64, line_height: f64) -> f64 {
        let words = (STATUS + note_lines * NOTE) * scale * line_height;
        words + if prompts { TOUCH + GAP } else { 0.0 }
    }

    /// Type that is large already grows less, as the systems' own does. A long lead gives up some size
    /// before it takes another line.
    fn lead_size(&self, width: f64, scale: f64) -> f64 {
        let least = (STATUS - 2.0) * scale;
        let wanted =
            if self.is_result { HEADLINE * scale.min(scale.sqrt()) } else { STATUS * scale };
        // A winner's name may be one long word.
        let unbroken = 0.999 * width / self.lead.longest_word(1.0);
        let large = (0.75 * wanted).min(unbroken);
        let least = if self.is_result { least.max(large).min(wanted) } else { least };
        let lines = self.lead.lines(least, width);
        let mut sizes = std::iter::successors(Some(wanted), |size| Some(size - 0.5 * scale));
        let fits = |size: f64| {
            self.lead.lines(size, width) <= lines && self.lead.longest_word(size) <= width
        };
        sizes.find(|&size| size <= least || fits(size)).unwrap_or(least).max(least)
    }

    /// The heights of the lead and the note.
    fn heights(&self, width: f64, scale: f64) -> (f64, f64) {
        let note = self.note.map_or(0.0, |note| note.height(NOTE * scale, width));
        (self.lead.height(self.lead_size(width, scale), width), note)
    }

    fn text_fits(&self, room: Size, scale: f64) -> bool {
        let width = room.width - 2.0 * MARGIN;
        let (lead, note) = self.heights(width, scale);
        lead + note <= room.height
            && self.lead.longest_word(self.lead_size(width, scale)) <= width + 0.01
            && self.note.is_none_or(|note| note.longest_word(NOTE * scale) <= width)
    }

    /// The rooms of the text and of the prompts, which go under it or else beside it.
    fn divide(&self, room: Rect, scale: f64) -> Option<(Rect, Rect)> {
        let fits = |(text, prompts): &(Rect, Rect)| {
            self.text_fits(text.size(), scale)
                && !self.prompts.breaks_a_word(prompts.width(), scale)
                && self.prompts.height(prompts.width(), scale) <= prompts.height() + 0.01
        };
        let beside = |share: f64| {
            let mut text = room;
            let prompts = text.cut_right(self.prompts.width(scale).min(share * room.width()));
            text.cut_right(GAP);
            let spare = prompts.height() - self.prompts.height(prompts.width(), scale);
            (text, prompts.padded(0.0, spare.max(0.0) / 2.0))
        };
        let beside = [0.34, 0.5].into_iter().filter(|_| !self.prompts.is_empty()).map(beside);
        std::iter::once(self.stacked(room, scale)).chain(beside).find(fits)
    }

    fn stacked(&self, mut room: Rect, scale: f64) -> (Rect, Rect) {
        let width = room.width().min(self.prompts.width(scale).max(470.0));
        let prompts = room.cut_bottom(self.prompts.height(width, scale));
        room.cut_bottom(if self.prompts.is_empty() { 0.0 } else { GAP });
        (room, prompts.padded((room.width() - width) / 2.0, 0.0))
    }

    pub fn has_prompts(&self) -> bool {
        !self.prompts.is_empty()
    }

    pub fn fit(&self, room: Size, scale: f64) -> bool {
        self.divide(room.to_rect(), scale).is_some()
    }

    /// With the prompts under the text, and room for a card around it.
    pub fn ample_height(&self, width: f64, scale: f64) -> f64 {
        let (lead, note) = self.heights(width - 2.0 * (MARGIN + CARD_PADDING), scale);
        lead + note + 2.0 * CARD_PADDING + GAP + self.prompts.height(width.min(470.0), scale) + 1.0
    }

    /// With `on_card`, the text lies on a card if there is room for one.
    pub fn place(&self, canvas: &mut Canvas, room: Rect, scale: f64, on_card: bool) {
        let palette = canvas.palette;
        let (mut text, prompts) = self.divide(room, scale).unwrap_or(self.stacked(room, scale));
        let inside = text.padded(CARD_PADDING, CARD_PADDING / 2.0);
        if on_card && self.text_fits(inside.size(), scale) {
            canvas.pen.fill(text.to_rounded_rect(16.0), palette.surface);
            text = inside;
        }
        text = text.padded(MARGIN, 0.0);
        let (lead_size, (lead, note)) =
            (self.lead_size(text.width(), scale), self.heights(text.width(), scale));
        let spare = (text.height() - lead - note).max(0.0);
        let between = if self.note.is_some() { (spare / 4.0).min(4.0) } else { 0.0 };
        text = text.padded(0.0, (spare - between) / 2.0);
        let lead = text.cut_top(lead.min(text.height() * lead / (lead + note)));
        text.cut_top(between);

        let ink = if self.is_result { palette.accent } else { palette.text };
        let role = if self.is_result { TileRole::Result } else { TileRole::Status };
        let mut status = canvas.tile("status", role, lead, self.lead.text.to_owned());
        status.text(self.lead, lead_size, lead, Align::Centre, ink);
        if self.is_result {
            flourish(canvas, lead, self.lead.width(lead_size));
        }
        if let Some(note) = self.note {
            let ink = if self.warns { palette.danger } else { palette.faint_text };
            let mut tile = canvas.tile(
                "note",
                TileRole::Note { warns: self.warns },
                text,
                note.text.to_owned(),
            );
            tile.text(note, NOTE * scale, text, Align::Centre, ink);
        }
        self.prompts.place(canvas, prompts, scale);
    }
}

/// A diamond and a rule on each side of a headline that leaves room for them.
fn flourish(canvas: &mut Canvas, room: Rect, headline_width: f64) {
    let (near, far) = (headline_width / 2.0 + 18.0, room.width() / 2.0 - 8.0);
    if far - near < 20.0 {
        return;
    }
    let ink = canvas.palette.accent;
    for way in [-1.0, 1.0] {
        let along = |distance: f64| room.center() + Vec2::new(way * distance, 1.0);
        let corner = |x: f64, y: f64| -> Point { along(near) + Vec2::new(x, y) };
        let mut diamond = BezPath::new();
        diamond.move_to(corner(-5.0, 0.0));
        [(0.0, -5.0), (5.0, 0.0), (0.0, 5.0)]
            .iter()
            .for_each(|&(x, y)| diamond.line_to(corner(x, y)));
        diamond.close_path();
        canvas.pen.fill(diamond, ink);
        let rule = lines([(along(near + 10.0), along(far.min(near + 70.0)))]);
        canvas.pen.stroke(rule, 1.5, faded(ink, 130));
    }
}
