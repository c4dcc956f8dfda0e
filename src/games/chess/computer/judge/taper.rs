//! Values that change as the board empties.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

/// Hundredths of a pawn with all pieces on the board, and with none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taper(pub i32, pub i32);

impl Taper {
    pub const ZERO: Self = Self(0, 0);

    /// The value when `left` of the `full` force is on the board.
    pub fn blend(self, left: i32, full: i32) -> i32 {
        let (left, full) = (i64::from(left.min(full)), i64::from(full));
        ((i64::from(self.0) * left + i64::from(self.1) * (full - left)) / full) as i32
    }

    pub const fn percent(self, percent: i32) -> Self {
        Self(self.0 * percent / 100, self.1 * percent / 100)
    }

    pub const fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::ZERO }
    }
}

impl Add for Taper {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Taper {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Taper {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Taper {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

impl Sum for Taper {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
