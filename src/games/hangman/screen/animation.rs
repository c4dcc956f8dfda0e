//! The short animation after a guess. Each frame is a function of the time since the guess.

use std::f32::consts::TAU;
use std::time::Duration;

const FRAME_INTERVAL: Duration = Duration::from_millis(50);
const FLASH_DURATION: Duration = Duration::from_millis(250);
const SWING_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Hit(char),
    Miss,
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug)]
pub struct Animation {
    pub trigger: Trigger,
    pub started: Duration,
}

impl Animation {
    fn duration(self) -> Duration {
        match self.trigger {
            Trigger::Hit(_) => FLASH_DURATION,
            Trigger::Miss => Duration::from_millis(1950),
            Trigger::Win => Duration::from_millis(2500),
            Trigger::Loss => Duration::from_millis(3900),
        }
    }

    pub fn next_frame(self, now: Duration) -> Option<Duration> {
        let age = self.age(now)?;
        Some(self.started + FRAME_INTERVAL * (age.as_millis() / FRAME_INTERVAL.as_millis() + 1) as u32)
    }

    /// The time since it started, or `None` once it has finished.
    pub fn age(self, now: Duration) -> Option<Duration> {
        Some(now.saturating_sub(self.started)).filter(|&age| age < self.duration())
    }

    pub fn is_miss(self) -> bool {
        matches!(self.trigger, Trigger::Miss | Trigger::Loss)
    }

    pub fn is_flashing(self, now: Duration) -> bool {
        self.age(now).is_some_and(|age| age < FLASH_DURATION)
    }

    /// How far the man swings to one side, from -1 to 1.
    pub fn swing(self, now: Duration) -> f32 {
        let Some(age) = self.age(now).filter(|_| self.is_miss()) else {
            return 0.0;
        };
        let strength = 1.0 - age.div_duration_f32(self.duration()).powi(2);
        strength * libm::sinf(TAU * age.as_secs_f32() / SWING_SECONDS)
    }
}
