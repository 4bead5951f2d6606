//! Buttons with pictures: in a grid with their captions underneath, or in a row with their words beside them.

use kurbo::{Point, Rect, Vec2};

use super::buttons::{TOUCH, colors, role, share};
use super::canvas::{Align, Canvas, Cut, TileBuilder, descending};
use super::sheet::Fit;
use super::text::{Measured, Ruler};
use crate::api::{Emphasis, TileRole, Typeface};
use crate::runtime::{Card, is_icon};

const GAP: f64 = 6.0;
const PADDING: f64 = 5.0;
const RADIUS: f64 = 16.0;
const CAPTION: f64 = 13.0;
const LEAST_CAPTION: f64 = 9.5;
const LABEL: f64 = 16.0;
const DETAIL: f64 = 12.5;
const ICON: f64 = 26.0;

/// A card with its words measured.
pub(super) struct Worded<'a> {
    card: &'a Card,
    caption: Option<Measured<'a>>,
    detail: Option<Measured<'a>>,
}

impl<'a> Worded<'a> {
    /// Only a row shows details. In a grid they are for screen readers.
    pub fn all(cards: &'a [Card], in_row: bool, ruler: &Ruler) -> Vec<Self> {
        let worded = |card: &'a Card| {
            let detail = card.detail.as_ref().filter(|_| in_row && card.caption.is_some());
            Self {
                card,
                caption: card.caption.as_ref().map(|text| ruler.measure(text, Typeface::Strong)),
                detail: detail.map(|text| ruler.measure(text, Typeface::Plain)),
            }
        };
        cards.iter().map(worded).collect()
    }

    /// Its label and its detail, each with its size.
    fn texts(&self, scale: f64) -> impl Iterator<Item = (Measured<'a>, f64)> {
        let is_primary = self.card.control.emphasis == Emphasis::Primary;
        let label =
            self.caption.map(|text| (text, if is_primary { LABEL } else { LABEL - 2.0 } * scale));
        label.into_iter().chain(self.detail.map(|text| (text, DETAIL * scale)))
    }

    fn text_height(&self, width: f64, scale: f64) -> f64 {
        self.texts(scale).map(|(text, size)| text.height(size, width)).sum()
    }
}

/// The empty tile of `card`.
pub(super) fn tile<'c>(canvas: &'c mut Canvas, card: &Card, rect: Rect) -> TileBuilder<'c> {
    let control = &card.control;
    let role = card.chosen.map_or_else(|| role(control, true), |_| TileRole::Choice);
    let mut tile = canvas.tile(&control.action, role, rect, control.label.clone());
    tile.ground(0, RADIUS).press(&control.action, control.enabled);
    (tile.tile.selected, tile.tile.detail) = (card.chosen == Some(true), card.detail.clone());
    tile
}

/// Draws a card and its picture, and gives its tile with the colour of its words.
fn place_card<'c>(
    canvas: &'c mut Canvas,
    card: &Card,
    rect: Rect,
    centre: Point,
    size: f64,
) -> (TileBuilder<'c>, i32) {
    let palette = canvas.palette;
    let (ground, ink) = match card.control.emphasis {
        Emphasis::Plain if card.control.enabled && card.chosen != Some(true) => {
            (palette.surface, palette.text)
        }
        _ => colors(&card.control, palette),
    };
    canvas.pen.fill(rect.to_rounded_rect(RADIUS), ground);
    // The ring tells the chosen one by more than its colour.
    if card.chosen == Some(true) {
        canvas.pen.stroke(rect.inset(-1.25).to_rounded_rect(RADIUS - 1.25), 2.5, palette.accent);
    } else if card.control.emphasis == Emphasis::Primary && !is_icon(&card.picture) {
        let backing = Rect::from_center_size(centre, (size + 4.0, size + 4.0));
        canvas.pen.fill(backing.to_rounded_rect(0.24 * size), palette.surface);
    }
    let icon = canvas.symbol(&card.picture, centre, size);
    if let Some(badge) = card.badge {
        canvas.picture(badge, centre + Vec2::new(0.42, 0.27) * size, 0.48 * size);
    }
    let mut tile = tile(canvas, card, rect);
    if let Some(icon) = icon {
        tile.icon(icon, centre, size.min(ICON), ink);
    }
    (tile, ink)
}

