//! The board: brass lines on dark wood, in either theme.

use baghchal_app::{BoardScene, Palette, Spot, SpotMark};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use super::sheet::{Layout, Target};
use super::theme::Theme;
use crate::play::diagram::Diagram;

const WOOD: i32 = 0x3B_2A_1E;
const BRASS: i32 = 0xB0_8D_50;
const GLOW: i32 = 0x7A_5C_34;
const CHOSEN: i32 = 0xFF_E8_7A;
const OPEN: i32 = 0x9B_E0_7C;
const HINT: i32 = 0xD9_A8_FF;
const SHUT_IN: i32 = 0xA8_9C_90;
const ON_WOOD: Palette = Palette::of(true);

/// The rows between the nearest points.
#[derive(Clone, Copy)]
pub struct Scale(u16);

impl Scale {
    /// The largest that fits in `room`.
    pub fn within(scene: &BoardScene, room: Size) -> Option<Self> {
        (2..=8).rev().map(Self).find(|scale| {
            let size = scale.size(scene);
            size.width <= room.width && size.height <= room.height
        })
    }

    pub fn size(self, scene: &BoardScene) -> Size {
        let (diagram, (across, down)) = (self.diagram(scene), self.margins());
        Size::new(diagram.width + 1 + 2 * across, diagram.height + 2 + 2 * down)
    }

    fn diagram(self, scene: &BoardScene) -> Diagram<'_> {
        Diagram::new(scene, self.0)
    }

    fn margins(self) -> (u16, u16) {
        match self.0 {
            ..4 => (4, 0),
            4 | 5 => (5, 1),
            _ => (7, 2),
        }
    }

    /// The rows of a piece. Its letter goes in the middle.
    fn token(self) -> &'static [&'static str] {
        match self.0 {
            ..4 => &["███"],
            4 | 5 => &[" ▄▄▄ ", "▐███▌", " ▀▀▀ "],
            _ => &["▄█████▄", "███████", "▀█████▀"],
        }
    }
}

pub fn draw(
    scene: &BoardScene,
    scale: Scale,
    corner: Position,
    theme: Theme,
    buffer: &mut Buffer,
    layout: &mut Layout,
) {
    let (diagram, (across, down)) = (scale.diagram(scene), scale.margins());
    let slab = Rect::from((corner, scale.size(scene)));
    let grid = Rect::new(slab.x + across, slab.y + down, diagram.width + 1, diagram.height + 1);
    buffer.set_style(slab, theme.on(BRASS, WOOD));
    lines(&diagram, grid, theme, buffer);
    for (row, name) in diagram.row_names() {
        buffer.set_string(slab.x + 1, grid.y + row, name, theme.ink(ON_WOOD.faint_text));
    }
    for (column, name) in diagram.column_names() {
        buffer.set_string(grid.x + column, slab.bottom() - 1, name, theme.ink(ON_WOOD.faint_text));
    }
    let (reach_x, reach_y) = (scale.0.min(across) - 1, down);
    for (spot, (column, row)) in diagram.spots() {
        let centre = Position::new(grid.x + column, grid.y + row);
        let half_width = match spot.piece {
            Some(_) => piece(spot, centre, scale, theme, buffer),
            None => point(spot, centre, theme, buffer),
        };
        if spot.cursor {
            let style = theme.on(ON_WOOD.text, WOOD).bold();
            buffer.set_string(centre.x - half_width - 1, centre.y, "[", style);
            buffer.set_string(centre.x + half_width + 1, centre.y, "]", style);
        }
        let area =
            Rect::new(centre.x - reach_x, centre.y - reach_y, 2 * reach_x + 1, 2 * reach_y + 1);
        layout.targets.push((area, Target::Spot(spot.action.clone())));
    }
}

