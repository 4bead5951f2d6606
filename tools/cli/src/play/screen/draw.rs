//! Puts a frame together: the title, the screen, any dialog and the help line.

use std::iter;

use baghchal_app::{AppView, BoardScene, Control, Emphasis, ListRow, ListSection, ScreenBody};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::board::{self, Scale};
use super::sheet::{Layout, Sheet, StopKind, Target, clip};
use super::shell::{Layer, Place, Shell};
use super::theme::Theme;
use super::{help, list, side};
use crate::play::board_text::BoardText;

const WIDEST_LIST: u16 = 72;
const WIDEST_DIALOG: u16 = 56;
/// The least and the most columns for what stands beside the board, and the least rows under it.
const SIDE_COLUMNS: (u16, u16) = (28, 48);
const SIDE_ROWS: u16 = 11;

struct Painter<'a> {
    theme: Theme,
    buffer: &'a mut Buffer,
    layout: Layout,
}

pub fn everything(shell: &mut Shell, frame: &mut Frame<'_>) {
    shell.forget_closed();
    paint(shell, frame.buffer_mut());
    // Where the focus can go is known only once the frame is laid out.
    if settle_focus(shell) {
        frame.buffer_mut().reset();
        paint(shell, frame.buffer_mut());
    }
    if let Some(position) = shell.layout.cursor {
        frame.set_cursor_position(position);
    }
}

/// Whether the focus had to move, or the focused field's text had to be taken up.
fn settle_focus(shell: &mut Shell) -> bool {
    let lost = shell.focused().is_none();
    if lost {
        let view = shell.driver.view();
        let offered =
            |action: &&String| shell.layout.stops.iter().any(|stop| stop.action == **action);
        let first = shell.layout.stops.first().map(|stop| &stop.action);
        let likely = likely_next(view).filter(offered).or(first);
        shell.place().focus = likely.filter(|_| shell.layer() != Layer::Board).cloned();
    }
    match shell.focused().map(|(_, stop)| stop.kind) {
        Some(StopKind::Field { text, .. }) if text != shell.typing.value() => {
            shell.typing = text.into();
            true
        }
        kind => lost && kind.is_some(),
    }
}

/// The action that Enter should take at first. In a dialog it is never a destructive one.
fn likely_next(view: &AppView) -> Option<&String> {
    let is_primary = |control: &&Control| control.emphasis == Emphasis::Primary;
    let control = match (&view.dialog, &view.screen.body) {
        (Some(dialog), _) => dialog.buttons.iter().find(is_primary).or(dialog.buttons.last()),
        (None, ScreenBody::Rows { sections, footer }) => {
            let rows = sections.iter().flat_map(|section| &section.rows);
            let has_field =
                rows.clone().any(|row| matches!(row, ListRow::Field { multiline: true, .. }));
            footer.iter().find(is_primary).filter(|_| !has_field)
        }
        _ => None,
    };
    control.map(|control| &control.action)
}

fn paint(shell: &mut Shell, buffer: &mut Buffer) {
    let (area, layer) = (buffer.area, shell.layer());
    let (mut place, mut top) = (shell.screen_place().clone(), shell.place().clone());
    let view = shell.driver.view();
    let theme = Theme { palette: view.palette, true_colour: shell.true_colour };
    buffer.set_style(area, theme.page());
    let mut painter = Painter { theme, buffer, layout: Layout::default() };
    let (body, help_row) = split_bottom(area, 1);
    let quit_warning = shell.quit_held.then(|| shell.driver.text("terminal-quit-unsaved"));
    let warning = view.warning.as_ref().map(|warning| quit_warning.as_ref().unwrap_or(warning));
    let body = painter.header(view, warning, body, place.focus.as_deref());
    let toolbar = std::mem::take(&mut painter.layout.stops);
    match &view.screen.body {
        ScreenBody::Rows { sections, footer } => {
            painter.list(sections, footer, &shell.typing, body, &mut place);
        }
        ScreenBody::Drawn { .. } => unreachable!("a shell that is text only gets rows"),
        ScreenBody::Board { board } => {
            painter.board(&BoardText::of(board), shell, body, &mut place)
        }
    }
    painter.layout.stops.extend(toolbar);
    if let Some((title, text)) = &shell.shared {
        painter.shared(title, text, &shell.driver.text("terminal-shared"), body, &mut top);
    } else if let Some(dialog) = &view.dialog {
        painter.dialog(&dialog.title, dialog.text.as_deref(), &dialog.buttons, area, &mut top);
    }
    shell.layout = painter.layout;
    *shell.screen_place() = place;
    if matches!(layer, Layer::Dialog | Layer::Shared) {
        *shell.place() = top;
    }
    help::draw(&help::keys(shell), theme, help_row, buffer);
}

