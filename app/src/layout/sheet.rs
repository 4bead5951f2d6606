//! The parts of a sheet, one under another. Pictures shrink first, then large text, and then it scrolls.

use kurbo::{Point, Rect, Size};

use super::buttons::{TOUCH, place_icon};
use super::canvas::{Align, Canvas, Cut, descending};
use super::picture_cards::{Grid, Row, Worded};
use super::text::{Measured, Ruler};
use super::{form, graph, road, tableau};
use crate::api::{TileRole, Typeface};
use crate::runtime::{Card, Part, Sheet};

const LEAST_PICTURE: f64 = 32.0;
const TITLE: f64 = 13.5;
const TEXT: f64 = 14.5;
/// The least that a scrolling sheet shows or hides of the part at its edge.
const PEEK: f64 = 10.0;

/// How large a sheet's parts are.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// Of its text.
    pub scale: f64,
    pub picture: f64,
    /// The most that a grid may have.
    pub columns: usize,
}

impl Fit {
    /// From the most generous, up to `picture`.
    pub fn all(picture: f64, text_scale: f64) -> impl Iterator<Item = Self> + Clone {
        let pictures = Vec::from_iter(descending(picture, LEAST_PICTURE, 4.0));
        let scales =
            Vec::from_iter(descending(text_scale, 0.9 + 0.4 * (text_scale - 1.0).max(0.0), 0.1));
        // Large text is not worth the smallest pictures.
        let shrinking = move |(step, scale): (usize, f64)| {
            let worthy = pictures.clone().into_iter().filter(move |&it| step > 0 || it >= 40.0);
            worthy.map(move |picture| Self { scale, picture, columns: 4 })
        };
        scales.into_iter().enumerate().flat_map(shrinking)
    }

    /// For a sheet that scrolls whatever is done.
    pub fn scrolling(text_scale: f64) -> Self {
        Self { scale: text_scale.min(1.5), picture: 40.0, columns: 4 }
    }

    /// Words grow a little beside a tablet's large pictures.
    pub fn growth(self) -> f64 {
        (1.0 + (self.picture - 56.0) / 160.0).clamp(1.0, 1.25)
    }

    fn for_boards(self) -> Self {
        Self { picture: 1.75 * self.picture, ..self }
    }

    fn gap(self) -> f64 {
        (self.picture / 5.0).clamp(6.0, 16.0)
    }
}

/// A part with its words measured.
struct Block<'a> {
    part: &'a Part,
    /// Its own words, or its title.
    text: Option<Measured<'a>>,
    cards: Vec<Worded<'a>>,
    /// Each text that may stand under a grid, and whether it does. Room is kept for the longest.
    details: Vec<(Measured<'a>, bool)>,
    /// It shares its top corner with the way to close the sheet.
    inset: f64,
}

