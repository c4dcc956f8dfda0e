//! Trouble with files, collected from any thread for the player.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::game::Wake;
use crate::text::clean;

#[derive(Clone)]
pub struct Notices {
    log: Arc<Mutex<Log>>,
    wake: Wake,
}

#[derive(Default)]
struct Log {
    seen: HashSet<String>,
    waiting: Vec<String>,
}

impl Notices {
    pub fn new(wake: Wake) -> Self {
        Self { log: Arc::default(), wake }
    }

    /// Adds a notice once in a run, however often its file is read.
    pub fn add(&self, notice: String) {
        let is_new = self.log().seen.insert(notice.clone());
        if is_new {
            self.add_again(&notice);
        }
    }

    /// Adds a notice of something that can happen more than once.
    pub fn add_again(&self, notice: &str) {
        self.log().waiting.push(clean(notice));
        (self.wake)();
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.log().waiting)
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
