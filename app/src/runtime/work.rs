//! The queue of jobs, and the two ways to empty it: on a thread, or in a browser's worker.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use baghchal_core::engine::{Cancel, Engine, TableError, catch_table_error};

use super::{Job, JobResult};

/// Runs the app's long work. Clones share one queue and one engine.
#[derive(Clone, Default)]
pub struct Worker(Arc<Shared>);

#[derive(Default)]
struct Shared {
    jobs: Mutex<VecDeque<(Job, ReplyTo)>>,
    engine: Mutex<Option<Engine>>,
    /// Kept until the player has answered the notice.
    failure: Mutex<Option<Failure>>,
}

/// The other end of a [`Pending`].
struct ReplyTo {
    sender: mpsc::Sender<JobResult>,
    cancel: Cancel,
}

impl ReplyTo {
    fn send(&self, result: JobResult) {
        // Nobody may be waiting by now, which is no fault.
        self.sender.send(result).ok();
    }
}

/// Why a job gave no answer.
#[derive(Clone)]
pub(super) enum Failure {
    Panic,
    Table(TableError),
}

/// The result of one job. Only its holder can receive that, so dropping it when the position changes is
/// all that it takes to keep a late result off another position.
pub(crate) struct Pending {
    result: mpsc::Receiver<JobResult>,
    cancel: Cancel,
}

/// A job that has left the queue, to be done in another memory.
pub struct ExportedJob {
    request: Vec<u8>,
    reply_to: ReplyTo,
}

impl Worker {
    pub(super) fn queue(&self, job: Job) -> Pending {
        let ((sender, result), cancel) = (mpsc::channel(), Cancel::new());
        lock(&self.0.jobs).push_back((job, ReplyTo { sender, cancel: cancel.clone() }));
        Pending { result, cancel }
    }

    /// The first job that a screen still waits for.
    fn next_job(&self) -> Option<(Job, ReplyTo)> {
        let mut jobs = lock(&self.0.jobs);
        std::iter::from_fn(|| jobs.pop_front()).find(|(_, to)| !to.cancel.is_cancelled())
    }

    /// Does one piece of work, and returns within moments if the app no longer wants it.
    /// Call it once for each [`Effect::Work`](crate::Effect::Work), on any thread but the UI's.
    pub fn work(&self) {
        let mut slot = lock(&self.0.engine);
        let Some((job, reply_to)) = self.next_job() else { return };
        // Taken out, so that a job that panics leaves no half-changed engine behind.
        let mut engine = slot.take().unwrap_or_default();
        let run = || catch_table_error(|| reply_to.send(job.run(&mut engine, &reply_to.cancel)));
        match panic::catch_unwind(AssertUnwindSafe(run)) {
            Ok(Ok(())) => *slot = Some(engine),
            Ok(Err(error)) => self.report(Failure::Table(error)),
            Err(_) => self.report(Failure::Panic),
        }
    }

    /// The next job, in place of [`Self::work`].
    pub fn export_next(&self) -> Option<ExportedJob> {
        let (job, reply_to) = self.next_job()?;
        Some(ExportedJob { request: encode(&job), reply_to })
    }

    /// Hands the screen what [`run_exported`] returned. A job that is still wanted and has no result
    /// has failed.
    pub fn finish(&self, job: ExportedJob, result: Option<&[u8]>) {
        match result.and_then(|bytes| postcard::from_bytes(bytes).ok()) {
            Some(result) => job.reply_to.send(result),
            None if job.is_wanted() => self.report(Failure::Panic),
            None => {}
        }
    }

    fn report(&self, failure: Failure) {
        *lock(&self.0.failure) = Some(failure);
    }

    pub(super) fn failure(&self) -> Option<Failure> {
        lock(&self.0.failure).clone()
    }

    pub(super) fn clear_failure(&self) {
        *lock(&self.0.failure) = None;
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pending {
    /// The result, once, when it is ready.
    pub fn take(&self) -> Option<JobResult> {
        self.result.try_recv().ok()
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl ExportedJob {
    /// What to give to [`run_exported`].
    pub fn request(&self) -> &[u8] {
        &self.request
    }

    /// False once the screen has dropped it. The worker cannot see that, and has to be stopped.
    pub fn is_wanted(&self) -> bool {
        !self.reply_to.cancel.is_cancelled()
    }
}

/// Does the job that `request` describes; `None` if it describes none.
pub fn run_exported(request: &[u8], engine: &mut Engine) -> Option<Vec<u8>> {
    let job: Job = postcard::from_bytes(request).ok()?;
    Some(encode(&job.run(engine, &Cancel::new())))
}

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("jobs and their results are plain data")
}
