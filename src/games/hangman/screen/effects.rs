//! What moves for a moment after a guess. It all follows from the time since, and then rests.

use std::f32::consts::TAU;
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(50);
const FLASH: Duration = Duration::from_millis(250);
const SWING_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Hit(char),
    Miss,
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub cause: Cause,
    pub since: Duration,
}

impl Effect {
    fn length(self) -> Duration {
        match self.cause {
            Cause::Hit(_) => FLASH,
            Cause::Miss => Duration::from_millis(1950),
            Cause::Win => Duration::from_millis(2500),
            Cause::Loss => Duration::from_millis(3900),
        }
    }

    pub fn next_frame(self, now: Duration) -> Option<Duration> {
        let age = self.age(now)?;
        Some(self.since + FRAME * (age.as_millis() / FRAME.as_millis() + 1) as u32)
    }

    /// `None` once it has run out.
    pub fn age(self, now: Duration) -> Option<Duration> {
        Some(now.saturating_sub(self.since)).filter(|&age| age < self.length())
    }

    pub fn is_setback(self) -> bool {
        matches!(self.cause, Cause::Miss | Cause::Loss)
    }

    pub fn is_flashing(self, now: Duration) -> bool {
        self.age(now).is_some_and(|age| age < FLASH)
    }

    /// How far the man swings to one side, from -1 to 1.
    pub fn swing(self, now: Duration) -> f32 {
        let Some(age) = self.age(now).filter(|_| self.is_setback()) else {
            return 0.0;
        };
        let strength = 1.0 - age.div_duration_f32(self.length()).powi(2);
        strength * libm::sinf(TAU * age.as_secs_f32() / SWING_SECONDS)
    }
}
