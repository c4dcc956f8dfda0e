//! A labelled position, as the network's input features.

use anyhow::{Context, Result};
use cozy_chess::{Board, Color, File, Piece};

use crate::network::OUTPUT_BUCKETS;

const MAX_PIECES: usize = 32;

#[derive(Clone, Copy)]
pub struct Sample {
    /// The active features from the mover's perspective, and from the other side's.
    features: [[u16; MAX_PIECES]; 2],
    pieces: u8,
    /// For the mover, in centipawns.
    pub score: f32,
}

impl Sample {
    pub fn read(line: &str) -> Result<Self> {
        let (score, fen) = line.split_once(' ').context("expected a score and a FEN")?;
        let board = Board::from_fen(fen, true)?;
        let features =
            [board.side_to_move(), !board.side_to_move()].map(|perspective| features(&board, perspective));
        Ok(Self { features, pieces: board.occupied().len() as u8, score: score.parse()? })
    }

    pub fn inputs(&self, side: usize) -> impl Iterator<Item = usize> {
        self.features[side][..self.pieces.into()].iter().map(|&input| input.into())
    }

    pub fn bucket(&self) -> usize {
        (usize::from(self.pieces) - 1) * OUTPUT_BUCKETS / MAX_PIECES
    }
}

/// The board is flipped so that `perspective` plays up it, with that king in the left half.
fn features(board: &Board, perspective: Color) -> [u16; MAX_PIECES] {
    let is_mirrored = board.king(perspective).file() > File::D;
    let mut inputs = [0; MAX_PIECES];
    let pieces =
        [perspective, !perspective].into_iter().flat_map(|owner| Piece::ALL.map(|piece| (owner, piece)));
    let squares = pieces.enumerate().flat_map(|(number, (owner, piece))| {
        board
            .colored_pieces(owner, piece)
            .into_iter()
            .map(move |square| (number, square.relative_to(perspective)))
    });
    for (input, (number, square)) in inputs.iter_mut().zip(squares) {
        *input = (number * 64 + if is_mirrored { square.flip_file() } else { square } as usize) as u16;
    }
    inputs
}
