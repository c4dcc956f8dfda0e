//! Background jobs: searching, solving, reading and writing files.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use crate::platform::Platform;

/// Tells the loop, from any thread, that an answer or a notice is waiting.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Work for the app to put on a thread.
pub type Job = Box<dyn FnOnce(Wake, Arc<dyn Platform>) + Send>;

/// The screen's end of a job. Dropping it cancels the job, so a stale answer can never arrive.
pub struct Task<T> {
    answers: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

/// The job's end of a [`Task`].
pub struct Worker<T> {
    answers: Sender<T>,
    cancelled: Arc<AtomicBool>,
    wake: Wake,
    platform: Arc<dyn Platform>,
}

impl<T: Send + 'static> Task<T> {
    pub fn new(work: impl FnOnce(&Worker<T>) + Send + 'static) -> (Self, Job) {
        let (sender, answers) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let task = Self { answers, cancelled: Arc::clone(&cancelled) };
        (task, Box::new(move |wake, platform| work(&Worker { answers: sender, cancelled, wake, platform })))
    }

    /// The oldest answer that has not been taken.
    pub fn answer(&self) -> Option<T> {
        self.answers.try_recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T> Worker<T> {
    /// Sends one of any number of answers.
    pub fn send(&self, answer: T) {
        if self.answers.send(answer).is_ok() {
            (self.wake)();
        }
    }

    /// Sends answers from another thread, also after the job has returned.
    pub fn sender(&self) -> impl Fn(T) + Send + Sync + use<T>
    where
        T: Send,
    {
        let (answers, wake) = (self.answers.clone(), Arc::clone(&self.wake));
        move |answer| answers.send(answer).into_iter().for_each(|()| wake())
    }

    /// Files and programs. Only a job can reach them, so the loop never waits for either.
    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// Set once nobody waits for the answer. Long work must check it often: quitting waits half a second at most.
    pub fn cancelled(&self) -> &AtomicBool {
        &self.cancelled
    }
}