impl Block<'_> {
    fn text_size(&self, width: f64, fit: Fit) -> f64 {
        let wanted = fit.growth()
            * match self.part {
                Part::Result(_) => (fit.picture / 2.0).clamp(20.0, 26.0) * fit.scale.sqrt(),
                Part::Heading(_) => 18.0 * fit.scale,
                Part::Text(_) | Part::Stepper(_) | Part::Switch(_) | Part::Verdict(_) => {
                    TEXT * fit.scale
                }
                _ => TITLE * fit.scale,
            };
        self.text.map_or(0.0, |text| wanted.min(0.999 * width / text.longest_word(1.0)))
    }

    fn text_height(&self, width: f64, fit: Fit) -> f64 {
        let below = if self.cards.is_empty() { 0.0 } else { 3.0 };
        self.text.map_or(0.0, |text| text.height(self.text_size(width, fit), width) + below)
    }

    fn details_height(&self, width: f64, fit: Fit) -> f64 {
        let heights =
            self.details.iter().map(|(text, _)| text.height(TITLE * fit.scale, width) + 4.0);
        heights.fold(0.0, f64::max)
    }

    fn height(&self, width: f64, fit: Fit) -> f64 {
        let width = width - 2.0 * self.inset;
        let body = match self.part {
            Part::Stepper(_) | Part::Switch(_) | Part::Verdict(_) => {
                let words = width - form::inset(self.part).unwrap_or_default();
                return (self.text_height(words, fit) + 12.0).max(TOUCH + 4.0);
            }
            Part::Grid { .. } | Part::ExplainedGrid(_) => {
                Grid::new(&self.cards, width, fit).height() + self.details_height(width, fit)
            }
            Part::Row { .. } | Part::Item(_) => Row::new(&self.cards, width, fit).height(),
            Part::Boards(_) => Grid::new(&self.cards, width, fit.for_boards()).height(),
            Part::GameGraph(_) | Part::RatingGraph(_) => (2.8 * fit.picture).clamp(112.0, 250.0),
            Part::Tableau(_) => (1.5 * fit.picture).min(width / 3.1),
            Part::Trail(stops) => 1.3 * (width / stops.len() as f64).min(fit.picture),
            Part::Heading(_) | Part::Result(_) | Part::Text(_) => 0.0,
        };
        (self.text_height(width, fit) + body).max(self.inset)
    }

    fn place(&self, canvas: &mut Canvas, id: usize, rect: Rect, fit: Fit, ruler: &Ruler) {
        let (palette, mut rect) = (canvas.palette, rect.padded(self.inset, 0.0));
        let width = rect.width();
        if let Some((inset, words)) = form::inset(self.part).zip(self.text) {
            return form::place(
                canvas,
                self.part,
                words,
                self.text_size(width - inset, fit),
                rect,
                ruler,
            );
        }
        if let Some(text) = self.text {
            let (role, align, ink) = match self.part {
                Part::Result(_) => (TileRole::Result, Align::Centre, palette.accent),
                Part::Heading(_) => (TileRole::Status, Align::Centre, palette.text),
                Part::Text(_) => {
                    (TileRole::Note { warns: false }, Align::Centre, palette.faint_text)
                }
                _ => (TileRole::Status, Align::Left, palette.accent),
            };
            let room = rect.cut_top(self.text_height(width, fit));
            let mut tile = canvas.tile(&format!("part {id}"), role, room, text.text.to_owned());
            tile.text(text, self.text_size(width, fit), room, align, ink);
        }
        let room = rect.cut_bottom(self.details_height(width, fit)).padded(0.0, 1.0)
            + kurbo::Vec2::new(0.0, 1.0);
        match self.part {
            Part::Grid { .. } | Part::ExplainedGrid(_) => {
                Grid::new(&self.cards, width, fit).place(canvas, rect)
            }
            Part::Row { .. } => {
                Row::new(&self.cards, width, fit).place(canvas, rect, Align::Centre)
            }
            Part::Item(_) => Row::new(&self.cards, width, fit).place(canvas, rect, Align::Left),
            Part::Boards(_) => Grid::new(&self.cards, width, fit.for_boards()).place(canvas, rect),
            Part::GameGraph(shown) => graph::place_game(canvas, shown, rect, ruler),
            Part::RatingGraph(shown) => graph::place_rating(canvas, shown, rect, ruler),
            Part::Tableau(tableau) => tableau::draw(canvas, tableau, rect),
            Part::Trail(stops) => road::draw_trail(canvas, stops, rect),
            _ => {}
        }
        if let Some(&(text, _)) = self.details.iter().find(|(_, is_shown)| *is_shown) {
            let role = TileRole::Note { warns: false };
            let mut tile = canvas.tile(&format!("detail {id}"), role, room, text.text.to_owned());
            tile.text(text, TITLE * fit.scale, room, Align::Centre, palette.faint_text);
        }
    }
}

/// A sheet with its words measured. Its parts and its footer are counted together, from 0.
pub(super) struct Blocks<'a> {
    sheet: &'a Sheet,
    blocks: Vec<Block<'a>>,
    ruler: &'a Ruler<'a>,
}

type Range = std::ops::Range<usize>;

