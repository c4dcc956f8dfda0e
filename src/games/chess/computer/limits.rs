//! When a search has to end.

use std::time::Duration;

/// Kept back on every move for a busy machine and for the answer to travel.
const RESERVE: Duration = Duration::from_millis(60);
/// How many more moves a clock is assumed to have to last.
const MOVES_AHEAD: u32 = 20;
/// A move in doubt may take this many times its share.
const OVERRUN: u32 = 3;

/// The mover's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    pub remaining: Duration,
    pub increment: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limits {
    pub depth: u8,
    pub nodes: u64,
    /// The time to take on average. The search ends sooner when sure, and later when in doubt.
    pub aim: Option<Duration>,
    /// The time at which it breaks off.
    pub most: Duration,
    /// Whether to also look, without pruning, for the shortest mate of up to so many moves.
    pub mate_within: u8,
}

impl Limits {
    pub const NONE: Self =
        Self { depth: u8::MAX, nodes: u64::MAX, aim: None, most: Duration::MAX, mate_within: 0 };

    #[must_use]
    pub fn within(self, most: Duration) -> Self {
        Self { most: self.most.min(most), ..self }
    }

    #[must_use]
    pub fn aiming_at(self, aim: Duration) -> Self {
        Self { aim: Some(self.aim.map_or(aim, |old| old.min(aim))), ..self }
            .within(aim.saturating_mul(OVERRUN))
    }

    /// Shares out a clock that is topped up after `moves_to_go`, if ever.
    #[must_use]
    pub fn on_clock(self, clock: TimeLeft, moves_to_go: Option<u32>) -> Self {
        let moves = moves_to_go.map_or(MOVES_AHEAD, |moves| moves.clamp(1, MOVES_AHEAD));
        let share = clock.remaining.saturating_sub(RESERVE) / moves;
        self.aiming_at(share.saturating_add(clock.increment / 4 * 3))
            .within((clock.remaining / 2).saturating_sub(RESERVE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_clock(remaining: u64, increment: u64) -> Limits {
        let [remaining, increment] = [remaining, increment].map(Duration::from_millis);
        Limits::NONE.on_clock(TimeLeft { remaining, increment }, None)
    }

    #[test]
    fn a_move_aims_at_a_share_of_the_clock_and_most_of_the_increment() {
        assert_eq!(on_clock(20_060, 400).aim, Some(Duration::from_millis(1_300)));
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_earned() {
        assert_eq!(on_clock(1_000, 30_000).most, Duration::from_millis(440));
        assert_eq!(on_clock(20, 30_000).most, Duration::ZERO);
    }
}
