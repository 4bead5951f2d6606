//! The rows of a list.

use baghchal_app::{ChoiceOption, Control, ListRow, ListSection};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::sheet::{Sheet, StopKind, Target, printable};

const INDENT: usize = 2;

/// `typing` is the text of the focused field, with its cursor.
pub fn sections(sheet: &mut Sheet<'_>, sections: &[ListSection], typing: &Input) {
    for section in sections {
        sheet.gap();
        if let Some(title) = &section.title {
            sheet.text(0, title, sheet.theme.accent());
        }
        for (index, each) in section.rows.iter().enumerate() {
            let is_prose =
                |row: &ListRow| matches!(row, ListRow::Text { .. } | ListRow::Picture { .. });
            if index > 0 && (is_prose(each) || is_prose(&section.rows[index - 1])) {
                sheet.gap();
            }
            row(sheet, each, typing);
        }
    }
}

fn row(sheet: &mut Sheet<'_>, row: &ListRow, typing: &Input) {
    let first = sheet.lines.len();
    match row {
        ListRow::Button { control, detail, selected, .. } => {
            button(sheet, control, detail, *selected);
        }
        ListRow::Switch { action, title, detail, on } => {
            let sign = if *on { "[x] " } else { "[ ] " };
            heading(sheet, action, sign, title, Style::new());
            footnote(sheet, sign, detail);
            sheet.stop(first, action, StopKind::Button(None), Target::Press(action.clone()));
        }
        ListRow::Choice { title, detail, options, chosen } => {
            choice(sheet, title, detail, options, *chosen as usize);
        }
        ListRow::Field { action, title, text, multiline, problem } => {
            heading(sheet, action, "", title, Style::new());
            field(sheet, text, sheet.has_focus(action).then_some(typing));
            problem.iter().for_each(|problem| sheet.text(INDENT, problem, sheet.theme.danger()));
            let kind = StopKind::Field { text: text.clone(), multiline: *multiline };
            sheet.stop(first, action, kind, Target::Focus(action.clone()));
        }
        ListRow::Fact { title, value } => fact(sheet, title, value),
        ListRow::Text { text } => sheet.text(INDENT, text, Style::new()),
        ListRow::Picture { description: Some(text), .. } => {
            sheet.text(INDENT, text, sheet.theme.faint().italic());
        }
        ListRow::Picture { description: None, .. } => {}
    }
}

/// A row's title, as a bar across the list while it has the focus.
fn heading(sheet: &mut Sheet<'_>, action: &str, sign: &str, title: &str, style: Style) {
    if !sheet.has_focus(action) {
        return sheet.hanging(&format!("  {sign}"), title, style);
    }
    let (first, focus) = (sheet.lines.len(), sheet.theme.focus());
    sheet.hanging(&format!("› {sign}"), title, focus);
    for line in &mut sheet.lines[first..] {
        line.push_span(Span::styled(" ".repeat(sheet.width.saturating_sub(line.width())), focus));
    }
}

fn footnote(sheet: &mut Sheet<'_>, sign: &str, detail: &Option<String>) {
    let indent = INDENT + sign.chars().count().max(2);
    detail.iter().for_each(|detail| sheet.text(indent, detail, sheet.theme.faint()));
}

fn button(
    sheet: &mut Sheet<'_>,
    control: &Control,
    detail: &Option<String>,
    selected: Option<bool>,
) {
    let first = sheet.lines.len();
    let sign = selected.map_or("", |selected| if selected { "(•) " } else { "( ) " });
    heading(sheet, &control.action, sign, &control.label, sheet.theme.label(control));
    footnote(sheet, sign, detail);
    if control.enabled {
        let target = Target::Press(control.action.clone());
        sheet.stop(first, &control.action, StopKind::Button(None), target);
    }
}

fn choice(
    sheet: &mut Sheet<'_>,
    title: &str,
    detail: &Option<String>,
    options: &[ChoiceOption],
    chosen: usize,
) {
    let (first, theme) = (sheet.lines.len(), sheet.theme);
    let Some(ChoiceOption { action, .. }) = options.first() else { return };
    heading(sheet, action, "", title, Style::new());
    let chips = options.iter().enumerate().map(|(index, ChoiceOption { action, label, .. })| {
        let chip = match index == chosen {
            true => Line::styled(format!("[{label}]"), theme.chip().patch(theme.accent())),
            false => Line::styled(format!(" {label} "), theme.faint()),
        };
        (chip, Target::Press(action.clone()))
    });
    sheet.flow(INDENT + 1, chips);
    footnote(sheet, "", detail);
    let options = options.iter().map(|option| option.action.clone()).collect();
    sheet.stop(first, action, StopKind::Choice { options, chosen }, Target::Focus(action.clone()));
}

/// A field's text on one line, which slides to keep the cursor in sight.
fn field(sheet: &mut Sheet<'_>, text: &str, typing: Option<&Input>) {
    let room = sheet.width.saturating_sub(INDENT + 2).max(1);
    let typing = typing.filter(|typing| typing.value() == text);
    let (before, after) = text.split_at(typing.map_or(0, |typing| {
        text.char_indices().nth(typing.cursor()).map_or(text.len(), |(index, _)| index)
    }));
    let mut before: Vec<&str> = before.graphemes(true).rev().take(room).collect();
    let shown = |reversed: &[&str]| printable(&reversed.iter().rev().copied().collect::<String>());
    while Span::raw(shown(&before)).width() >= room {
        before.pop();
    }
    let before = Span::raw(shown(&before));
    if typing.is_some() {
        sheet.cursor = Some((INDENT + 1 + before.width(), sheet.lines.len()));
    }
    let after: String = after.graphemes(true).take(room).collect();
    let margin = Span::styled(" ".repeat(INDENT), sheet.theme.page());
    let spans = vec![margin, Span::raw("▏"), before, Span::raw(after)];
    sheet.spread(spans, Span::raw(" "), sheet.theme.chip());
}

fn fact(sheet: &mut Sheet<'_>, title: &str, value: &str) {
    let (left, right) = (Span::raw(format!("  {title}  ")), Span::raw(printable(value)));
    if left.width() + right.width() <= sheet.width {
        sheet.spread(vec![left], right.style(sheet.theme.faint()), Style::new());
    } else {
        sheet.text(INDENT, title, Style::new());
        sheet.text(INDENT + 2, value, sheet.theme.faint());
    }
}
