//! Races: their rules on a log, and whole arcades on a simulated network.

mod rules;
mod screens;

use std::sync::atomic::AtomicBool;

use crate::games::jigsaw::rules::puzzle::{Difficulty, Hint, Move, Placed, Puzzle, PuzzleSpec, find_hint};
use crate::rng::SeededRng;

/// A solution of the easy puzzle of seed 1, in the order of the tray.
fn solution() -> Vec<Placed> {
    let mut puzzle = Puzzle::new(PuzzleSpec::new(Difficulty::Easy, &mut SeededRng::new(1)));
    while !puzzle.is_solved() {
        let hint = find_hint(puzzle.spec(), puzzle.placed(), &AtomicBool::new(false));
        let Some(Hint::Place(Placed { piece, placement })) = hint else { panic!("no way on") };
        puzzle.play(Move::Place(piece, placement.shape, placement.corner)).unwrap();
    }
    let mut placed = puzzle.placed().to_vec();
    placed.sort_by_key(|placed| placed.piece);
    placed
}