/// How a grid lies in some width.
pub(super) struct Grid<'a> {
    cards: &'a [Worded<'a>],
    columns: usize,
    cell_width: f64,
    picture: f64,
    caption: f64,
}

impl<'a> Grid<'a> {
    /// As many columns as break no word. Captions shrink a little before a column is given up.
    pub fn new(cards: &'a [Worded<'a>], width: f64, fit: Fit) -> Self {
        let with = |columns: usize, caption: f64| {
            let cell_width = (width + GAP) / columns as f64 - GAP;
            let is_plain = cards.iter().all(|it| is_icon(&it.card.picture));
            let picture = if is_plain { ICON } else { fit.picture.min(cell_width - 2.0 * PADDING) };
            Self { cards, columns, cell_width, picture, caption }
        };
        let wanted = CAPTION * fit.scale.max(fit.growth());
        let least = LEAST_CAPTION * (1.0 + 0.6 * (fit.scale - 1.0).max(0.0));
        let count = cards.len().max(1);
        let mut grids = (1..=count)
            .map(|rows| count.div_ceil(rows))
            .filter(|&columns| columns <= fit.columns)
            .flat_map(|columns| {
                descending(wanted, least, 0.5).map(move |size| with(columns, size))
            });
        let reads_well = |grid: &Self| {
            let (size, room) = (grid.caption, grid.cell_width - 4.0);
            let fits = |text: Measured| {
                text.longest_word(size) <= room
                    && (text.lines(size, room) <= 2 || size <= least + 1.0)
            };
            grid.cell_width >= TOUCH && cards.iter().filter_map(|it| it.caption).all(fits)
        };
        grids.find(reads_well).unwrap_or(with(1, least))
    }

    fn row_height(&self, row: &[Worded]) -> f64 {
        let captions = row.iter().filter_map(|it| it.caption);
        let caption = captions.map(|text| text.height(self.caption, self.cell_width - 4.0));
        (self.picture + caption.fold(0.0, f64::max) + 2.0 * PADDING + 1.0).max(TOUCH)
    }

    pub fn height(&self) -> f64 {
        self.cards.chunks(self.columns).map(|row| self.row_height(row) + GAP).sum::<f64>() - GAP
    }

    pub fn place(&self, canvas: &mut Canvas, mut rect: Rect) {
        for cards in self.cards.chunks(self.columns) {
            let mut row = rect.cut_top(self.row_height(cards));
            rect.cut_top(GAP);
            for worded in cards {
                let cell = row.cut_left(self.cell_width);
                row.cut_left(GAP);
                let mut room = cell.padded(2.0, PADDING);
                let centre = room.cut_top(self.picture + 1.0).center();
                let (mut tile, ink) = place_card(canvas, worded.card, cell, centre, self.picture);
                if let Some(caption) = worded.caption {
                    tile.text(caption, self.caption, room, Align::Centre, ink);
                }
            }
        }
    }
}

/// How a row lies in some width: on one line, or on more where its words need that.
pub(super) struct Row<'a> {
    lines: Vec<Vec<(&'a Worded<'a>, f64)>>,
    picture: f64,
    scale: f64,
}

