//! A scored position, as the network's inputs.

use anyhow::{Context, Result};
use cozy_chess::{Board, Color, File, Piece};

use crate::network::STAGES;

const MAX_PIECES: usize = 32;

#[derive(Clone, Copy)]
pub struct Sample {
    /// The pieces as the mover sees them, and as the other side does.
    views: [[u16; MAX_PIECES]; 2],
    pieces: u8,
    /// For the mover, in hundredths of a pawn.
    pub score: f32,
}

impl Sample {
    pub fn read(line: &str) -> Result<Self> {
        let (score, fen) = line.split_once(' ').context("expected a score and a FEN")?;
        let board = Board::from_fen(fen, true)?;
        let views = [board.side_to_move(), !board.side_to_move()].map(|viewer| view(&board, viewer));
        Ok(Self { views, pieces: board.occupied().len() as u8, score: score.parse()? })
    }

    pub fn inputs(&self, side: usize) -> impl Iterator<Item = usize> {
        self.views[side][..self.pieces.into()].iter().map(|&input| input.into())
    }

    pub fn stage(&self) -> usize {
        (usize::from(self.pieces) - 1) * STAGES / MAX_PIECES
    }
}

/// The board is turned so that the viewer plays up it, with their king in the left half.
fn view(board: &Board, viewer: Color) -> [u16; MAX_PIECES] {
    let is_mirrored = board.king(viewer).file() > File::D;
    let mut inputs = [0; MAX_PIECES];
    let pieces = [viewer, !viewer].into_iter().flat_map(|owner| Piece::ALL.map(|piece| (owner, piece)));
    let squares = pieces.enumerate().flat_map(|(number, (owner, piece))| {
        board.colored_pieces(owner, piece).into_iter().map(move |square| (number, square.relative_to(viewer)))
    });
    for (input, (number, square)) in inputs.iter_mut().zip(squares) {
        *input = (number * 64 + if is_mirrored { square.flip_file() } else { square } as usize) as u16;
    }
    inputs
}
