//! Asking the terminal about itself without waiting for the reply.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// `CSI ? u` asks for the keyboard flags in force. Every terminal replies to `CSI c`, and in order, so
/// that reply marks the end.
const QUERY: &[u8] = b"\x1b[?u\x1b[c";

/// A terminal that has not replied this long after the query is taken to be silent.
const REPLY_TIMEOUT: Duration = Duration::from_secs(1);

/// A query whose reply has not been read. If the program left now, the shell would get it as keys.
#[derive(Default)]
pub struct PendingQuery {
    sent_at: Mutex<Option<Instant>>,
    finished: Condvar,
}

impl PendingQuery {
    pub fn start(&self, output: &mut Vec<u8>) {
        output.extend(QUERY);
        *self.sent_at() = Some(Instant::now());
    }

    /// Notes that the last reply has been read.
    #[cfg(unix)]
    pub fn finish(&self) {
        *self.sent_at() = None;
        self.finished.notify_all();
    }

    /// Waits until the input thread has read the reply, if one may still come.
    pub fn wait(&self) {
        let sent_at = self.sent_at();
        let timeout =
            sent_at.map_or(Duration::ZERO, |sent_at| REPLY_TIMEOUT.saturating_sub(sent_at.elapsed()));
        drop(self.finished.wait_timeout_while(sent_at, timeout, |sent_at| sent_at.is_some()));
    }

    fn sent_at(&self) -> MutexGuard<'_, Option<Instant>> {
        self.sent_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
