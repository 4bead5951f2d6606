//! The bottom line, which names the keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::sheet::StopKind;
use super::shell::{Layer, Shell};
use super::theme::Theme;

/// Each key with what it does. The way out is last.
pub fn keys(shell: &mut Shell) -> Vec<(&'static str, String)> {
    const CHOOSE: (&str, &str) = ("↑↓", "terminal-choose");
    const PRESS: (&str, &str) = ("Enter", "terminal-press");
    const SCROLL: (&str, &str) = ("↑↓", "terminal-scroll");
    const CANCEL: (&str, &str) = ("Esc", "terminal-cancel");
    let (layer, focused) = (shell.layer(), shell.focused().map(|(_, stop)| stop.kind));
    let is_moving = layer == Layer::Board && !shell.typing.value().is_empty();
    let keys: &[(&str, &str)] = match (layer, &focused) {
        _ if is_moving => &[("Enter", "terminal-play-move"), CANCEL],
        (Layer::Board, None) => &[
            ("a–e", "terminal-type-move"),
            ("←↑↓→ Enter", "terminal-point"),
            ("Tab", "terminal-buttons"),
        ],
        (Layer::Board | Layer::Dialog, _) => &[("←→", "terminal-choose"), PRESS, CANCEL],
        (_, Some(StopKind::Field { .. })) => &[("abc", "terminal-type-text"), CHOOSE],
        (_, Some(StopKind::Choice { .. })) => &[CHOOSE, ("←→", "terminal-change")],
        (_, Some(StopKind::Button(_))) => &[CHOOSE, PRESS],
        (_, None) => &[SCROLL],
    };
    let (driver, view) = (&shell.driver, shell.driver.view());
    let mut help: Vec<_> = keys.iter().map(|&(key, id)| (key, driver.text(id))).collect();
    if !keys.contains(&CANCEL) && (layer == Layer::Shared || !view.trail.is_empty()) {
        help.push(("Esc", view.back_label.to_lowercase()));
    }
    let is_typing = is_moving || matches!(focused, Some(StopKind::Field { .. }));
    help.push((if is_typing { "Ctrl+C" } else { "q" }, driver.text("terminal-quit")));
    help
}

/// Leaves out what does not fit, but never the way out.
pub fn draw(keys: &[(&'static str, String)], theme: Theme, area: Rect, buffer: &mut Buffer) {
    let line = |shown: usize| -> Line<'_> {
        let entries = keys[..shown].iter().chain(keys.last());
        let spans = entries.flat_map(|(key, meaning)| {
            [
                Span::styled(format!(" {key} "), theme.accent()),
                Span::styled(format!("{meaning}  "), theme.faint()),
            ]
        });
        spans.collect()
    };
    let fits = |line: &Line<'_>| line.width() <= usize::from(area.width) + 2;
    let line = (0..keys.len()).rev().map(line).find(fits).unwrap_or_default();
    line.style(theme.card()).render(area, buffer);
}
