//! Collects what is placed. Parts are laid out the right way up at a phone's scale, and the canvas
//! turns them for the far player and enlarges them for a tablet.

use kurbo::{Point, Rect, Size, TranslateScale, Vec2};

use super::text::Measured;
use crate::api::{
    Frame, Palette, PlacedIcon, PlacedText, ScreenLayout, Scroller, TextWidth, Tile, TileRole,
};
use crate::layout::pen::Pen;
use crate::runtime::is_icon;

pub(super) struct Canvas {
    pub palette: Palette,
    pub pen: Pen,
    pub tiles: Vec<Tile>,
    pub scroller: Option<Scroller>,
    zoom: f64,
    /// Its scale is negative while the canvas is turned.
    to_window: TranslateScale,
}

/// Where a text's lines lie in their room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
}

impl Canvas {
    pub fn new(palette: Palette, zoom: f64) -> Self {
        let to_window = TranslateScale::scale(zoom);
        Self {
            palette,
            pen: Pen::new(to_window),
            tiles: Vec::new(),
            scroller: None,
            zoom,
            to_window,
        }
    }

    /// A canvas for the content of a scroller.
    pub fn inner(&self) -> Self {
        Self::new(self.palette, self.zoom)
    }

    /// Turns whatever follows half way round `pivot`, or with none stops turning it.
    pub fn turn_about(&mut self, pivot: Option<Point>) {
        let turn = pivot.map_or(TranslateScale::default(), |pivot| {
            TranslateScale::new(pivot.to_vec2() * 2.0, -1.0)
        });
        self.to_window = TranslateScale::scale(self.zoom) * turn;
        let drawings = std::mem::take(&mut self.pen.drawings);
        self.pen = Pen::new(self.to_window);
        self.pen.drawings = drawings;
    }

    pub fn is_turned(&self) -> bool {
        self.to_window.scale < 0.0
    }

    pub fn in_window(&self, rect: Rect) -> Rect {
        (self.to_window * rect).abs()
    }

    pub fn length(&self, length: f64) -> f32 {
        (length * self.zoom) as f32
    }

    pub fn picture(&mut self, name: &str, centre: Point, size: f64) {
        let degrees = if self.is_turned() { 180.0 } else { 0.0 };
        self.pen.sprite(name, centre, size, degrees, 1.0);
    }

    /// Adds an empty tile, to be filled through what this returns.
    pub fn tile(&mut self, id: &str, role: TileRole, rect: Rect, label: String) -> TileBuilder<'_> {
        let upside_down = self.is_turned();
        let index = self.tiles.len();
        self.tiles.push(Tile {
            id: if upside_down { format!("far {id}") } else { id.to_owned() },
            frame: frame(self.in_window(rect)),
            upside_down,
            ground: 0,
            radius: 0.0,
            icon: None,
            texts: Vec::new(),
            label,
            detail: None,
            role,
            action: None,
            enabled: true,
            selected: false,
        });
        let to_tile = TranslateScale::new(rect.origin().to_vec2() * -self.zoom, self.zoom);
        TileBuilder { tile: &mut self.tiles[index], to_tile }
    }

    /// Draws `picture`, unless it is an icon, which the tile that is made next must hold.
    pub fn symbol<'p>(&mut self, picture: &'p str, centre: Point, size: f64) -> Option<&'p str> {
        if !is_icon(picture) {
            self.picture(picture, centre, size);
        }
        is_icon(picture).then_some(picture)
    }

    /// Has `content`, which was placed on `inner`, scroll in `room`, and start with `seen` in the middle.
    pub fn scroll(&mut self, inner: Self, content: Size, room: Rect, seen: Point) {
        let offset =
            |centre: f64, room: f64, all: f64| (centre - room / 2.0).min(all - room).max(0.0);
        self.scroller = Some(Scroller {
            frame: frame(self.in_window(room)),
            width: self.length(content.width),
            height: self.length(content.height),
            backdrop: inner.pen.drawings,
            tiles: inner.tiles,
            scroll_x: self.length(offset(seen.x, room.width(), content.width)),
            scroll_y: self.length(offset(seen.y, room.height(), content.height)),
        });
    }

    pub fn finish(self, scene: Rect, unmeasured: Vec<TextWidth>) -> ScreenLayout {
        let Self { pen, tiles, scroller, .. } = self;
        ScreenLayout { backdrop: pen.drawings, scene: frame(scene), tiles, scroller, unmeasured }
    }
}