impl<'a> Row<'a> {
    pub fn new(cards: &'a [Worded<'a>], width: f64, fit: Fit) -> Self {
        let picture = (0.8 * fit.picture).clamp(34.0, 64.0);
        let mut row = Self { lines: Vec::new(), picture, scale: fit.scale.max(fit.growth()) };
        let (worded, bare): (Vec<_>, Vec<_>) = cards.iter().partition(|it| it.caption.is_some());
        let one_line = row.line(cards.iter().collect(), width, true);
        row.lines = one_line.map_or_else(
            || {
                let lines =
                    worded.into_iter().map(|it| vec![it]).chain([bare]).filter(|it| !it.is_empty());
                lines.filter_map(|line| row.line(line, width, false)).collect()
            },
            |line| vec![line],
        );
        row
    }

    /// What lies before a card's words.
    fn indent(&self, worded: &Worded) -> f64 {
        2.0 * PADDING + 7.0 + if is_icon(&worded.card.picture) { ICON } else { self.picture }
    }

    /// Each card's width. `must_fit` refuses a line that would break a word or be tall and narrow.
    fn line(
        &self,
        cards: Vec<&'a Worded<'a>>,
        width: f64,
        must_fit: bool,
    ) -> Option<Vec<(&'a Worded<'a>, f64)>> {
        let square = (self.picture + 2.0 * PADDING).max(TOUCH);
        let least = |it: &&Worded| {
            let words = it
                .texts(self.scale)
                .map(|(text, size)| text.longest_word(size).max(0.54 * text.width(size)));
            words.reduce(f64::max).map(|words| words + self.indent(it) + PADDING)
        };
        let worded: Vec<f64> = cards.iter().filter_map(least).collect();
        let room = width + GAP - GAP * cards.len() as f64;
        let left = room - square * (cards.len() - worded.len()) as f64;
        if must_fit && worded.iter().sum::<f64>() > left {
            return None;
        }
        let (square, mut widths) = match worded.len() {
            0 => (room / cards.len() as f64, Vec::new().into_iter()),
            1 => (square, vec![left].into_iter()),
            _ => (square, share(left, &worded).into_iter()),
        };
        let width = |it: &'a Worded| (it, it.caption.and_then(|_| widths.next()).unwrap_or(square));
        Some(cards.into_iter().map(width).collect())
    }

    fn line_height(&self, line: &[(&Worded, f64)]) -> f64 {
        let each = |&(it, width): &(&Worded, f64)| {
            let is_small = is_icon(&it.card.picture) && it.card.control.emphasis == Emphasis::Plain;
            let words = it.text_height(width - self.indent(it) - PADDING, self.scale);
            words.max(if is_small { 0.0 } else { self.picture + 2.0 }) + 2.0 * PADDING
        };
        line.iter().map(each).fold(TOUCH, f64::max)
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(|line| self.line_height(line) + GAP).sum::<f64>() - GAP
    }

    pub fn place(&self, canvas: &mut Canvas, mut rect: Rect, align: Align) {
        for line in &self.lines {
            let mut row = rect.cut_top(self.line_height(line));
            rect.cut_top(GAP);
            for &(worded, width) in line {
                self.place_one(canvas, worded, row.cut_left(width), align);
                row.cut_left(GAP);
            }
        }
    }

    fn place_one(&self, canvas: &mut Canvas, worded: &Worded, cell: Rect, align: Align) {
        let (indent, texts) = (self.indent(worded), || worded.texts(self.scale));
        let Some(widest) = texts().map(|(text, size)| text.width(size)).reduce(f64::max) else {
            place_card(canvas, worded.card, cell, cell.center(), self.picture);
            return;
        };
        // The picture and the words keep together.
        let spare =
            if align == Align::Left { 0.0 } else { cell.width() - indent - widest - 3.0 * PADDING };
        let mut room = cell.padded(spare.max(0.0) / 2.0, 0.0);
        let centre = room.cut_left(indent).center();
        room.cut_right(PADDING);
        room =
            room.padded(0.0, (room.height() - worded.text_height(room.width(), self.scale)) / 2.0);
        let (mut tile, ink) = place_card(canvas, worded.card, cell, centre, self.picture);
        for (text, size) in texts() {
            tile.text(text, size, room.cut_top(text.height(size, room.width())), Align::Left, ink);
        }
    }
}
