//! Telling the player, once, that their browser may erase what is saved.

use super::{Action, Home};
use crate::api::{AppDialog, Effect};
use crate::runtime::{Env, Session, Ui};
use crate::text::sentences;
use crate::widgets::save_backup;

/// More than a first lesson.
const EXERCISES_WORTH_KEEPING: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(in crate::screens) enum Answer {
    Install,
    BackUp,
    Dismiss,
}

impl Home {
    /// Ask this on coming back to Home, so that it follows something finished and interrupts nothing.
    pub(super) fn is_time_to_warn(&self, env: &Env) -> bool {
        let has_much = !self.ladder.is_empty() || self.progress.count() >= EXERCISES_WORTH_KEEPING;
        has_much && env.saves_at_risk.is_some() && !env.settings.knows_risk
    }

    pub(super) fn risk_dialog(&self, ui: &Ui<Action>) -> Option<AppDialog> {
        let can_install = ui.env.saves_at_risk.filter(|_| self.warns_of_risk)?;
        let mut buttons = Vec::from_iter(
            can_install
                .then(|| ui.control(Action::Risk(Answer::Install), say!(ui, "risk-install"))),
        );
        buttons.push(ui.control(Action::Risk(Answer::BackUp), say!(ui, "backup-save")).primary());
        buttons.push(ui.control(Action::Risk(Answer::Dismiss), say!(ui, "risk-later")));
        let text = sentences([
            Some(say!(ui, "risk-detail")),
            (!can_install).then(|| say!(ui, "risk-how-to-install")),
        ]);
        Some(AppDialog::new(say!(ui, "risk"), Some(text), buttons))
    }

    pub(super) fn answer_risk(&mut self, answer: Answer, cx: &mut Session) {
        self.warns_of_risk = false;
        cx.change_settings(|settings| settings.knows_risk = true);
        match answer {
            Answer::Install => cx.effects.ask(Effect::Install),
            Answer::BackUp => save_backup(None, cx),
            Answer::Dismiss => {}
        }
    }
}
