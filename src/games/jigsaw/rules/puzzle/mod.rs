//! Puzzle: a region to fill exactly with the pieces given.

mod deal;
mod solver;

use serde::{Deserialize, Serialize};

pub use deal::{BadDeal, Deal, Difficulty};
pub use solver::{Advice, advise};

use super::{Cell, Cells, Grid, Placement, Refusal, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Puts a piece down, turned to this shape, from the tray or from elsewhere on the board.
    Place(usize, Shape, Cell),
    TakeOff(usize),
    Undo,
}

/// A piece on the board, by its place in the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    pub piece: usize,
    pub placement: Placement,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    deal: Deal,
    /// The latest last.
    placed: Vec<Placed>,
    earlier: Vec<Vec<Placed>>,
    history: Vec<Move>,
}

impl Puzzle {
    pub fn new(deal: Deal) -> Self {
        Self { deal, placed: Vec::new(), earlier: Vec::new(), history: Vec::new() }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn placed(&self) -> &[Placed] {
        &self.placed
    }

    pub fn history(&self) -> &[Move] {
        &self.history
    }

    pub fn placement_of(&self, piece: usize) -> Option<Placement> {
        self.placed.iter().find(|placed| placed.piece == piece).map(|placed| placed.placement)
    }

    /// How often a piece was put down, whether or not it stayed.
    pub fn placements(&self) -> u64 {
        self.history.iter().filter(|made| matches!(made, Move::Place(..))).count() as u64
    }

    pub fn is_solved(&self) -> bool {
        self.placed.len() == self.deal.pieces.len()
    }

    /// The board as `piece` meets it: without itself.
    pub fn grid_for(&self, piece: usize) -> Grid {
        let others = self.placed.iter().filter(|placed| placed.piece != piece);
        Grid { filled: others.map(|placed| placed.placement.cells()).collect::<Cells>(), ..self.deal.grid() }
    }

    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        match next {
            Move::Place(piece, shape, corner) => {
                let placement = shape.at(corner);
                self.deal.check_turn(piece, shape)?;
                self.grid_for(piece).check(placement)?;
                self.lift(piece);
                self.placed.push(Placed { piece, placement });
            }
            Move::TakeOff(piece) => {
                self.placement_of(piece).ok_or(Refusal::NotPlaced)?;
                self.lift(piece);
            }
            Move::Undo => self.placed = self.earlier.pop().ok_or(Refusal::NothingToUndo)?,
        }
        self.history.push(next);
        Ok(())
    }

    fn lift(&mut self, piece: usize) {
        self.earlier.push(self.placed.clone());
        self.placed.retain(|placed| placed.piece != piece);
    }
}

#[cfg(test)]
mod tests;
