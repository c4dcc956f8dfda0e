//! NNUE, an efficiently updatable neural network, for orthodox pieces on 8x8. `examples/train` trains it.
//!
//! Each side's accumulator sums a row of weights for every piece. Both go through a squared clipped ReLU
//! (SCReLU) into the output layer, whose bucket depends on how many pieces are left.

use std::cell::RefCell;
use std::sync::LazyLock;

use wide::{i16x32, i32x16};

use super::geometry::is_8x8;
use crate::games::chess::rules::PieceType::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::games::chess::rules::{Cell, MAX_KINDS, Player, Position, Variant};

const PIECE_TYPES: [PieceType; 6] = [Pawn, Knight, Bishop, Rook, Queen, King];
const CELLS: usize = 64;
const MAX_PIECES: usize = 32;
const OUTPUT_BUCKETS: usize = 4;
const HIDDEN: usize = 128;
const LANES: usize = 32;

/// After a row for each piece type of either side on each cell come the hidden bias, two output rows
/// for each bucket, and a row that begins with each bucket's output bias.
const BIAS_ROW: usize = 2 * PIECE_TYPES.len() * CELLS;
const OUTPUT_ROWS: usize = BIAS_ROW + 1;
const LAST_ROW: usize = OUTPUT_ROWS + 2 * OUTPUT_BUCKETS;

/// Quantisation: what 1 is in the accumulators, in the output rows, and in centipawns.
const HIDDEN_SCALE: i16 = 255;
const OUTPUT_SCALE: i32 = 64;
const EVAL_SCALE: i32 = 256;

/// A cell's number, xor these, is that of its mirror image.
const FLIP_RANKS: usize = 0o70;
const FLIP_FILES: usize = 0o07;

type Row = [i16x32; HIDDEN / LANES];

static WEIGHTS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let bytes: &[u8; (LAST_ROW + 1) * size_of::<Row>()] = include_bytes!("nnue.bin");
    let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
    let mut lanes = || i16x32::new(std::array::from_fn(|_| numbers.next().unwrap_or(0)));
    (0..=LAST_ROW).map(|_| std::array::from_fn(|_| lanes())).collect()
});

/// The hidden layer's sums for the last position from one perspective. The next is usually a few moves off.
#[derive(Clone)]
struct Accumulator {
    last_position: Position,
    sums: Row,
}

pub struct Nnue {
    /// By kind, its place in [`PIECE_TYPES`].
    piece_types: [usize; MAX_KINDS],
    /// By player, then by the half of the board that their king is in.
    accumulators: RefCell<[[Accumulator; 2]; 2]>,
}

impl Nnue {
    /// Absent unless the variant has only the board and pieces that the network was trained on.
    pub fn of(variant: &Variant) -> Option<Self> {
        let mut piece_types = [0; MAX_KINDS];
        for kind in variant.kinds() {
            piece_types[kind.index()] =
                PIECE_TYPES.iter().position(|&piece_type| piece_type == variant.kind(kind).piece_type)?;
        }
        is_8x8(variant.board()).then(|| {
            let blank = || Accumulator { last_position: Position::EMPTY, sums: WEIGHTS[BIAS_ROW] };
            Self { piece_types, accumulators: RefCell::new([[blank(), blank()], [blank(), blank()]]) }
        })
    }

    /// The evaluation for the side to move, in centipawns.
    pub fn evaluate(&self, position: &Position) -> i32 {
        let bucket = (position.occupied().len().clamp(1, MAX_PIECES) - 1) * OUTPUT_BUCKETS / MAX_PIECES;
        let sides = [position.turn(), position.player_after(position.turn())];
        let (weights, accumulators) = (&*WEIGHTS, &mut *self.accumulators.borrow_mut());
        let mut output = i32x16::ZERO;
        for (perspective, outputs) in sides.into_iter().zip(&weights[OUTPUT_ROWS + 2 * bucket..]) {
            let is_mirrored = position.king(perspective).is_some_and(|king| king.index() & FLIP_FILES > 3);
            let accumulator = &mut accumulators[perspective.index()][usize::from(is_mirrored)];
            let flip = FLIP_RANKS * perspective.index() + FLIP_FILES * usize::from(is_mirrored);
            self.update(accumulator, position, perspective, flip);
            for (sums, &outputs) in accumulator.sums.iter().zip(outputs) {
                let clipped = sums.max(i16x32::ZERO).min(i16x32::splat(HIDDEN_SCALE));
                output += (clipped * outputs).dot(clipped);
            }
        }
        let bias = weights[LAST_ROW][0].as_array()[bucket];
        output.reduce_add() / (i32::from(HIDDEN_SCALE).pow(2) * OUTPUT_SCALE / EVAL_SCALE) + i32::from(bias)
    }

    fn update(&self, accumulator: &mut Accumulator, position: &Position, perspective: Player, flip: usize) {
        let Accumulator { last_position, sums } = accumulator;
        let weights = &**WEIGHTS;
        let row = |position: &Position, cell: Cell| {
            let piece_type = position.kind_at(cell).map_or(0, |kind| self.piece_types[kind.index()]);
            let side = usize::from(!position.occupied_by(perspective).contains(cell));
            &weights[(side * PIECE_TYPES.len() + piece_type) * CELLS + (cell.index() ^ flip)]
        };
        let changed = position.differences(last_position);
        for cell in changed & last_position.occupied() {
            sums.iter_mut().zip(row(last_position, cell)).for_each(|(sums, &weights)| *sums -= weights);
        }
        for cell in changed & position.occupied() {
            sums.iter_mut().zip(row(position, cell)).for_each(|(sums, &weights)| *sums += weights);
        }
        *last_position = *position;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn eval(fen: &str) -> i32 {
        let variant = Variant::standard();
        Nnue::of(&variant).unwrap().evaluate(&variant.read_position(fen).unwrap())
    }

    #[test]
    fn the_greater_the_odds_given_the_higher_the_evaluation() {
        let odds = ["rnbqkbnr/pppppppp", "rnbqkbnr/ppppp1pp", "r1bqkbnr/pppppppp", "rnb1kbnr/pppppppp"];
        let evals = odds.map(|black| eval(&format!("{black}/8/8/8/8/PPPPPPPP/RNBQKBNR w")));
        assert!(evals[0].abs() < 60 && evals.windows(2).all(|pair| pair[0] + 50 < pair[1]), "{evals:?}");
    }

    #[test]
    fn left_and_right_are_alike() {
        assert_eq!(eval("6k1/5pp1/8/3n4/8/1P6/P4R2/6K1 w"), eval("1k6/1pp5/8/4n3/8/6P1/2R4P/1K6 w"));
    }

    #[test]
    fn it_is_not_used_for_other_pieces_or_boards() {
        let is_used = |id| Nnue::of(&Variant::built_in(id).unwrap()).is_some();
        assert_eq!(
            ["chess960", "frontier", "glinski", "checkers-english"].map(is_used),
            [true, false, false, false]
        );
    }
}