impl Painter<'_> {
    fn sheet<'f>(&self, width: u16, focus: Option<&'f str>) -> Sheet<'f> {
        Sheet::new(self.theme, width, focus)
    }

    /// Draws the title bar and any warning, and returns the room under them.
    fn header(
        &mut self,
        view: &AppView,
        text: Option<&String>,
        area: Rect,
        focus: Option<&str>,
    ) -> Rect {
        let (theme, palette) = (self.theme, self.theme.palette);
        let (bar, rest) = split_top(area, 1);
        self.buffer.set_style(bar, theme.card());
        let mut tools = self.sheet(bar.width, focus);
        tools.buttons(&view.screen.toolbar, &mut ['9', '0'].into_iter());
        let used = tools.lines.first().map_or(0, |line| line.width() as u16).min(bar.width);
        let title =
            format!("{}{}", if view.trail.is_empty() { " " } else { " ‹ " }, view.screen.title);
        let title = Span::styled(clip(&title, (bar.width - used).into()), theme.accent());
        let title_area = Rect { width: title.width() as u16, ..bar };
        title.render(bar, self.buffer);
        self.layout.targets.push((title_area, Target::Back));
        self.fixed(tools, Rect { x: bar.right() - used, width: used, ..bar });

        let mut warning = self.sheet(rest.width, None);
        text.iter().for_each(|text| warning.hanging(" ! ", text, Style::new()));
        let (banner, rest) = split_top(rest, warning.height());
        self.buffer.set_style(banner, theme.on(palette.on_danger, palette.danger));
        self.fixed(warning, banner);
        rest
    }

    fn list(
        &mut self,
        sections: &[ListSection],
        footer: &[Control],
        typing: &tui_input::Input,
        area: Rect,
        place: &mut Place,
    ) {
        let area = area.inner(Margin::new(2, 1));
        let area = centred(area, Size::new(WIDEST_LIST, area.height));
        let focus = place.focus.clone();
        let mut rows = self.sheet(area.width, focus.as_deref());
        list::sections(&mut rows, sections, typing);
        let mut buttons = self.sheet(area.width, focus.as_deref());
        buttons.buttons(footer, &mut iter::empty());
        let height = rows.height().saturating_add(1).saturating_add(buttons.height());
        self.above(rows, buttons, split_top(area, height).0, place);
    }

    fn board(&mut self, board: &BoardText<'_>, shell: &Shell, area: Rect, place: &mut Place) {
        let Some((scale, slab, beside)) = arrange(board.scene, area) else {
            let mut notice = self.sheet(area.width, None);
            notice.text(1, &shell.driver.text("terminal-too-small"), self.theme.danger());
            return self.fixed(notice, area);
        };
        board::draw(board.scene, scale, slab, self.theme, self.buffer, &mut self.layout);
        let focus = place.focus.clone();
        let mut words = self.sheet(beside.width, None);
        side::words(&mut words, board);
        let mut buttons = self.sheet(beside.width, focus.as_deref());
        side::typed_move(&mut buttons, &shell.driver.text("terminal-move"), &shell.typing);
        side::history(&mut buttons, board);
        let mut digits = '1'..='8';
        for group in [&board.prompts, &board.controls] {
            buttons.gap();
            buttons.buttons(group, &mut digits);
        }
        self.above(words, buttons, beside, place);
    }

    fn dialog(
        &mut self,
        title: &str,
        text: Option<&str>,
        answers: &[Control],
        area: Rect,
        place: &mut Place,
    ) {
        let width = WIDEST_DIALOG.min(area.width).saturating_sub(6);
        let focus = place.focus.clone();
        let mut words = self.sheet(width, None);
        words.text(0, title, Style::new().bold());
        if let Some(text) = text {
            words.gap();
            words.text(0, text, Style::new());
        }
        let mut buttons = self.sheet(width, focus.as_deref());
        buttons.buttons(answers, &mut ('1'..='9'));
        let height = words.height().saturating_add(buttons.height() + 5);
        let card = centred(split_bottom(area, 1).0, Size::new(width + 6, height));
        self.layout = Layout::default();
        Clear.render(card, self.buffer);
        let frame = Block::bordered().border_type(BorderType::Rounded);
        frame.border_style(self.theme.accent()).style(self.theme.card()).render(card, self.buffer);
        self.above(words, buttons, card.inner(Margin::new(3, 2)), place);
    }

    /// Shared text has no frame, which a selection would take along.
    fn shared(&mut self, title: &str, text: &str, advice: &str, area: Rect, place: &mut Place) {
        self.layout = Layout::default();
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, self.theme.page());
        let mut words = self.sheet(area.width.saturating_sub(1), None);
        words.text(0, title, self.theme.accent());
        words.text(0, advice, self.theme.faint());
        words.gap();
        words.text(0, text, Style::new());
        let area = Rect { width: words.width as u16, ..area.inner(Margin::new(0, 1)) };
        self.scrolling(words, area, place);
    }

    /// `words` scroll, and `buttons` stay in sight at the bottom.
    fn above(&mut self, words: Sheet<'_>, buttons: Sheet<'_>, area: Rect, place: &mut Place) {
        let (top, bottom) = split_bottom(area, buttons.height());
        self.scrolling(words, split_bottom(top, bottom.height.min(1)).0, place);
        self.fixed(buttons, bottom);
    }

    fn fixed(&mut self, sheet: Sheet<'_>, area: Rect) {
        sheet.paint(area, 0, self.buffer, &mut self.layout);
    }

    fn scrolling(&mut self, sheet: Sheet<'_>, area: Rect, place: &mut Place) {
        let (room, length) = (usize::from(area.height), sheet.lines.len());
        let focused = sheet.stops.iter().find(|stop| Some(&stop.action) == place.focus.as_ref());
        if let Some(lines) =
            focused.and_then(|stop| stop.lines.as_ref()).filter(|_| place.follow_focus)
        {
            let least = (lines.end + 1).saturating_sub(room);
            place.scroll = place.scroll.max(least).min(lines.start.saturating_sub(1));
        }
        place.follow_focus = false;
        place.scroll = place.scroll.min(length.saturating_sub(room));
        (self.layout.window, self.layout.length) = (place.scroll..place.scroll + room, length);
        if length > room {
            let thumb = (room * room).div_ceil(length);
            let start = (place.scroll * (room - thumb)).div_ceil(length - room);
            for (index, row) in area.rows().enumerate() {
                let sign = if (start..start + thumb).contains(&index) { "▐" } else { "▕" };
                let line = Line::styled(sign, self.theme.ink(self.theme.palette.outline));
                line.render(Rect::new(row.right(), row.y, 1, 1), self.buffer);
            }
        }
        sheet.paint(area, place.scroll, self.buffer, &mut self.layout);
    }
}

/// The board's scale and corner, and the room for the rest: beside it, or else under it.
fn arrange(scene: &BoardScene, area: Rect) -> Option<(Scale, Position, Rect)> {
    const GAP: u16 = 2;
    let area = area.inner(Margin::new(1, u16::from(area.height > 21)));
    let room = Size::new(area.width.saturating_sub(SIDE_COLUMNS.0 + GAP), area.height);
    if let Some(scale) = Scale::within(scene, room) {
        let slab = scale.size(scene);
        let whole =
            centred(area, Size::new(slab.width + GAP + SIDE_COLUMNS.1, slab.height.max(20)));
        let beside =
            Rect { x: whole.x + slab.width + GAP, width: whole.width - slab.width - GAP, ..whole };
        return Some((scale, whole.as_position(), beside));
    }
    let room = Size::new(area.width, area.height.saturating_sub(SIDE_ROWS));
    let scale = Scale::within(scene, room)?;
    let slab = scale.size(scene);
    let (top, under) = split_top(area, slab.height);
    Some((scale, centred(top, slab).as_position(), split_top(under, 1).1))
}

fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (Rect { height: rows, ..area }, Rect { y: area.y + rows, height: area.height - rows, ..area })
}

fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