/// Slanting lines in Braille dots, which can take any slope, and the others in box lines.
fn lines(diagram: &Diagram<'_>, grid: Rect, theme: Theme, buffer: &mut Buffer) {
    let (dots_across, dots_down) = (f64::from(2 * grid.width - 1), f64::from(4 * grid.height - 1));
    let dot = |(x, y): (u16, u16), is_right: bool| {
        (f64::from(2 * x + u16::from(is_right)), dots_down - f64::from(4 * y) - 1.5)
    };
    let slanting = || diagram.links().filter(|((x1, y1), (x2, y2))| x1 != x2 && y1 != y2);
    Canvas::default()
        .marker(Marker::Braille)
        .background_color(theme.colour(WOOD))
        .x_bounds([0.0, dots_across])
        .y_bounds([0.0, dots_down])
        .paint(|canvas| {
            for (start, end) in slanting() {
                let is_right = start.0 > end.0;
                let ((x1, y1), (x2, y2)) = (dot(start, is_right), dot(end, is_right));
                canvas.draw(&Line::new(x1, y1, x2, y2, theme.colour(BRASS)));
            }
        })
        .render(grid, buffer);
    for ((x1, y1), (x2, y2)) in diagram.links().filter(|((x1, y1), (x2, y2))| x1 == x2 || y1 == y2)
    {
        let (x, y) = (grid.x + x1.min(x2), grid.y + y1.min(y2));
        for cell in Rect::new(x, y, x1.abs_diff(x2) + 1, y1.abs_diff(y2) + 1).positions() {
            buffer[cell].set_symbol(if x1 == x2 { "│" } else { "─" });
        }
    }
}

/// Returns the columns that it takes on each side of its centre.
fn point(spot: &Spot, centre: Position, theme: Theme, buffer: &mut Buffer) -> u16 {
    let usual = if spot.gate { "(◇)" } else { " • " };
    let (sign, style) = match spot.mark {
        Some(SpotMark::Target) => (" ● ", theme.ink(OPEN).bold()),
        Some(SpotMark::Capture) => (" × ", theme.on(ON_WOOD.on_danger, ON_WOOD.danger).bold()),
        Some(SpotMark::Hint) => (" ? ", theme.on(WOOD, HINT).bold()),
        Some(SpotMark::LastMove) if !spot.gate => (" ○ ", theme.on(ON_WOOD.text, GLOW)),
        Some(SpotMark::LastMove) => (usual, theme.on(ON_WOOD.text, GLOW)),
        _ if spot.gate => (usual, theme.ink(ON_WOOD.prey).bold()),
        _ => (usual, Style::new()),
    };
    buffer.set_string(centre.x - 1, centre.y, sign, style);
    1
}

/// Returns the columns that it takes on each side of its centre.
fn piece(spot: &Spot, centre: Position, scale: Scale, theme: Theme, buffer: &mut Buffer) -> u16 {
    let own = spot.piece.map_or(BRASS, |side| Theme { palette: ON_WOOD, ..theme }.side(side));
    let (colour, before, after) = match spot.mark {
        Some(SpotMark::Selected) => (CHOSEN, '›', '‹'),
        Some(SpotMark::Hint) => (HINT, '?', '?'),
        Some(SpotMark::Threatened) => (ON_WOOD.danger, '!', '!'),
        Some(SpotMark::Trapped) => (SHUT_IN, '×', '×'),
        Some(SpotMark::LastMove) => (own, '·', '·'),
        _ => (own, ' ', ' '),
    };
    let ground = if spot.mark == Some(SpotMark::LastMove) { GLOW } else { WOOD };
    let rows = scale.token();
    let half_width = rows[0].chars().count() as u16 / 2;
    for (y, row) in (centre.y - rows.len() as u16 / 2..).zip(rows) {
        buffer.set_string(centre.x - half_width, y, row, theme.on(colour, ground));
    }
    let face = format!("{before}{}{after}", spot.letter);
    let style = theme.on(colour, ON_WOOD.background).reversed().bold();
    buffer.set_string(centre.x - 1, centre.y, face, style);
    half_width
}
