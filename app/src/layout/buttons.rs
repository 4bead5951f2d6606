//! The three kinds of button: an icon in the top bar, a labelled icon, and a worded prompt.

use kurbo::{Rect, Size};

use super::canvas::{Align, Canvas, Cut};
use super::text::{Measured, Ruler};
use crate::api::{Control, Emphasis, Palette, TileRole, Typeface};
use crate::layout::pen::faded;

/// The least width and height of anything that is pressed.
pub(super) const TOUCH: f64 = 48.0;
const GAP: f64 = 6.0;
const ICON: f64 = 24.0;
const CAPTION: f64 = 12.0;
const PROMPT: f64 = 15.0;
/// Between a prompt's words and its ends.
const PROMPT_PADDING: f64 = 8.0;
const DISABLED: u8 = 97;
/// The room for a prompt's picture.
const PROMPT_PICTURE: f64 = 34.0;

/// The colours of a worded button, and of its words.
pub(super) fn colors(control: &Control, palette: Palette) -> (i32, i32) {
    match control.emphasis {
        _ if !control.enabled => (faded(palette.text, 24), faded(palette.text, DISABLED)),
        Emphasis::Plain => (palette.soft_accent, palette.on_soft_accent),
        Emphasis::Primary => (palette.accent, palette.on_accent),
        Emphasis::Destructive => (palette.danger, palette.on_danger),
    }
}

pub(super) fn place_icon(canvas: &mut Canvas, control: &Control, rect: Rect, ruler: &Ruler) {
    let ink = faded(canvas.palette.text, if control.enabled { 255 } else { DISABLED });
    let mut tile = canvas.tile(&control.action, TileRole::Tool, rect, control.label.clone());
    tile.ground(0, TOUCH / 2.0).press(&control.action, control.enabled);
    match &control.icon {
        Some(icon) => tile.icon(icon, rect.center(), ICON, ink),
        None => {
            let label = ruler.measure(&control.label, Typeface::Strong);
            tile.text(label, CAPTION, rect, Align::Centre, ink)
        }
    };
}

pub(super) fn role(control: &Control, prompt: bool) -> TileRole {
    TileRole::Button { prompt, emphasis: control.emphasis, shortcut: control.shortcut.clone() }
}

/// Shares `width` as evenly as the least width of each part allows.
pub(super) fn share(width: f64, least: &[f64]) -> Vec<f64> {
    let total: f64 = least.iter().sum();
    if total >= width {
        let spare = (width - TOUCH * least.len() as f64) / (total - TOUCH * least.len() as f64);
        let spare = if spare.is_finite() { spare.clamp(0.0, 1.0) } else { 0.0 };
        return least.iter().map(|least| TOUCH + (least - TOUCH) * spare).collect();
    }
    let mut even = width / least.len() as f64;
    for _ in least {
        let (wide, narrow): (Vec<f64>, Vec<f64>) = least.iter().partition(|&&least| least > even);
        even = (width - wide.iter().sum::<f64>()) / narrow.len().max(1) as f64;
    }
    least.iter().map(|least| least.max(even)).collect()
}

/// The buttons that are always there, each an icon over its name.
pub(super) struct Controls<'a> {
    buttons: Vec<(&'a Control, Measured<'a>)>,
    /// They take the buttons' place, if there are any.
    answers: Prompts<'a>,
    line_height: f64,
}

impl<'a> Controls<'a> {
    pub fn new(
        controls: impl IntoIterator<Item = &'a Control>,
        answers: &'a [Control],
        ruler: &Ruler,
    ) -> Self {
        let measured = |it: &'a Control| (it, ruler.measure(&it.label, Typeface::Strong));
        let buttons = controls.into_iter().map(measured).collect();
        Self { buttons, answers: Prompts::new(answers, ruler), line_height: ruler.line_height }
    }

    fn least_width(label: &Measured, size: f64) -> f64 {
        (label.longest_word(size).max(0.6 * label.width(size)) + 4.0).max(TOUCH)
    }

