//! The way back, the title and the screen's tools.

use kurbo::Rect;

use super::buttons::{TOUCH, place_icon};
use super::canvas::{Align, Canvas, Cut};
use super::text::Ruler;
use crate::api::{Control, TileRole, Typeface};

/// An icon is smaller than its button, which overhangs the column to bring the icon into line.
const OVERHANG: f64 = 6.0;

pub(super) struct TopBar<'a> {
    pub title: &'a str,
    /// None on the home screen.
    pub back: Option<Control>,
    pub tools: &'a [Control],
}

fn button(room: Rect) -> Rect {
    Rect::from_center_size(room.center(), (TOUCH, TOUCH))
}

impl TopBar<'_> {
    /// What Back and the tools take of its width.
    pub fn buttons_width(&self) -> f64 {
        let ends = if self.tools.is_empty() { 1.0 } else { 2.0 };
        TOUCH * (1 + self.tools.len()) as f64 - OVERHANG * ends
    }

    pub fn place(&self, canvas: &mut Canvas, rect: Rect, scale: f64, ruler: &Ruler) {
        let (middle, tools) = self.place_back(canvas, rect, ruler);
        self.place_title(canvas, middle, scale, ruler);
        self.place_tools(canvas, tools, ruler);
    }

    /// Gives the room that is left in the middle, and that of the tools.
    pub fn place_back(&self, canvas: &mut Canvas, mut rect: Rect, ruler: &Ruler) -> (Rect, Rect) {
        rect.x1 += if self.tools.is_empty() { 0.0 } else { OVERHANG };
        match &self.back {
            Some(back) => {
                rect.x0 -= OVERHANG;
                place_icon(canvas, back, button(rect.cut_left(TOUCH)), ruler);
            }
            None => rect.x0 += OVERHANG,
        }
        let tools = rect.cut_right(TOUCH * self.tools.len() as f64);
        (rect, tools)
    }

    pub fn place_title(&self, canvas: &mut Canvas, room: Rect, scale: f64, ruler: &Ruler) {
        let (title, ink) = (ruler.measure(self.title, Typeface::Display), canvas.palette.text);
        let (room, largest) =
            (room.padded(2.0, 0.0), if self.back.is_some() { 21.0 } else { 26.0 });
        let size = (room.width() / title.width(1.0)).clamp(15.0, largest * scale.sqrt());
        let mut tile = canvas.tile("title", TileRole::Title, room, self.title.to_owned());
        tile.text(title, size, room, Align::Left, ink);
    }

    pub fn place_tools(&self, canvas: &mut Canvas, mut room: Rect, ruler: &Ruler) {
        for tool in self.tools {
            place_icon(canvas, tool, button(room.cut_left(TOUCH)), ruler);
        }
    }
}
