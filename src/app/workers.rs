//! The threads that run games' jobs.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::game::Job;
use crate::store::Wake;

/// How long quitting waits for cancelled jobs, so that they can end the programs that they started.
const WAIT_TIMEOUT: Duration = Duration::from_millis(500);

/// Searches recurse deeply. Only the pages that they touch cost memory.
const STACK_BYTES: usize = 16 << 20;

pub struct Workers {
    wake: Wake,
    /// Each running job holds a clone, so the channel closes when the last one ends.
    running: Sender<()>,
    all_ended: Receiver<()>,
}

impl Workers {
    pub fn new(wake: Wake) -> Self {
        let (running, all_ended) = mpsc::channel();
        Self { wake, running, all_ended }
    }

    pub fn run(&self, job: Job) -> std::io::Result<()> {
        let (wake, running) = (Arc::clone(&self.wake), self.running.clone());
        let work = move || {
            job(Box::new(move || wake()));
            drop(running);
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(drop)
    }

    pub fn finish(&mut self) {
        let Self { running, all_ended, .. } = std::mem::replace(self, Self::new(Arc::clone(&self.wake)));
        drop(running);
        let _ = all_ended.recv_timeout(WAIT_TIMEOUT);
    }
}
