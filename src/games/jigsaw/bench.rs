//! What the benchmarks time: dealing and hinting a hard puzzle.

use std::sync::atomic::AtomicBool;

use super::rules::puzzle::{Difficulty, Move, Puzzle, PuzzleSpec, find_hint};
use crate::rng::SeededRng;

pub struct HardPuzzle(Puzzle);

impl HardPuzzle {
    pub fn deal(seed: u64) -> Self {
        Self(Puzzle::new(PuzzleSpec::new(Difficulty::Hard, &mut SeededRng::new(seed))))
    }

    /// Places up to `pieces` at random. That usually makes a dead end, the slowest kind of hint.
    pub fn scatter(&mut self, pieces: usize, seed: u64) {
        scatter(&mut self.0, pieces, &mut SeededRng::new(seed));
    }

    /// Searches for a hint, and says whether there was one.
    pub fn hint(&self) -> bool {
        find_hint(self.0.spec(), self.0.placed(), &AtomicBool::new(false)).is_some()
    }
}

pub(super) fn scatter(puzzle: &mut Puzzle, pieces: usize, rng: &mut SeededRng) {
    for (piece, shape) in puzzle.spec().pieces.clone().into_iter().enumerate().take(pieces) {
        let places: Vec<_> = puzzle.grid_for(piece).places(shape).collect();
        if let Some(place) = rng.pick(&places) {
            puzzle.play(Move::Place(piece, shape, place.corner)).expect("the place is free");
        }
    }
}