impl<'a> Blocks<'a> {
    pub fn new(sheet: &'a Sheet, ruler: &'a Ruler) -> Self {
        let block = |(index, part): (usize, &'a Part)| {
            let (text, face, cards) = match part {
                Part::Grid { title, cards } => {
                    (title.as_ref(), Typeface::Strong, Worded::all(cards, false, ruler))
                }
                Part::ExplainedGrid(cards) | Part::Boards(cards) => {
                    (None, Typeface::Plain, Worded::all(cards, false, ruler))
                }
                Part::Row { title, cards } => {
                    (title.as_ref(), Typeface::Strong, Worded::all(cards, true, ruler))
                }
                Part::Heading(text) | Part::Result(text) => {
                    (Some(text), Typeface::Display, Vec::new())
                }
                Part::Item(card) => {
                    (None, Typeface::Plain, Worded::all(std::slice::from_ref(card), true, ruler))
                }
                Part::Text(text) => (Some(text), Typeface::Plain, Vec::new()),
                Part::Stepper(stepper) => (Some(&stepper.title), Typeface::Strong, Vec::new()),
                Part::Switch(switch) => (Some(&switch.control.label), Typeface::Strong, Vec::new()),
                Part::Verdict(verdict) => (Some(&verdict.text), Typeface::Strong, Vec::new()),
                Part::Tableau(_) | Part::Trail(_) | Part::GameGraph(_) | Part::RatingGraph(_) => {
                    (None, Typeface::Plain, Vec::new())
                }
            };
            let inset = if index == 0 && sheet.close.is_some() { TOUCH } else { 0.0 };
            let explained = if let Part::ExplainedGrid(cards) = part { &cards[..] } else { &[] };
            let detail = |card: &'a Card| {
                Some((ruler.measure(card.detail.as_ref()?, Typeface::Plain), card.chosen?))
            };
            let details = explained.iter().filter_map(detail).collect();
            Block { part, text: text.map(|text| ruler.measure(text, face)), cards, details, inset }
        };
        let blocks = sheet.parts.iter().chain(&sheet.footer).enumerate().map(block).collect();
        Self { sheet, blocks, ruler }
    }

    pub fn all(&self) -> Range {
        0..self.blocks.len()
    }

    pub fn height(&self, range: Range, width: f64, fit: Fit) -> f64 {
        let heights = self.blocks[range].iter().map(|block| block.height(width, fit) + fit.gap());
        (heights.sum::<f64>() - fit.gap()).max(0.0)
    }

    /// From the top of `rect`.
    pub fn place_column(&self, canvas: &mut Canvas, range: Range, mut rect: Rect, fit: Fit) {
        let corner = Rect::new(rect.x1 - TOUCH, rect.y0, rect.x1, rect.y0 + TOUCH);
        for index in range.clone() {
            let block = &self.blocks[index];
            block.place(
                canvas,
                index,
                rect.cut_top(block.height(rect.width(), fit) + 0.001),
                fit,
                self.ruler,
            );
            rect.cut_top(fit.gap() - 0.001);
        }
        if let Some(close) = self.sheet.close.as_ref().filter(|_| range.contains(&0)) {
            place_icon(canvas, close, corner, self.ruler);
        }
    }

    /// All of it: in the middle of `rect` if it fits, and else scrolling over its footer.
    pub fn place(&self, canvas: &mut Canvas, mut rect: Rect, fit: Fit) {
        let (width, count) = (rect.width(), self.blocks.len());
        let spare = rect.height() - self.height(self.all(), width, fit);
        if spare >= -0.01 {
            return self.place_column(
                canvas,
                self.all(),
                rect.padded(0.0, spare.max(0.0) / 2.0),
                fit,
            );
        }
        // Too tall a footer would leave nothing to scroll in.
        let is_low = |&first: &usize| self.height(first..count, width, fit) <= 0.55 * rect.height();
        let first = (self.sheet.parts.len()..count).find(is_low).unwrap_or(count);
        let footer = rect.cut_bottom(self.height(first..count, width, fit));
        rect.cut_bottom(if first < count { fit.gap() } else { 0.0 });
        // A view that ended between two parts would give no sign that there are more.
        let mut ends = (1..first).map(|shown| self.height(0..shown, width, fit));
        let is_at_edge = |end: &f64| (-PEEK..fit.gap() + PEEK).contains(&(rect.height() - end));
        if let Some(end) = ends.find(is_at_edge) {
            rect.y1 = rect.y0 + end - PEEK;
        }
        let (mut inner, content) =
            (canvas.inner(), Size::new(width, self.height(0..first, width, fit)));
        self.place_column(&mut inner, 0..first, content.to_rect(), fit);
        canvas.scroll(inner, content, rect, Point::ZERO);
        self.place_column(canvas, first..count, footer, fit);
    }
}
