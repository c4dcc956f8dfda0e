//! A token bucket.

use std::time::Duration;

/// A peer may send this many seconds' worth at once, as it does after a cut.
const BURST_SECONDS: f64 = 20.0;

pub struct RateLimit {
    per_second: f64,
    tokens: f64,
    filled_at: Duration,
}

impl RateLimit {
    pub fn new(per_second: u32, now: Duration) -> Self {
        Self { per_second: per_second.into(), tokens: f64::from(per_second) * BURST_SECONDS, filled_at: now }
    }

    /// A frame costs a token, and another for each KiB.
    pub fn allows_frame(&mut self, frame: &[u8], now: Duration) -> bool {
        self.allows(1 + (frame.len() >> 10) as u32, now)
    }

    pub fn allows(&mut self, cost: u32, now: Duration) -> bool {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.filled_at, now));
        let filled = self.tokens + elapsed.as_secs_f64() * self.per_second;
        self.tokens = filled.min(self.per_second * BURST_SECONDS) - f64::from(cost);
        self.tokens >= 0.0
    }
}