    /// As few rows as leave every name legible.
    fn per_row(&self, width: f64) -> usize {
        let count = self.buttons.len().max(1);
        let fits = |per_row: &usize| {
            self.buttons.chunks(*per_row).all(|row| {
                row.iter().map(|(_, label)| Self::least_width(label, 9.5)).sum::<f64>() <= width
            })
        };
        (1..=count).map(|rows| count.div_ceil(rows)).find(fits).unwrap_or(1)
    }

    pub fn height(&self, width: f64, scale: f64) -> f64 {
        let row = ICON + 2.0 + (CAPTION * scale + 3.0).max(2.0 * 9.5) * self.line_height;
        let usual = self.buttons.len().div_ceil(self.per_row(width)) as f64 * row.max(TOUCH);
        usual.max(self.answers.height(width, Self::answers_scale(scale)))
    }

    fn answers_scale(scale: f64) -> f64 {
        0.94 * scale.sqrt()
    }

    pub fn place(&self, canvas: &mut Canvas, mut rect: Rect, scale: f64) {
        if !self.answers.is_empty() {
            return self.answers.place(canvas, rect, Self::answers_scale(scale));
        }
        let rows = self.buttons.chunks(self.per_row(rect.width()));
        let height = rect.height() / rows.len() as f64;
        for buttons in rows {
            let mut row = rect.cut_top(height);
            row = row
                .padded((row.width() - 110.0 * scale * buttons.len() as f64).max(0.0) / 2.0, 0.0);
            let (size, widths) = Self::fit(buttons, row.size(), CAPTION * scale);
            let tallest = (buttons.iter().zip(&widths))
                .map(|((_, label), width)| label.height(size, width - 4.0))
                .fold(0.0, f64::max);
            for (&(control, label), width) in buttons.iter().zip(widths) {
                let cell = row.cut_left(width);
                let content = cell.padded(2.0, (height - ICON - 2.0 - tallest).max(0.0) / 2.0);
                Self::place_one(canvas, control, label, size, cell, content);
            }
        }
    }

    /// One size of type for the whole row, and each button's width.
    fn fit(buttons: &[(&Control, Measured)], row: Size, wanted: f64) -> (f64, Vec<f64>) {
        let mut size = wanted;
        loop {
            let whole = |label: &Measured| (label.width(size) + 8.0).max(TOUCH);
            let mut least: Vec<f64> = buttons.iter().map(|(_, label)| whole(label)).collect();
            if least.iter().sum::<f64>() > row.width {
                least = buttons.iter().map(|(_, label)| Self::least_width(label, size)).collect();
            }
            let widths = share(row.width, &least);
            let room = |width: &f64| Size::new(width - 4.0, row.height - ICON - 2.0);
            if size <= 7.0
                || buttons.iter().zip(&widths).all(|(it, width)| it.1.fits(size, room(width)))
            {
                return (size, widths);
            }
            size -= 0.5;
        }
    }

    fn place_one(
        canvas: &mut Canvas,
        control: &Control,
        label: Measured,
        size: f64,
        cell: Rect,
        mut content: Rect,
    ) {
        let palette = canvas.palette;
        let icon = content.cut_top(ICON + 2.0).center();
        let ink = match control.emphasis {
            _ if !control.enabled => faded(palette.text, DISABLED),
            Emphasis::Plain => palette.text,
            Emphasis::Primary => {
                let pill = Rect::from_center_size(icon, (TOUCH, ICON + 4.0));
                canvas.pen.fill(pill.to_rounded_rect(ICON), palette.soft_accent);
                palette.accent
            }
            Emphasis::Destructive => palette.danger,
        };
        let caption = content.cut_top(label.height(size, content.width()));
        let mut tile =
            canvas.tile(&control.action, role(control, false), cell, control.label.clone());
        tile.ground(0, 14.0).press(&control.action, control.enabled);
        tile.text(label, size, caption, Align::Centre, ink);
        if let Some(picture) = &control.icon {
            tile.icon(picture, icon, ICON, ink);
        }
    }
}

/// The worded buttons of this moment.
pub(super) struct Prompts<'a> {
    buttons: Vec<(&'a Control, Measured<'a>)>,
}

/// A row of prompts: its height, and the width of each.
type Row = (f64, Vec<f64>);

