use baghchal_core::coach::{PlayerGoal, Survey};
use baghchal_core::rules::Game;

use crate::runtime::{Job, JobResult, Pending, Session};

/// Gets the survey of one position, off the UI thread. A screen makes a new one for each position.
#[derive(Default)]
pub(crate) enum PendingSurvey {
    #[default]
    Idle,
    Working(Pending),
    Done(Box<Survey>),
}

impl PendingSurvey {
    /// Starts the work or collects it, and says whether the survey has just arrived.
    pub fn advance(&mut self, game: &Game, goal: Option<PlayerGoal>, cx: &mut Session) -> bool {
        if let Self::Idle = self {
            *self = Self::Working(cx.start_job(Job::Survey { game: game.clone(), goal }));
        }
        let Self::Working(work) = self else { return false };
        let Some(JobResult::Survey(survey)) = work.take() else { return false };
        *self = Self::Done(Box::new(survey));
        true
    }

    /// Cancels unfinished work, until the next [`Self::advance`].
    pub fn pause(&mut self) {
        if self.get().is_none() {
            *self = Self::Idle;
        }
    }

    pub fn get(&self) -> Option<&Survey> {
        if let Self::Done(survey) = self { Some(survey) } else { None }
    }
}
