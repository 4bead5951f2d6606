//! Looks through the player's finished games against the computer for mistakes, off the UI thread.

use crate::model::{Entry, Fault, Training};
use crate::runtime::{Job, JobResult, Pending, Session};

/// Older games are looked through only once fewer mistakes than this wait.
const LONGEST_LIST: usize = 100;

#[derive(Default)]
pub(crate) struct FaultFinder {
    pub training: Training,
    /// The games still to be looked through, the latest last.
    unreviewed: Vec<Entry>,
    reviewing: Option<Pending>,
}

impl FaultFinder {
    pub fn new(cx: &mut Session) -> Self {
        let mut games: Vec<Entry> = Entry::all(&mut cx.store).collect();
        games.retain(|Entry { game, .. }| game.options.is_computer(!game.options.near()));
        let training = Training::update(&mut cx.store, |it| it.keep_faults_of(&games));
        games.retain(|it| it.game.result().is_some() && !training.has_reviewed(&it.name));
        games.reverse();
        Self { training, unreviewed: games, reviewing: None }
    }

    /// Starts the work or collects it, and says whether a game has just been finished with.
    pub fn advance(&mut self, cx: &mut Session) -> bool {
        let result = self.reviewing.as_ref().and_then(Pending::take);
        let has_result = result.is_some();
        if let Some(JobResult::WorstMoves(found)) = result
            && let Some(Entry { name: file, .. }) = self.unreviewed.pop()
        {
            let fault = |(before, played, better)| Fault { before, played, better };
            let faults: Vec<Fault> = found.into_iter().map(fault).collect();
            self.training = Training::update(&mut cx.store, |it| it.add_faults(&file, &faults));
            self.reviewing = None;
        }
        if let Some(Entry { game, .. }) = self.unreviewed.last()
            && self.reviewing.is_none()
            && self.training.faults().count() < LONGEST_LIST
        {
            let (game, side) = (game.played(), game.options.near());
            self.reviewing = Some(cx.start_job(Job::FindWorstMoves { game, side }));
        }
        has_result
    }

    /// Cancels unfinished work, until the next [`Self::advance`].
    pub fn pause(&mut self) {
        self.reviewing = None;
    }

    /// How many games it has yet to look through, while it is at work.
    pub fn games_left(&self) -> Option<usize> {
        self.reviewing.as_ref().map(|_| self.unreviewed.len())
    }
}
