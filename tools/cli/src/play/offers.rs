//! The buttons of a view that are not rows, and the keys that press them.

use baghchal_core::app::{AppView, Control, ListRow, ScreenBody};

/// The control that its own letter presses, of those not under a dialog.
pub fn by_shortcut<'a>(view: &'a AppView, key: &str) -> Option<&'a Control> {
    let mut controls: Vec<&Control> = Vec::new();
    match (&view.dialog, &view.screen.body) {
        (Some(dialog), _) => controls.extend(&dialog.buttons),
        (None, ScreenBody::Board { board }) => {
            controls.extend(board.prompts.iter().chain(&board.controls));
        }
        (None, ScreenBody::Rows { sections, footer }) => {
            let rows = sections.iter().flat_map(|section| &section.rows);
            controls.extend(footer.iter().chain(rows.filter_map(|row| match row {
                ListRow::Button { control, .. } => Some(control),
                _ => None,
            })));
        }
        _ => {}
    }
    let toolbar = view.screen.toolbar.iter().filter(|_| view.dialog.is_none());
    controls.into_iter().chain(toolbar).find(|control| control.shortcut.as_deref() == Some(key))
}
