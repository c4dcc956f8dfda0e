//! Time limits in a round between friends. They run on the host's clock, and the host puts their end in the log.

use std::time::Duration;

use super::Context;
use crate::net::{Entry, HOST_SEAT, Rejection};

/// A time by [`crate::net::Peers::round_time`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deadline {
    at_ms: u64,
}

impl Deadline {
    pub const fn after(start_ms: u64, limit: Duration) -> Self {
        Self { at_ms: start_ms.saturating_add(limit.as_millis() as u64) }
    }

    pub fn has_passed(self, round_time: Duration) -> bool {
        self.left(round_time).is_zero()
    }

    /// The time left, rounded up to seconds as a countdown shows it.
    pub fn countdown(self, round_time: Duration) -> Duration {
        Duration::from_secs(self.left(round_time).as_nanos().div_ceil(1_000_000_000) as u64)
    }

    /// The game time at which the countdown next changes.
    pub fn next_tick(self, cx: &Context) -> Duration {
        match self.left(cx.peers.round_time).subsec_nanos() {
            0 => cx.now + Duration::from_secs(1),
            fraction => cx.now + Duration::from_nanos(fraction.into()),
        }
    }

    /// Checks an entry that says that the time is up. An early one was meant for a deadline that has moved.
    pub fn check_time_up(self, entry: &Entry) -> Result<(), Rejection> {
        if entry.seat != HOST_SEAT {
            Err(Rejection::illegal("called time, which only the host may do"))
        } else if entry.at_ms < self.at_ms {
            Err(Rejection::Stale)
        } else {
            Ok(())
        }
    }

    fn left(self, round_time: Duration) -> Duration {
        Duration::from_millis(self.at_ms).saturating_sub(round_time)
    }
}
