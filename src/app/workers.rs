//! The threads that run jobs.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::game::{Job, Wake};
use crate::platform::Platform;

/// How long quitting waits for cancelled jobs, so that a write under way can finish.
const QUIT_TIMEOUT: Duration = Duration::from_millis(500);

/// Searches recurse deeply. Only the pages that they touch cost memory.
const STACK_BYTES: usize = 16 << 20;

pub struct Workers {
    platform: Arc<dyn Platform>,
    wake: Wake,
    /// Each job holds the sender of one of these, so the channel closes when the job ends.
    running: Vec<Receiver<()>>,
    /// The jobs that input waits for, each with the time when it started.
    loading: Vec<(Receiver<()>, Duration)>,
    /// Replaced when the loads are abandoned, so that a late one finds it gone and keeps its answer.
    pub wanted: Arc<()>,
}

impl Workers {
    pub fn new(platform: Arc<dyn Platform>, wake: Wake) -> Self {
        Self { platform, wake, running: Vec::new(), loading: Vec::new(), wanted: Arc::default() }
    }

    pub fn run(&mut self, job: Job) -> io::Result<()> {
        self.running.retain(is_running);
        self.spawn(job).map(|running| self.running.push(running))
    }

    /// Runs a job that a page needs before it can take input.
    pub fn load(&mut self, job: Job, now: Duration) -> io::Result<()> {
        self.spawn(job).map(|running| self.loading.push((running, now)))
    }

    pub fn loading_since(&self) -> Option<Duration> {
        self.loading.first().map(|&(_, since)| since)
    }

    /// Forgets the loads that have finished, and returns whether all have.
    pub fn poll_loading(&mut self) -> bool {
        self.loading.retain(|(job, _)| is_running(job));
        self.loading.is_empty()
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.running.iter().any(is_running)
    }

    pub fn wait_for_loading(&self) {
        self.loading.iter().for_each(|(job, _)| _ = job.recv());
    }

    pub fn abandon_loading(&mut self) {
        (self.loading, self.wanted) = Default::default();
    }

    pub fn wake(&self) -> Wake {
        Arc::clone(&self.wake)
    }

    pub fn finish(&self) {
        self.finish_within(QUIT_TIMEOUT);
    }

    pub fn finish_within(&self, timeout: Duration) {
        let deadline = Instant::now() + timeout;
        self.running
            .iter()
            .for_each(|job| _ = job.recv_timeout(deadline.saturating_duration_since(Instant::now())));
    }

    fn spawn(&self, job: Job) -> io::Result<Receiver<()>> {
        let (alive, running): (Sender<()>, _) = mpsc::channel();
        let (platform, wake) = (Arc::clone(&self.platform), Arc::clone(&self.wake));
        let work = move || {
            job(Arc::clone(&wake), platform);
            // The loop must find the job ended when it wakes.
            drop(alive);
            wake();
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(|_| running)
    }
}

fn is_running(job: &Receiver<()>) -> bool {
    job.try_recv() == Err(TryRecvError::Empty)
}
