//! Handling: DAS, ARR and the soft drop factor, and the held keys that they apply to.

use std::ops::RangeInclusive;

use super::Ms;
use super::piece::Direction;
use super::player::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// Delayed auto shift: the milliseconds from a press to its second shift.
    pub das: u32,
    /// Auto repeat rate: the milliseconds between further shifts.
    pub arr: u32,
    pub sdf: Sdf,
}

/// The soft drop factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sdf {
    /// Gravity is multiplied by this.
    Times(u32),
    Instant,
}

impl Handling {
    pub const DAS: RangeInclusive<u32> = 0..=500;
    pub const ARR: RangeInclusive<u32> = 0..=200;
    pub const SDF: RangeInclusive<u32> = 1..=40;
    pub const DEFAULT_DAS: u32 = 167;
    pub const DEFAULT_ARR: u32 = 33;
    pub const DEFAULT_SDF: u32 = 20;

    pub fn is_valid(self) -> bool {
        let sdf_is_valid = !matches!(self.sdf, Sdf::Times(factor) if !Self::SDF.contains(&factor));
        Self::DAS.contains(&self.das) && Self::ARR.contains(&self.arr) && sdf_is_valid
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self { das: Self::DEFAULT_DAS, arr: Self::DEFAULT_ARR, sdf: Sdf::Times(Self::DEFAULT_SDF) }
    }
}

/// A key that does something for as long as it is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeldKey {
    Shift(Direction),
    SoftDrop,
}

impl HeldKey {
    pub fn of(action: Move) -> Option<Self> {
        match action {
            Move::Shift(direction) => Some(Self::Shift(direction)),
            Move::SoftDrop => Some(Self::SoftDrop),
            _ => None,
        }
    }
}

/// The direction whose DAS is charging or charged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AutoShift {
    pub direction: Direction,
    /// When it next shifts, or as soon after that as nothing blocks it.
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

    pub fn is_down(&self, key: HeldKey) -> bool {
        match key {
            HeldKey::SoftDrop => self.down,
            HeldKey::Shift(direction) => {
                self.shift.is_some_and(|it| it.direction == direction || it.opposite_is_down)
            }
        }
    }

    pub fn press(&mut self, key: HeldKey, now: Ms) {
        match key {
            HeldKey::SoftDrop => self.down = true,
            HeldKey::Shift(direction) => {
                let opposite_is_down = self.is_down(HeldKey::Shift(direction.opposite()));
                let due = now + Ms::from(self.handling.das);
                self.shift = Some(AutoShift { direction, due, opposite_is_down });
            }
        }
    }

    pub fn release(&mut self, key: HeldKey, now: Ms) {
        match (key, self.shift) {
            (HeldKey::SoftDrop, _) => self.down = false,
            (HeldKey::Shift(direction), Some(shift)) if shift.direction == direction => {
                let due = now + Ms::from(self.handling.arr);
                let resumed = AutoShift { direction: direction.opposite(), due, opposite_is_down: false };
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

    /// Schedules the held direction's next shift one ARR from now.
    pub fn restart_arr(&mut self, now: Ms) {
        if let Some(shift) = &mut self.shift {
            shift.due = now + Ms::from(self.handling.arr);
        }
    }

    /// The time to fall one row, given that time under gravity alone.
    pub fn fall_interval(&self, gravity: u64) -> u64 {
        match self.handling.sdf {
            _ if !self.down => gravity,
            Sdf::Times(factor) => gravity / u64::from(factor),
            Sdf::Instant => 0,
        }
    }
}
