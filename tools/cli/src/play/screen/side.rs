//! What stands beside the board: the players, the words and the moves.

use baghchal_core::rules::Side;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::sheet::{Sheet, Target, printable};
use crate::play::board_text::{BoardText, ListedMove, Player};

const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn words(sheet: &mut Sheet<'_>, board: &BoardText<'_>) {
    for each in &board.players {
        panel(sheet, each, board);
        sheet.gap();
    }
    sheet.text(0, board.status, Style::new().bold());
    if let Some((note, warns)) = board.note {
        let style = if warns { sheet.theme.danger() } else { sheet.theme.faint() };
        sheet.text(0, note, style);
    }
}

fn panel(sheet: &mut Sheet<'_>, panel: &Player<'_>, board: &BoardText<'_>) {
    let theme = sheet.theme;
    let colour = theme.side(panel.side);
    let ground = if panel.active { theme.chip() } else { theme.card() };
    let edge = Span::styled(if panel.active { "▌" } else { " " }, theme.accent());
    let mut pieces = board.scene.spots.iter().filter(|spot| spot.piece == Some(panel.side));
    let token = format!(" {} ", pieces.next().map_or(" ", |spot| &spot.letter));
    let token = Span::styled(token, theme.on(theme.palette.background, colour).bold());
    let name = Span::styled(format!(" {}", panel.name), Style::new().bold());
    let clock = panel.clock.map(|(clock, _)| format!(" {clock} ")).unwrap_or_default();
    let is_urgent = matches!(panel.clock, Some((_, true)));
    let urgency = if is_urgent { theme.danger().reversed() } else { theme.accent() };
    let corner = Span::styled(clock, urgency);
    sheet.spread(vec![edge.clone(), token, name], corner, ground);
    for line in textwrap::wrap(panel.detail, sheet.width.saturating_sub(6).max(1)) {
        let detail = Span::styled(format!("    {line}"), theme.faint());
        sheet.spread(vec![edge.clone(), detail], Span::raw(""), ground);
    }
}

/// How far long work has come, who leads after each move, and the moves around the one shown.
pub fn history(sheet: &mut Sheet<'_>, board: &BoardText<'_>) {
    if let Some(progress) = board.progress {
        let done = ((progress * sheet.width as f32) as usize).min(sheet.width);
        let left = Span::styled("─".repeat(sheet.width - done), sheet.theme.faint());
        sheet.lines.push(Span::styled("━".repeat(done), sheet.theme.accent()) + left);
    }
    let current = board.moves.iter().position(|cell| cell.current).unwrap_or(0);
    if board.moves.iter().any(|cell| cell.lead.is_some()) {
        leads(sheet, around(&board.moves, current, sheet.width, |_| 1));
    }
    let (theme, width) = (sheet.theme, |cell: &ListedMove<'_>| move_text(cell).width() + 1);
    let moves = around(&board.moves, current, sheet.width + 1, width).iter().map(|cell| {
        let style = if cell.mistake { theme.danger() } else { theme.faint() };
        let text = move_text(cell).style(if cell.current { theme.focus() } else { style });
        (text, Target::Press(cell.action.into()))
    });
    sheet.flow(0, moves);
}

/// A bar for each move: tall where the prey lead, low where the tigers do.
fn leads(sheet: &mut Sheet<'_>, cells: &[ListedMove<'_>]) {
    let theme = sheet.theme;
    let bar = |cell: &ListedMove<'_>| {
        let Some(lead) = cell.lead else { return Span::styled("·", theme.faint()) };
        let colour = match lead {
            _ if cell.current => theme.palette.text,
            ..-0.15 => theme.side(Side::Tigers),
            0.15.. => theme.side(Side::Prey),
            _ => theme.palette.outline,
        };
        Span::styled(BARS[(((lead + 1.0) * 3.5) as usize).min(7)], theme.ink(colour))
    };
    sheet.lines.push(cells.iter().map(bar).collect());
}

fn move_text(cell: &ListedMove<'_>) -> Line<'static> {
    Line::raw(printable(&cell.text))
}

/// As many cells on both sides of `middle` as fit in `room`.
fn around<T>(cells: &[T], middle: usize, room: usize, width: impl Fn(&T) -> usize) -> &[T] {
    let (mut start, mut end, mut used) = (middle, middle, 0);
    loop {
        let go_right = end < cells.len() && (start == 0 || end - middle <= middle - start);
        let next = if go_right { Some(end) } else { start.checked_sub(1) };
        let Some(next) = next.filter(|&next| used + width(&cells[next]) <= room) else {
            return &cells[start..end];
        };
        used += width(&cells[next]);
        (start, end) = (start.min(next), end.max(next + 1));
    }
}

pub fn typed_move(sheet: &mut Sheet<'_>, prompt: &str, typing: &tui_input::Input) {
    if !typing.value().is_empty() {
        let prompt = Span::styled(format!(" {prompt} › "), sheet.theme.accent());
        sheet.cursor = Some((prompt.width() + typing.visual_cursor(), sheet.lines.len()));
        let spans = vec![prompt, Span::raw(typing.value().to_owned())];
        sheet.spread(spans, Span::raw(""), sheet.theme.chip());
    }
}
