//! Trouble with files, collected from any thread for the player.

use std::sync::{Arc, Mutex, PoisonError};

use super::Wake;
use crate::text::clean;

#[derive(Clone)]
pub struct Notices {
    log: Arc<Mutex<Log>>,
    wake: Wake,
}

#[derive(Default)]
struct Log {
    all: Vec<String>,
    taken: usize,
}

impl Notices {
    pub fn new(wake: Wake) -> Self {
        Self { log: Arc::default(), wake }
    }

    pub fn add(&self, notice: String) {
        let notice = clean(&notice);
        let mut log = self.log.lock().unwrap_or_else(PoisonError::into_inner);
        if !log.all.contains(&notice) {
            log.all.push(notice);
            (self.wake)();
        }
    }

    pub fn take(&self) -> Vec<String> {
        let mut log = self.log.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh = log.all[log.taken..].to_vec();
        log.taken = log.all.len();
        fresh
    }
}
