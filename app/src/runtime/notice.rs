//! What the app itself must tell the player, over whichever screen is open.

use super::work::Failure;
use super::{Session, Ui};
use crate::api::AppDialog;
use crate::model::store::FileProblem;

/// While one is up the screen under it is hidden, which stops its clocks and drops its work.
#[derive(Clone, Copy)]
pub(crate) enum Notice {
    /// This many files have this problem.
    Files(FileProblem, usize),
    /// A job panicked, or lacked a table. The screen asks for it again once it is revealed.
    WorkFailed,
    /// Received text was refused, perhaps for a game that is saved here.
    Refused { has_game: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Dismiss,
    /// Closes the screen too, or a job that always fails would trap the player on it.
    Leave,
    OpenGame,
}

impl Notice {
    pub fn due(cx: &Session) -> Option<Self> {
        let files = cx.store.problem().map(|(problem, count)| Self::Files(problem, count));
        let refused = cx.refusal.as_ref().map(|it| Self::Refused { has_game: it.game.is_some() });
        files.or(refused).or_else(|| cx.worker.failure().map(|_| Self::WorkFailed))
    }

    fn answers(self) -> &'static [(Answer, &'static str)] {
        match self {
            Self::Files(..) | Self::Refused { has_game: false } => &[(Answer::Dismiss, "ok")],
            Self::Refused { .. } => {
                &[(Answer::OpenGame, "message-open-game"), (Answer::Dismiss, "ok")]
            }
            Self::WorkFailed => &[(Answer::Dismiss, "work-retry"), (Answer::Leave, "back")],
        }
    }

    pub fn dialog(self, cx: &Session) -> AppDialog {
        let (id, count) = match self {
            Self::Files(problem, count) => (problem.message(), count),
            Self::WorkFailed => ("work-failed", 1),
            Self::Refused { .. } => ("message-refused", 1),
        };
        let ui = Ui::new(&cx.env, id.to_owned());
        let buttons =
            self.answers().iter().map(|&(answer, label)| ui.control(answer, say!(cx, label)));
        let text = match (self, &cx.refusal, cx.worker.failure()) {
            (Self::Refused { .. }, Some(refusal), _) => refusal.why.clone(),
            (Self::WorkFailed, _, Some(Failure::Table(error))) => {
                let id = if error.is_damaged() { "data-damaged" } else { "data-missing" };
                say!(cx, id, file = error.table())
            }
            _ => say!(cx, &format!("{id}-detail"), count = count),
        };
        AppDialog::new(say!(cx, id, count = count), Some(text), buttons.collect())
    }

    /// Takes the press of `action`, or Back if there is none, and clears the notice if that answers it.
    pub fn answer(self, action: Option<&str>, cx: &mut Session) -> Option<Answer> {
        let buttons = self.dialog(cx).buttons;
        let index =
            buttons.iter().rposition(|button| action.is_none_or(|it| it == button.action))?;
        match self {
            Self::Files(..) => cx.store.dismiss_problem(),
            Self::WorkFailed => cx.worker.clear_failure(),
            Self::Refused { .. } => cx.refusal = None,
        }
        Some(self.answers()[index].0)
    }
}
