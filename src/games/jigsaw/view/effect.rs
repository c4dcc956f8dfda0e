//! Short flashes on the board.

use std::time::Duration;

use crate::games::jigsaw::rules::{Cell, CellSet};

const FRAME: Duration = Duration::from_millis(30);

/// A glow that spreads over `cells` from `origin` and fades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    cells: CellSet,
    origin: Cell,
    started: Duration,
    timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// The delay for each cell of distance from the origin.
    step: Duration,
    fade: Duration,
    /// The glow in percent before a cell starts to fade, and at that moment.
    initial: u8,
    peak: u8,
}

impl Timing {
    pub const PLACE: Self = Self::new(0, 180, 0, 60);
    pub const CLEAR: Self = Self::new(9, 150, 100, 100);
    pub const SOLVED: Self = Self::new(55, 330, 0, 85);

    const fn new(step: u64, fade: u64, initial: u8, peak: u8) -> Self {
        Self { step: Duration::from_millis(step), fade: Duration::from_millis(fade), initial, peak }
    }
}

impl Effect {
    pub fn new(timing: Timing, cells: CellSet, origin: Cell, started: Duration) -> Self {
        Self { cells, origin, started, timing }
    }

    /// A cell's glow, in percent.
    pub fn glow(&self, cell: Cell, now: Duration) -> u8 {
        let Timing { fade, initial, peak, .. } = self.timing;
        match now.checked_sub(self.arrival(cell)) {
            _ if !self.cells.contains(cell) => 0,
            None => initial,
            Some(age) => (u128::from(peak) * fade.saturating_sub(age).as_millis() / fade.as_millis()) as u8,
        }
    }

    /// When it next looks different, if it does.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let end = self.cells.iter().map(|cell| self.arrival(cell)).max()? + self.timing.fade;
        (now < end).then(|| end.min(now + FRAME))
    }

    fn arrival(&self, cell: Cell) -> Duration {
        self.started + self.timing.step * cell.distance(self.origin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::jigsaw::rules::Grid;

    #[test]
    fn the_widest_clear_is_over_within_300_ms() {
        let effect = Effect::new(Timing::CLEAR, Grid::EMPTY.region(), Cell::new(0, 0), Duration::ZERO);
        let frames = std::iter::successors(Some(Duration::ZERO), |&now| effect.next_frame(now));
        let end = frames.last().unwrap();
        assert!(end < Duration::from_millis(300));
        assert_eq!([Duration::ZERO, end].map(|now| effect.glow(Cell::new(8, 8), now)), [100, 0]);
    }
}
