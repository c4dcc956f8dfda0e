//! Randomness that a seed reproduces on every machine and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seeded generator. Saved games keep only their seed, so its results must never change;
/// rand promises that of the raw stream but not of its own ranges and shuffles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Seeded by the operating system.
    pub fn from_os_rng() -> Self {
        Self(rand::make_rng())
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if that is empty. The bias is under `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_stream() {
        assert_eq!(SeededRng::new(0).next_u64(), 0x5317_5d61_490b_23df);
    }

    #[test]
    fn a_seed_always_gives_the_same_shuffle() {
        let mut items = [0, 1, 2, 3, 4, 5, 6];
        SeededRng::new(0).shuffle(&mut items);
        assert_eq!(items, [5, 3, 4, 0, 1, 6, 2]);
    }
}
