//! Lines of styled text that remember what can be focused and clicked, and where.

use std::ops::Range;

use baghchal_app::Control;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::play::printable::is_command;

/// What a click does.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Press(String),
    /// A point of the board, where a drag can start or end.
    Spot(String),
    Focus(String),
    Back,
}

/// A place for the keyboard's focus.
#[derive(Clone)]
pub struct Stop {
    pub action: String,
    pub kind: StopKind,
    /// The lines to keep in sight; none for a button that never scrolls.
    pub lines: Option<Range<usize>>,
}

#[derive(Clone)]
pub enum StopKind {
    /// With the digit that presses it, if it has one.
    Button(Option<char>),
    Choice {
        options: Vec<String>,
        chosen: usize,
    },
    Field {
        text: String,
        multiline: bool,
    },
}

/// What the last frame showed.
#[derive(Default)]
pub struct Layout {
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
    pub stops: Vec<Stop>,
    pub cursor: Option<Position>,
    /// The lines in sight of the part that scrolls, and how many it has.
    pub window: Range<usize>,
    pub length: usize,
}

pub struct Sheet<'a> {
    pub theme: Theme,
    pub width: usize,
    pub lines: Vec<Line<'static>>,
    pub stops: Vec<Stop>,
    /// The column and line of a text cursor.
    pub cursor: Option<(usize, usize)>,
    focus: Option<&'a str>,
    targets: Vec<(usize, Range<usize>, Target)>,
}

impl<'a> Sheet<'a> {
    pub fn new(theme: Theme, width: u16, focus: Option<&'a str>) -> Self {
        let (lines, stops, targets) = Default::default();
        Self { theme, width: width.into(), lines, stops, cursor: None, focus, targets }
    }

    pub fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    pub fn has_focus(&self, action: &str) -> bool {
        self.focus == Some(action)
    }

    /// One blank line, but never the first or a second.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.spans.is_empty()) {
            self.lines.push(Line::default());
        }
    }

    pub fn text(&mut self, indent: usize, text: &str, style: Style) {
        self.hanging(&" ".repeat(indent), text, style);
    }

    /// Wrapped text with `lead` before its first line, and as much space before the others.
    pub fn hanging(&mut self, lead: &str, text: &str, style: Style) {
        let indent = " ".repeat(Span::raw(lead).width());
        let room = self.width.saturating_sub(indent.len()).max(1);
        for (index, line) in textwrap::wrap(text, room).into_iter().enumerate() {
            let lead = if index == 0 { lead } else { &indent };
            self.lines.push(Span::styled(printable(&format!("{lead}{line}")), style).into());
        }
    }

    /// One line with a part at each end. The left gives way.
    pub fn spread(&mut self, left: Vec<Span<'static>>, right: Span<'static>, style: Style) {
        let mut room = self.width.saturating_sub(right.width());
        let mut line = Line::default().style(style);
        for span in left {
            let span = Span::styled(clip(&span.content, room), span.style);
            room = room.saturating_sub(span.width());
            line.push_span(span);
        }
        line.extend([Span::raw(" ".repeat(room)), right]);
        self.lines.push(line);
    }

    /// Short items side by side, on as many lines as they need.
    pub fn flow(
        &mut self,
        indent: usize,
        items: impl IntoIterator<Item = (Line<'static>, Target)>,
    ) {
        let mut column = None;
        for (item, target) in items {
            let (width, style) = (item.width(), item.style);
            let start = column.filter(|start| start + width <= self.width).unwrap_or_else(|| {
                self.lines.push(Line::raw(" ".repeat(indent)));
                indent
            });
            let index = self.lines.len() - 1;
            let spans =
                item.into_iter().map(|span| Span { style: style.patch(span.style), ..span });
            self.lines[index].extend(spans.chain([Span::raw(" ")]));
            self.targets.push((index, start..start + width, target));
            column = Some(start + width + 1);
        }
    }

    /// Buttons that stay in sight, each with its key. `digits` are the keys of those that have none.
    pub fn buttons<'c>(
        &mut self,
        controls: impl IntoIterator<Item = &'c Control>,
        digits: &mut impl Iterator<Item = char>,
    ) {
        let mut items = Vec::new();
        for control in controls {
            let digit = if control.shortcut.is_none() { digits.next() } else { None };
            let key = control.shortcut.clone().or(digit.map(String::from));
            let (ground, key_style, label_style) = match control.enabled {
                true if self.has_focus(&control.action) => {
                    (self.theme.focus(), Style::new(), Style::new())
                }
                true => (self.theme.chip(), self.theme.accent(), self.theme.label(control)),
                false => (self.theme.card(), self.theme.label(control), self.theme.label(control)),
            };
            let key = Span::styled(key.map(|key| format!(" {key}")).unwrap_or_default(), key_style);
            let label = Span::styled(printable(&format!(" {} ", control.label)), label_style);
            let action = control.action.clone();
            items.push((Line::from(vec![key, label]).style(ground), Target::Press(action.clone())));
            if control.enabled {
                self.stops.push(Stop { action, kind: StopKind::Button(digit), lines: None });
            }
        }
        self.flow(0, items);
    }

    /// Makes the lines from `first` on a stop for the focus, and a target for clicks.
    pub fn stop(&mut self, first: usize, action: &str, kind: StopKind, target: Target) {
        let lines = first..self.lines.len();
        let under = self.targets.partition_point(|(line, ..)| *line < first);
        let whole = lines.clone().map(|line| (line, 0..self.width, target.clone()));
        self.targets.splice(under..under, whole);
        self.stops.push(Stop { action: action.to_owned(), kind, lines: Some(lines) });
    }

    /// Paints the lines from `scroll` on, and adds what they hold to `layout`.
    pub fn paint(self, area: Rect, scroll: usize, buffer: &mut Buffer, layout: &mut Layout) {
        let area = area.intersection(buffer.area);
        let place = |column: usize, line: usize| {
            let row = line.checked_sub(scroll).filter(|&row| row < area.height.into())?;
            Some(Position::new(area.x + column.min(area.width.into()) as u16, area.y + row as u16))
        };
        for (row, line) in area.rows().zip(self.lines.iter().skip(scroll)) {
            buffer.set_line(row.x, row.y, line, row.width);
        }
        layout.targets.extend(self.targets.into_iter().filter_map(|(line, columns, target)| {
            let (start, end) = (place(columns.start, line)?, place(columns.end, line)?);
            Some((Rect::new(start.x, start.y, end.x - start.x, 1), target))
        }));
        layout.stops.extend(self.stops);
        layout.cursor =
            self.cursor.and_then(|(column, line)| place(column, line)).or(layout.cursor);
    }
}

/// A player's text must not reach the terminal as a command. Isolates cannot span cells, so a
/// left-to-right mark ends a name that runs the other way.
pub fn printable(text: &str) -> String {
    text.replace(is_command, " ").replace('\u{2068}', "").replace('\u{2069}', "\u{200e}")
}

/// `text` within `width` columns, with an ellipsis if it had to be cut.
pub fn clip(text: &str, width: usize) -> String {
    let text = printable(text);
    let span = Span::raw(&text);
    if span.width() <= width {
        return text;
    }
    let mut used = 0;
    let kept = span.styled_graphemes(Style::new()).map(|each| each.symbol).take_while(|symbol| {
        used += Span::raw(*symbol).width();
        used < width
    });
    kept.chain((width > 0).then_some("…")).collect()
}
