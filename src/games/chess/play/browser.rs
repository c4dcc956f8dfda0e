//! Looking at earlier positions, by hand or at a steady pace. It never touches the game.

use std::time::Duration;

const AUTOPLAY_STEP: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug, Default)]
pub struct Browser {
    /// The plies that the board shows as played, unless it shows them all.
    earlier: Option<usize>,
    next_step: Option<Duration>,
}

impl Browser {
    pub fn earlier(self) -> Option<usize> {
        self.earlier
    }

    pub fn next_step(self) -> Option<Duration> {
        self.next_step
    }

    /// Shows the position after `ply` of the game's `plies`, and stops playing by itself.
    pub fn show(&mut self, ply: usize, plies: usize) {
        *self = Self { earlier: (ply < plies).then_some(ply), next_step: None };
    }

    /// Plays on by itself from the position shown, or else from the start.
    pub fn autoplay(&mut self, plies: usize, now: Duration) {
        self.show(self.earlier.unwrap_or(0), plies);
        self.next_step = self.earlier.map(|_| now + AUTOPLAY_STEP);
    }

    pub fn advance(&mut self, plies: usize, now: Duration) {
        if let Some(ply) = self.earlier.filter(|_| self.next_step.is_some_and(|due| due <= now)) {
            self.show(ply + 1, plies);
            self.next_step = self.earlier.map(|_| now + AUTOPLAY_STEP);
        }
    }
}
