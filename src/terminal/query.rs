//! Asking the terminal about itself without waiting for the reply.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Asks for the kitty keyboard protocol's flags in force.
pub const KEYBOARD_FLAGS: &[u8] = b"\x1b[?u";
/// Asks for the size of a cell in pixels.
pub const CELL_SIZE: &[u8] = b"\x1b[16t";
/// Asks whether kitty's graphics protocol would accept a pixel, for the number of sixel colour registers
/// (XTSMGRAPHICS), for the cell size, and for the terminal's name (XTVERSION).
pub const GRAPHICS: &[u8] = b"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[?1;1;0S\x1b[16t\x1b[>q";

/// Every terminal replies to this, and in order, so its reply marks the end of the others.
const DEVICE_ATTRIBUTES: &[u8] = b"\x1b[c";

/// A terminal that has not replied this long after a query is taken to be silent.
const REPLY_TIMEOUT: Duration = Duration::from_secs(1);

/// Queries whose replies have not been read. If the program left now, the shell would get those as keys.
#[derive(Default)]
pub struct PendingQuery {
    state: Mutex<State>,
    finished: Condvar,
}

#[derive(Default)]
struct State {
    unanswered: usize,
    last_sent_at: Option<Instant>,
}

impl PendingQuery {
    pub fn start(&self, query: &[u8], output: &mut Vec<u8>) {
        output.extend([query, DEVICE_ATTRIBUTES].concat());
        let mut state = self.state();
        state.unanswered += 1;
        state.last_sent_at = Some(Instant::now());
    }

    /// Notes that the last reply to one query has been read.
    #[cfg(unix)]
    pub fn finish(&self) {
        let mut state = self.state();
        state.unanswered = state.unanswered.saturating_sub(1);
        self.finished.notify_all();
    }

    /// Waits until the input thread has read every reply, if one may still come.
    pub fn wait(&self) {
        let state = self.state();
        let timeout = state
            .last_sent_at
            .map_or(Duration::ZERO, |sent_at| REPLY_TIMEOUT.saturating_sub(sent_at.elapsed()));
        drop(self.finished.wait_timeout_while(state, timeout, |state| state.unanswered > 0));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
