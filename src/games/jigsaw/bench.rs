//! What the benchmarks time: dealing and hinting a hard puzzle.

use std::sync::atomic::AtomicBool;

use super::rules::puzzle::{Deal, Difficulty, Move, Puzzle, advise};
use crate::rng::SeededRng;

pub struct HardPuzzle(Puzzle);

impl HardPuzzle {
    pub fn deal(seed: u64) -> Self {
        Self(Puzzle::new(Deal::new(Difficulty::Hard, &mut SeededRng::new(seed))))
    }

    /// Puts up to `pieces` down at random. That mostly makes a dead end, the slowest kind of hint.
    pub fn scatter(&mut self, pieces: usize, seed: u64) {
        scatter(&mut self.0, pieces, &mut SeededRng::new(seed));
    }

    /// Searches for a hint, and says whether there was one.
    pub fn hint(&self) -> bool {
        advise(self.0.deal(), self.0.placed(), &AtomicBool::new(false)).is_some()
    }
}

pub(super) fn scatter(puzzle: &mut Puzzle, pieces: usize, rng: &mut SeededRng) {
    for (piece, shape) in puzzle.deal().pieces.clone().into_iter().enumerate().take(pieces) {
        let places: Vec<_> = puzzle.grid_for(piece).places(shape).collect();
        if let Some(place) = rng.pick(&places) {
            puzzle.play(Move::Place(piece, shape, place.corner)).expect("the place is free");
        }
    }
}
