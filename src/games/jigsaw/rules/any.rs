//! A game and a move of whichever mode, for races and replays.

use serde::{Deserialize, Serialize};

use super::MoveError;
use super::blocks::{self, Blocks};
use super::classic::{self, Classic};
use super::puzzle::{self, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnyMove {
    Classic(classic::Move),
    Blocks(blocks::Move),
    Puzzle(puzzle::Move),
}

#[derive(Clone, Debug)]
pub enum AnyGame {
    Classic(Classic),
    Blocks(Box<Blocks>),
    Puzzle(Puzzle),
}

impl AnyGame {
    pub fn play(&mut self, next: AnyMove) -> Result<(), MoveError> {
        match (self, next) {
            (Self::Classic(game), AnyMove::Classic(next)) => game.play(next).map(drop),
            (Self::Blocks(game), AnyMove::Blocks(next)) => game.play(next),
            (Self::Puzzle(puzzle), AnyMove::Puzzle(next)) => puzzle.play(next),
            _ => Err(MoveError::NoSuchPiece),
        }
    }

    /// Every move counts, undo too.
    pub fn move_count(&self) -> usize {
        match self {
            Self::Classic(game) => game.history().len(),
            Self::Blocks(game) => game.history().len(),
            Self::Puzzle(puzzle) => puzzle.history().len(),
        }
    }

    /// The cells filled, the points, or the pieces placed.
    pub fn score(&self) -> u64 {
        match self {
            Self::Classic(game) => game.grid().filled.len() as u64,
            Self::Blocks(game) => game.stats().score,
            Self::Puzzle(puzzle) => puzzle.placed().len() as u64,
        }
    }

    /// Blocks has none.
    pub fn max_score(&self) -> Option<u64> {
        match self {
            Self::Classic(game) => Some(game.grid().region().len() as u64),
            Self::Blocks(_) => None,
            Self::Puzzle(puzzle) => Some(puzzle.spec().pieces.len() as u64),
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self, Self::Puzzle(puzzle) if puzzle.is_solved())
    }

    /// Whether it is solved, or has no room for another piece.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::Classic(game) => !game.has_room(),
            Self::Blocks(game) => game.is_over(),
            Self::Puzzle(puzzle) => puzzle.is_solved(),
        }
    }
}
