//! Held keys, and the player's own speeds for them.

use std::ops::RangeInclusive;

use super::Ms;
use super::piece::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// The milliseconds from a press to its second shift.
    pub das: u32,
    /// The milliseconds between further shifts.
    pub arr: u32,
    pub soft_drop: SoftDrop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDrop {
    /// So many times as fast as gravity.
    Times(u32),
    Instant,
}

impl Handling {
    pub const DAS: RangeInclusive<u32> = 0..=500;
    pub const ARR: RangeInclusive<u32> = 0..=200;
    pub const SOFT_DROP: RangeInclusive<u32> = 1..=40;
    pub const DEFAULT_SOFT_DROP: u32 = 20;

    pub fn is_valid(self) -> bool {
        let soft_drop_is_valid = match self.soft_drop {
            SoftDrop::Times(factor) => Self::SOFT_DROP.contains(&factor),
            SoftDrop::Instant => true,
        };
        Self::DAS.contains(&self.das) && Self::ARR.contains(&self.arr) && soft_drop_is_valid
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self { das: 167, arr: 33, soft_drop: SoftDrop::Times(Self::DEFAULT_SOFT_DROP) }
    }
}

/// A key that does something for as long as it is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeldKey {
    Shift(Side),
    Down,
}

/// The direction that is repeating, or charging up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AutoShift {
    pub side: Side,
    /// It shifts at this time, or as soon after it as the way is free.
    pub due: Ms,
    opposite_is_down: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeldKeys {
    pub handling: Handling,
    pub shift: Option<AutoShift>,
    pub down: bool,
}

impl HeldKeys {
    pub fn any(&self) -> bool {
        self.down || self.shift.is_some()
    }

    pub fn press(&mut self, key: HeldKey, now: Ms) {
        match key {
            HeldKey::Down => self.down = true,
            HeldKey::Shift(side) => {
                let opposite_is_down = self.shift.is_some_and(|old| old.side != side || old.opposite_is_down);
                self.shift =
                    Some(AutoShift { side, due: now + Ms::from(self.handling.das), opposite_is_down });
            }
        }
    }

    pub fn release(&mut self, key: HeldKey, now: Ms) {
        match (key, self.shift) {
            (HeldKey::Down, _) => self.down = false,
            (HeldKey::Shift(side), Some(shift)) if shift.side == side => {
                let due = now + Ms::from(self.handling.arr);
                let resumed = AutoShift { side: side.opposite(), due, opposite_is_down: false };
                self.shift = shift.opposite_is_down.then_some(resumed);
            }
            (HeldKey::Shift(_), shift) => {
                self.shift = shift.map(|shift| AutoShift { opposite_is_down: false, ..shift })
            }
        }
    }

    pub fn release_all(&mut self) {
        *self = Self { handling: self.handling, ..Self::default() };
    }

    /// Notes that the held direction has just shifted.
    pub fn repeated(&mut self, now: Ms) {
        if let Some(shift) = &mut self.shift {
            shift.due = now + Ms::from(self.handling.arr);
        }
    }

    /// The time a row, given what it is under gravity alone.
    pub fn fall_interval(&self, gravity: u64) -> u64 {
        match self.handling.soft_drop {
            _ if !self.down => gravity,
            SoftDrop::Times(factor) => gravity / u64::from(factor),
            SoftDrop::Instant => 0,
        }
    }
}