impl<'a> Prompts<'a> {
    pub fn new(prompts: &'a [Control], ruler: &Ruler) -> Self {
        let measured = |it: &'a Control| (it, ruler.measure(&it.label, Typeface::Strong));
        Self { buttons: prompts.iter().map(measured).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.buttons.is_empty()
    }

    /// What a prompt needs besides its words.
    fn padding(control: &Control) -> f64 {
        2.0 * PROMPT_PADDING + control.icon.as_ref().map_or(0.0, |_| PROMPT_PICTURE)
    }

    fn size(scale: f64) -> f64 {
        PROMPT * scale.min(1.7)
    }

    /// The width of one row in which no label wraps.
    pub fn width(&self, scale: f64) -> f64 {
        let each = |(control, label): &(&Control, Measured)| {
            (label.width(Self::size(scale)) + Self::padding(control) + 2.0 * PROMPT_PADDING)
                .max(TOUCH)
        };
        self.buttons.iter().map(|button| each(button) + GAP).sum::<f64>() - GAP
    }

    /// As few rows as break no word.
    fn rows(&self, width: f64, scale: f64) -> Vec<Row> {
        let (size, count) = (Self::size(scale), self.buttons.len().max(1));
        let row = |buttons: &[(&Control, Measured)]| {
            let width = width - GAP * (buttons.len() - 1) as f64;
            let least = |wrap: f64| -> Vec<f64> {
                let words = |it: &Measured| it.longest_word(size).max(wrap * it.width(size));
                buttons
                    .iter()
                    .map(|(it, label)| (words(label) + Self::padding(it)).max(TOUCH))
                    .collect()
            };
            let fitting = [1.0, 0.65, 0.5].map(least).into_iter();
            let least = fitting.into_iter().find(|least| least.iter().sum::<f64>() <= width);
            let widths = least.map(|least| share(width, &least));
            let widths = widths.or_else(|| (buttons.len() == 1).then(|| vec![width]))?;
            let heights = (buttons.iter().zip(&widths))
                .map(|((it, label), width)| label.height(size, width - Self::padding(it)) + 8.0);
            Some((heights.fold(TOUCH, f64::max), widths))
        };
        let rows = |rows: usize| self.buttons.chunks(count.div_ceil(rows)).map(row).collect();
        (1..=count).find_map(rows).unwrap_or_default()
    }

    pub fn height(&self, width: f64, scale: f64) -> f64 {
        (self.rows(width, scale).iter().map(|(height, _)| height + GAP).sum::<f64>() - GAP).max(0.0)
    }

    pub fn breaks_a_word(&self, width: f64, scale: f64) -> bool {
        let size = Self::size(scale);
        self.buttons.iter().any(|(it, label)| label.longest_word(size) > width - Self::padding(it))
    }

    pub fn place(&self, canvas: &mut Canvas, mut rect: Rect, scale: f64) {
        let (palette, mut buttons) = (canvas.palette, self.buttons.iter());
        for (height, widths) in self.rows(rect.width(), scale) {
            let mut row = rect.cut_top(height);
            rect.cut_top(GAP);
            for (width, &(control, label)) in widths.into_iter().zip(&mut buttons) {
                let cell = row.cut_left(width);
                row.cut_left(GAP);
                let ((ground, ink), size) = (colors(control, palette), Self::size(scale));
                canvas.pen.fill(cell.to_rounded_rect(16.0), ground);
                // The picture and the words keep together in the middle.
                let spare = cell.width() - Self::padding(control) - label.width(size) - 4.0;
                let mut room = cell.padded(PROMPT_PADDING + spare.max(0.0) / 2.0, 2.0);
                let icon = control.icon.as_ref().and_then(|picture| {
                    let centre = room.cut_left(PROMPT_PICTURE).center() - (2.0, 0.0);
                    Some((canvas.symbol(picture, centre, PROMPT_PICTURE + 2.0)?, centre))
                });
                let mut tile =
                    canvas.tile(&control.action, role(control, true), cell, control.label.clone());
                tile.ground(0, 16.0).press(&control.action, control.enabled);
                tile.text(label, size, room, Align::Centre, ink);
                if let Some((icon, centre)) = icon {
                    tile.icon(icon, centre, ICON, ink);
                }
            }
        }
    }
}
