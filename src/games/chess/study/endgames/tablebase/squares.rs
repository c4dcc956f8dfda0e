//! The 8x8 board as 64-bit sets. The solver makes hundreds of millions of moves, so it does without the
//! general boards of `rules`.

use std::ops::Range;

/// From a1 (0) along the ranks to h8 (63).
pub type Square = u8;
pub type Squares = u64;

const A_FILE: Squares = 0x0101_0101_0101_0101;
const H_FILE: Squares = A_FILE << 7;
const OFF_BOARD: Square = 64;

/// In files and ranks: a rook's, then a bishop's, then a knight's.
#[rustfmt::skip]
const DIRECTIONS: [(i8, i8); 16] = [
    (0, 1), (0, -1), (1, 0), (-1, 0),
    (1, 1), (-1, 1), (1, -1), (-1, -1),
    (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2),
];
pub const STRAIGHT: Range<usize> = 0..4;
pub const DIAGONAL: Range<usize> = 4..8;
pub const DIAGONAL_UP: Range<usize> = 4..6;
pub const DIAGONAL_DOWN: Range<usize> = 6..8;
pub const STRAIGHT_OR_DIAGONAL: Range<usize> = 0..8;
pub const KNIGHT_JUMPS: Range<usize> = 8..16;

/// The next square, by square and direction.
static NEIGHBOURS: [[Square; DIRECTIONS.len()]; 64] = {
    let mut neighbours = [[OFF_BOARD; DIRECTIONS.len()]; 64];
    let mut entry = 0;
    while entry < 64 * DIRECTIONS.len() {
        let (square, direction) = (entry / DIRECTIONS.len(), entry % DIRECTIONS.len());
        let file = (square % 8) as i8 + DIRECTIONS[direction].0;
        let rank = (square / 8) as i8 + DIRECTIONS[direction].1;
        if file >= 0 && file < 8 && rank >= 0 && rank < 8 {
            neighbours[square][direction] = (rank * 8 + file) as Square;
        }
        entry += 1;
    }
    neighbours
};

pub const fn bit(square: Square) -> Squares {
    1 << square
}

/// The squares that a king reaches in one step from any of `from`.
pub const fn king_steps(from: Squares) -> Squares {
    let sideways = ((from & !H_FILE) << 1) | ((from & !A_FILE) >> 1);
    sideways | ((from | sideways) << 8) | ((from | sideways) >> 8)
}

/// A reflection of the board, as the bits that it flips in a square's number. It is its own inverse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror(u8);

impl Mirror {
    pub const NONE: Self = Self(0);
    pub const RANKS: Self = Self(0o70);
    const FILES: Self = Self(0o07);

    /// The one that takes `square` into the quarter from a1 to d4.
    pub fn into_first_quarter(square: Square) -> Self {
        let files = if square % 8 > 3 { Self::FILES } else { Self::NONE };
        let ranks = if square / 8 > 3 { Self::RANKS } else { Self::NONE };
        Self(files.0 | ranks.0)
    }

    pub fn square(self, square: Square) -> Square {
        square ^ self.0
    }

    pub fn squares(self, squares: Squares) -> Squares {
        match self {
            Self::NONE => squares,
            Self::RANKS => squares.swap_bytes(),
            Self::FILES => squares.reverse_bits().swap_bytes(),
            _ => squares.reverse_bits(),
        }
    }
}

/// Each square that a piece reaches, up to and including the first occupied one on each ray, with the squares
/// that it passes over to get there.
pub struct Rays {
    from: Square,
    directions: Range<usize>,
    /// The squares at which a ray ends.
    stops: Squares,
    last: Square,
    path: Squares,
}

impl Rays {
    /// A piece that does not slide stops on every square.
    pub fn new(from: Square, directions: Range<usize>, stops: Squares) -> Self {
        Self { from, directions, stops, last: from, path: 0 }
    }
}

impl Iterator for Rays {
    type Item = (Square, Squares);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.directions.start < self.directions.end {
            let (to, path) = (NEIGHBOURS[usize::from(self.last)][self.directions.start], self.path);
            if to == OFF_BOARD || self.stops & bit(to) != 0 {
                (self.directions.start, self.last, self.path) = (self.directions.start + 1, self.from, 0);
            } else {
                (self.last, self.path) = (to, path | bit(to));
            }
            if to != OFF_BOARD {
                return Some((to, path));
            }
        }
        None
    }
}
