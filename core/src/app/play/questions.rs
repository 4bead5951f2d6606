//! The dialogs of a game.

use super::{Action, Play};
use crate::app::AppDialog;
use crate::app::ui::Ui;
use crate::rules::{Move, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Question {
    Menu,
    Resign(Side),
    /// The player to move offers it.
    Draw,
    /// The player who has just moved asks for it.
    TakeBack,
    /// The guard has found that this move loses.
    Risky(Move),
}

impl Play {
    pub(super) fn dialog(&self, ui: &Ui<Action>) -> Option<AppDialog> {
        let (question, terms, turn) = (self.question?, &self.contest.terms, self.contest.turn());
        let answer = |id: &str| ui.control(Action::Confirm(question), say!(ui, id));
        let (title, text, yes, no, asked) = match question {
            Question::Menu => return Some(self.menu(ui)),
            Question::Resign(side) => {
                let text = say!(ui, self.contest.game.rules() => "resign-detail", side = !side);
                (say!(ui, "resign-question"), text, answer("resign").destructive(), "play-on", side)
            }
            Question::Risky(mv) => {
                let (title, text) = self.describe_risk(mv, ui)?;
                (title, text, answer("guard-play-anyway"), "guard-think-again", turn)
            }
            Question::Draw => {
                let title = say!(ui, "draw-question", name = terms.name(turn, ui));
                let text = say!(ui, "offer-detail", name = terms.name(!turn, ui));
                (title, text, answer("accept").primary(), "decline", !turn)
            }
            Question::TakeBack => {
                let title = say!(ui, "take-back-question", name = terms.name(!turn, ui));
                let text = say!(ui, "offer-detail", name = terms.name(turn, ui));
                (title, text, answer("accept").primary(), "decline", turn)
            }
        };
        let buttons = vec![yes, ui.control(Action::Dismiss, say!(ui, no))];
        Some(AppDialog { title, text: Some(text), buttons, upside_down: terms.is_across(asked) })
    }

    fn menu(&self, ui: &Ui<Action>) -> AppDialog {
        let contest = &self.contest;
        let person = if contest.terms.is_computer(contest.turn()) {
            !contest.turn()
        } else {
            contest.turn()
        };
        let mut buttons = Vec::new();
        if contest.is_persons_turn() {
            buttons
                .push(ui.control(Action::Ask(Question::Draw), say!(ui, "offer-draw")).icon("draw"));
        }
        if !contest.is_over() {
            let resign = Action::Ask(Question::Resign(person));
            buttons.push(ui.control(resign, say!(ui, "resign")).icon("flag"));
        }
        buttons.push(ui.control(Action::Share, say!(ui, "share")).icon("share"));
        buttons.push(ui.control(Action::Settings, say!(ui, "settings")).icon("settings"));
        buttons.push(ui.control(Action::Dismiss, say!(ui, "cancel")));
        let title = match contest.terms.friends() {
            Some(_) if !contest.is_over() => contest.terms.name(person, ui),
            _ => say!(ui, "this-game"),
        };
        let upside_down = contest.terms.is_across(person) && !contest.is_over();
        AppDialog { upside_down, ..AppDialog::new(title, None, buttons) }
    }
}
