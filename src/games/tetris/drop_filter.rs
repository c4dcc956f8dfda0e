//! Tells a held hard drop key from a tapped one, in terminals that report no releases.
//!
//! A held key sends one press, waits for the system's repeat delay, and then sends a quick stream. The first
//! repeat looks like a tap, so a press that comes at that distance is put off until a second repeat would
//! have arrived. Quicker taps, and drops with another key between them, are never delayed.

use std::ops::RangeInclusive;
use std::time::Duration;

/// No finger taps faster than this.
const MIN_TAP_INTERVAL: Duration = Duration::from_millis(50);
const REPEAT_DELAYS: RangeInclusive<Duration> = Duration::from_millis(200)..=Duration::from_millis(750);
/// Most systems repeat every 25 to 40 ms, and macOS about every 85 ms.
const MAX_REPEAT_INTERVAL: Duration = Duration::from_millis(95);

/// What the last press was taken for, and when it came.
#[derive(Clone, Copy, Default)]
pub enum DropFilter {
    #[default]
    Idle,
    Tap(Duration),
    Undecided(Duration),
    Repeat(Duration),
}

impl DropFilter {
    /// Takes a press of the hard drop key, and returns whether to drop now.
    pub fn press(&mut self, now: Duration) -> bool {
        *self = match *self {
            Self::Tap(last) if now < last + MIN_TAP_INTERVAL => Self::Repeat(now),
            Self::Tap(last) if REPEAT_DELAYS.contains(&(now - last)) => Self::Undecided(now),
            Self::Undecided(last) | Self::Repeat(last) if now < last + MAX_REPEAT_INTERVAL => {
                Self::Repeat(now)
            }
            _ => Self::Tap(now),
        };
        matches!(self, Self::Tap(_))
    }

    /// When an undecided press turns out to be a tap.
    pub fn deadline(self) -> Option<Duration> {
        if let Self::Undecided(last) = self { Some(last + MAX_REPEAT_INTERVAL) } else { None }
    }

    /// Returns whether an undecided press has turned out to be a tap.
    pub fn poll(&mut self, now: Duration) -> bool {
        let Some(deadline) = self.deadline().filter(|&deadline| deadline <= now) else { return false };
        *self = Self::Tap(deadline - MAX_REPEAT_INTERVAL);
        true
    }

    /// Takes another key, which ends any repeat. Returns whether an undecided press must drop first.
    pub fn interrupt(&mut self) -> bool {
        matches!(std::mem::replace(self, Self::Idle), Self::Undecided(_))
    }
}