/// Fills a tile. Its rectangles are given as the tile's own was.
pub(super) struct TileBuilder<'a> {
    pub tile: &'a mut Tile,
    to_tile: TranslateScale,
}

impl TileBuilder<'_> {
    pub fn ground(&mut self, color: i32, radius: f64) -> &mut Self {
        (self.tile.ground, self.tile.radius) = (color, (radius * self.to_tile.scale) as f32);
        self
    }

    pub fn press(&mut self, action: &str, enabled: bool) -> &mut Self {
        (self.tile.action, self.tile.enabled) = (Some(action.to_owned()), enabled);
        self
    }

    pub fn icon(&mut self, picture: &str, centre: Point, size: f64, color: i32) -> &mut Self {
        let frame = frame(self.to_tile * Rect::from_center_size(centre, (size, size)));
        self.tile.icon = Some(PlacedIcon { picture: picture.to_owned(), frame, color });
        self
    }

    /// Adds `text` at the `wanted` size, or as much smaller as it must be to fit.
    pub fn text(
        &mut self,
        text: Measured,
        wanted: f64,
        room: Rect,
        align: Align,
        color: i32,
    ) -> &mut Self {
        let size = text.size_to_fit(wanted, room.size());
        self.tile.texts.push(PlacedText {
            text: text.text.to_owned(),
            frame: frame(self.to_tile * room),
            face: text.face,
            size: (size * self.to_tile.scale) as f32,
            line_height: text.line_height as f32,
            lines: ((room.height() + 0.02) / (size * text.line_height)).max(1.0) as i32,
            centred: align == Align::Centre,
            color,
        });
        self
    }
}

fn frame(rect: Rect) -> Frame {
    let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(|it| it as f32);
    Frame { x, y, width, height }
}

/// Takes slices off a rectangle, which keeps what is left. A slice is never more than all of it.
pub(super) trait Cut {
    fn cut_top(&mut self, height: f64) -> Rect;
    fn cut_bottom(&mut self, height: f64) -> Rect;
    fn cut_left(&mut self, width: f64) -> Rect;
    fn cut_right(&mut self, width: f64) -> Rect;
    /// It, less a margin across and another down.
    fn padded(&self, across: f64, down: f64) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f64) -> Rect {
        let slice = Rect { y1: self.y1.min(self.y0 + height.max(0.0)), ..*self };
        self.y0 = slice.y1;
        slice
    }

    fn cut_bottom(&mut self, height: f64) -> Rect {
        let slice = Rect { y0: self.y0.max(self.y1 - height.max(0.0)), ..*self };
        self.y1 = slice.y0;
        slice
    }

    fn cut_left(&mut self, width: f64) -> Rect {
        let slice = Rect { x1: self.x1.min(self.x0 + width.max(0.0)), ..*self };
        self.x0 = slice.x1;
        slice
    }

    fn cut_right(&mut self, width: f64) -> Rect {
        let slice = Rect { x0: self.x0.max(self.x1 - width.max(0.0)), ..*self };
        self.x1 = slice.x0;
        slice
    }

    fn padded(&self, across: f64, down: f64) -> Rect {
        let margin = Vec2::new(across.min(self.width() / 2.0), down.min(self.height() / 2.0));
        Rect::from_points(self.origin() + margin, Point::new(self.x1, self.y1) - margin)
    }
}

/// From `most` down to `least` in steps; `most` itself even if it is the lesser.
pub(super) fn descending(most: f64, least: f64, step: f64) -> impl Iterator<Item = f64> {
    let step = step.max((most - least) / 40.0);
    std::iter::successors(Some(most), move |&last| (last > least).then(|| (last - step).max(least)))
}
