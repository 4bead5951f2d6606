//! Saving everything as one file, and restoring from one.

use crate::api::{Effect, ListRow, ListSection};
use crate::model::backup::{Added, Backup, MAX_BYTES, Restoration};
use crate::runtime::{Content, Nav, Reply, Screen, Session, Ui};
use crate::widgets::save_backup;

/// Between two batches of games.
const STEP_MS: i64 = 5;

#[derive(Default)]
pub(super) struct BackupScreen {
    restoration: Option<Restoration>,
    /// What the last restoration came to.
    added: Option<Added>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Save,
    Restore,
}

impl Screen for BackupScreen {
    type Action = Action;

    const NAME: &str = "backup";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let row = |action: Action, id: &str, icon: &str, detail: &str| {
            ui.control_if(self.restoration.is_none(), action, say!(ui, id))
                .icon(icon)
                .row(Some(say!(ui, detail)))
        };
        let restore = match ui.env.is_text_only {
            true => ListRow::text(say!(ui, "terminal-restore")),
            false => row(Action::Restore, "backup-restore", "open", "backup-restore-detail"),
        };
        let mut news = self.added.map(|added| added.describe(ui.words())).unwrap_or_default();
        if let Some(restoration) = &self.restoration {
            news.push(say!(ui, "restoring", count = restoration.games_left()));
            ui.wake_in(STEP_MS);
        }
        let sections = vec![
            ListSection::titled(say!(ui, "backup-restore"), news.into_iter().map(ListRow::text)),
            ListSection::plain([
                row(Action::Save, "backup-save", "save", "backup-save-detail"),
                restore,
            ]),
            ListSection::plain([ListRow::text(say!(ui, "backup-about"))]),
        ];
        Content::list(say!(ui, "backup"), sections, Vec::new())
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        self.added = None;
        match action {
            Action::Save => save_backup(None, cx),
            // One byte more shows that a file is too large.
            Action::Restore => cx.effects.ask(Effect::OpenFile { limit: MAX_BYTES as i32 + 1 }),
        }
        Nav::Stay
    }

    fn hear(&mut self, reply: Reply, cx: &mut Session) -> Nav {
        let Reply::File(text) = reply else { return Nav::Stay };
        self.close(cx);
        match Backup::parse(&text) {
            Ok(backup) => {
                cx.save();
                (self.restoration, self.added) =
                    (Some(Restoration::begin(backup, &mut cx.store)), None);
                cx.reload();
            }
            Err(error) => cx.refuse(error.describe(cx.words())),
        }
        Nav::Stay
    }

    fn advance(&mut self, cx: &mut Session) {
        let Some(restoration) = &mut self.restoration else { return };
        if restoration.games_left() == 0 && !cx.store.has_unsaved() {
            cx.effects.announce(restoration.added.describe(&cx.env.words).join(" "));
            (self.added, self.restoration) = (Some(restoration.added), None);
        } else {
            restoration.step(&mut cx.store);
        }
    }

    /// What is left goes to the store, which saves it as it does any other change.
    fn close(&mut self, cx: &mut Session) {
        self.restoration
            .take()
            .into_iter()
            .for_each(|restoration| restoration.finish(&mut cx.store));
    }
}
