//! The timer that steps through a game's moves by itself.

use std::time::Duration;

const STEP_INTERVAL: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug, Default)]
pub struct Autoplay {
    next_step: Option<Duration>,
}

impl Autoplay {
    /// Call it again after each step, for as long as there are moves left.
    pub fn schedule(&mut self, now: Duration) {
        self.next_step = Some(now + STEP_INTERVAL);
    }

    /// Returns whether it was running.
    pub fn stop(&mut self) -> bool {
        self.next_step.take().is_some()
    }

    pub fn is_running(self) -> bool {
        self.next_step.is_some()
    }

    pub fn next_step(self) -> Option<Duration> {
        self.next_step
    }

    pub fn is_due(self, now: Duration) -> bool {
        self.next_step.is_some_and(|due| due <= now)
    }
}
