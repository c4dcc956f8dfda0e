//! Game time: the sum of the spans in which the game could be played.

use std::time::Duration;

/// The most that a game catches up after the process has stalled past its deadline.
const MAX_CATCH_UP: Duration = Duration::from_millis(500);

pub struct GameClock {
    elapsed: Duration,
    /// The app's time when `elapsed` was last brought up to date; `None` while stopped.
    read_at: Option<Duration>,
}

impl GameClock {
    pub fn stopped_at(elapsed: Duration) -> Self {
        Self { elapsed, read_at: None }
    }

    pub fn is_running(&self) -> bool {
        self.read_at.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: Duration) {
        self.read_at = running.then_some(now);
    }

    /// The game time at `now`, given the game time at which the game asked to be woken.
    pub fn read(&mut self, now: Duration, wake: Option<Duration>) -> Duration {
        if let Some(before) = self.read_at {
            let limit =
                wake.map_or(Duration::MAX, |wake| wake.max(self.elapsed).saturating_add(MAX_CATCH_UP));
            self.elapsed = self.elapsed.saturating_add(now.saturating_sub(before)).min(limit);
            self.read_at = Some(now);
        }
        self.elapsed
    }

    /// The app's time at which the game time will be `wake`.
    pub fn when(&self, wake: Duration) -> Option<Duration> {
        self.read_at?.checked_add(wake.saturating_sub(self.elapsed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn only_running_spans_count() {
        let mut clock = GameClock::stopped_at(SECOND * 5);
        clock.set_running(true, SECOND * 10);
        assert_eq!(clock.read(SECOND * 12, None), SECOND * 7);
        clock.set_running(false, SECOND * 12);
        assert_eq!(clock.read(SECOND * 99, None), SECOND * 7);
        assert_eq!(clock.when(SECOND * 8), None);
    }

    #[test]
    fn a_stall_costs_the_player_half_a_second_at_most() {
        let mut clock = GameClock::stopped_at(Duration::ZERO);
        clock.set_running(true, Duration::ZERO);
        assert_eq!(clock.read(SECOND * 60, Some(SECOND)), SECOND + MAX_CATCH_UP);
    }
}
