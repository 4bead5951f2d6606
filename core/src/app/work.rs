//! Thinking, off the UI thread.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use crate::engine::{Cancel, Engine};

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// Runs the app's long work. Clones share one queue and one engine.
#[derive(Clone)]
pub struct Worker(Arc<Shared>);

struct Shared {
    jobs: Mutex<VecDeque<Job>>,
    engine: Mutex<Option<Engine>>,
}

/// The answer to one job. Only its holder can receive that answer, so dropping it when the position
/// changes is all that it takes to keep a late answer off another position.
pub(super) struct Pending<T> {
    answer: mpsc::Receiver<T>,
    cancel: Cancel,
}

impl Worker {
    pub(super) fn new() -> Self {
        Self(Arc::new(Shared { jobs: Mutex::default(), engine: Mutex::default() }))
    }

    pub(super) fn queue<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine, &Cancel) -> T + Send + 'static,
    ) -> Pending<T> {
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::new();
        let pending = Pending { answer, cancel: cancel.clone() };
        lock(&self.0.jobs).push_back(Box::new(move |engine| {
            if !cancel.is_cancelled() {
                // Nobody may be waiting by now, which is no fault.
                sender.send(job(engine, &cancel)).ok();
            }
        }));
        pending
    }

    /// Does one piece of work, and returns within moments if the app no longer wants it.
    /// Call it once for each [`Effect::Work`](super::Effect::Work), on any thread but the UI's.
    pub fn work(&self) {
        let mut slot = lock(&self.0.engine);
        let Some(job) = lock(&self.0.jobs).pop_front() else { return };
        // Taken out, so that a job that panics leaves no half-changed engine behind.
        let mut engine = slot.take().unwrap_or_default();
        job(&mut engine);
        *slot = Some(engine);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Pending<T> {
    /// The answer, once, when it is ready.
    pub fn take(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
