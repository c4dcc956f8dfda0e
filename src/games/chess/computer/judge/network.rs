//! A small neural network, for the usual pieces on the usual board. `examples/train` makes its weights.
//!
//! Each side's view of the board adds up a row of weights for every piece. The two sums, clipped
//! and squared, are weighed into a score by output rows that depend on how many pieces are left.

use std::cell::RefCell;
use std::sync::LazyLock;

use wide::{i16x32, i32x16};

use super::geometry::is_usual;
use crate::games::chess::rules::{Cell, MAX_KINDS, PieceType, Player, Position, Variant};

const FIGURES: [PieceType; 6] = [
    PieceType::Pawn,
    PieceType::Knight,
    PieceType::Bishop,
    PieceType::Rook,
    PieceType::Queen,
    PieceType::King,
];
const CELLS: usize = 64;
const DEFAULT_PIECES: usize = 32;
const STAGES: usize = 4;
const HIDDEN: usize = 128;
const LANES: usize = 32;

/// After a row for each figure of either side on each cell come the hidden bias, two output rows
/// for each stage, and a row that begins with each stage's output bias.
const BIAS_ROW: usize = 2 * FIGURES.len() * CELLS;
const OUTPUT_ROWS: usize = BIAS_ROW + 1;
const LAST_ROW: usize = OUTPUT_ROWS + 2 * STAGES;

/// What 1 is in the hidden sums, in the output rows, and in hundredths of a pawn.
const HIDDEN_UNIT: i16 = 255;
const OUTPUT_UNIT: i32 = 64;
const SCORE_UNIT: i32 = 256;

/// A cell's number, xor these, is that of its mirror image.
const OTHER_RANKS: usize = 0o70;
const OTHER_FILES: usize = 0o07;

type Row = [i16x32; HIDDEN / LANES];

static WEIGHTS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let bytes: &[u8; (LAST_ROW + 1) * size_of::<Row>()] = include_bytes!("network.bin");
    let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
    let mut lanes = || i16x32::new(std::array::from_fn(|_| numbers.next().unwrap_or(0)));
    (0..=LAST_ROW).map(|_| std::array::from_fn(|_| lanes())).collect()
});

/// The hidden sums of the position last seen one way up. The next is rarely more than a few moves off.
#[derive(Clone)]
struct View {
    seen: Position,
    sums: Row,
}

pub struct Network {
    /// By kind, its place in [`FIGURES`].
    figures: [usize; MAX_KINDS],
    /// By player, then by the half of the board that their king is in.
    views: RefCell<[[View; 2]; 2]>,
}

impl Network {
    /// Absent unless the variant has only what the network has learnt about.
    pub fn of(variant: &Variant) -> Option<Self> {
        let mut figures = [0; MAX_KINDS];
        for kind in variant.kinds() {
            figures[kind.index()] =
                FIGURES.iter().position(|&figure| figure == variant.kind(kind).piece_type)?;
        }
        is_usual(variant.board()).then(|| {
            let blank = || View { seen: Position::EMPTY, sums: WEIGHTS[BIAS_ROW] };
            Self { figures, views: RefCell::new([[blank(), blank()], [blank(), blank()]]) }
        })
    }

    /// How far the mover is ahead, in hundredths of a pawn.
    pub fn lead(&self, position: &Position) -> i32 {
        let stage = (position.occupied().len().clamp(1, DEFAULT_PIECES) - 1) * STAGES / DEFAULT_PIECES;
        let sides = [position.turn(), position.player_after(position.turn())];
        let (weights, views) = (&*WEIGHTS, &mut *self.views.borrow_mut());
        let mut votes = i32x16::ZERO;
        for (viewer, outputs) in sides.into_iter().zip(&weights[OUTPUT_ROWS + 2 * stage..]) {
            let is_mirrored = position.king(viewer).is_some_and(|king| king.index() & OTHER_FILES > 3);
            let view = &mut views[viewer.index()][usize::from(is_mirrored)];
            let turned = OTHER_RANKS * viewer.index() + OTHER_FILES * usize::from(is_mirrored);
            self.update(view, position, viewer, turned);
            for (sums, &outputs) in view.sums.iter().zip(outputs) {
                let clipped = sums.max(i16x32::ZERO).min(i16x32::splat(HIDDEN_UNIT));
                votes += (clipped * outputs).dot(clipped);
            }
        }
        let bias = weights[LAST_ROW][0].as_array()[stage];
        votes.reduce_add() / (i32::from(HIDDEN_UNIT).pow(2) * OUTPUT_UNIT / SCORE_UNIT) + i32::from(bias)
    }

    fn update(&self, View { seen, sums }: &mut View, position: &Position, viewer: Player, turned: usize) {
        let weights = &**WEIGHTS;
        let row = |position: &Position, cell: Cell| {
            let figure = position.kind_at(cell).map_or(0, |kind| self.figures[kind.index()]);
            let side = usize::from(!position.occupied_by(viewer).contains(cell));
            &weights[(side * FIGURES.len() + figure) * CELLS + (cell.index() ^ turned)]
        };
        let changed = position.differences(seen);
        for cell in changed & seen.occupied() {
            sums.iter_mut().zip(row(seen, cell)).for_each(|(sums, &weights)| *sums -= weights);
        }
        for cell in changed & position.occupied() {
            sums.iter_mut().zip(row(position, cell)).for_each(|(sums, &weights)| *sums += weights);
        }
        *seen = *position;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lead(fen: &str) -> i32 {
        let variant = Variant::standard();
        Network::of(&variant).unwrap().lead(&variant.read_position(fen).unwrap())
    }

    #[test]
    fn the_greater_the_odds_given_the_greater_the_lead() {
        let odds = ["rnbqkbnr/pppppppp", "rnbqkbnr/ppppp1pp", "r1bqkbnr/pppppppp", "rnb1kbnr/pppppppp"];
        let leads = odds.map(|black| lead(&format!("{black}/8/8/8/8/PPPPPPPP/RNBQKBNR w")));
        assert!(leads[0].abs() < 60 && leads.windows(2).all(|pair| pair[0] + 50 < pair[1]), "{leads:?}");
    }

    #[test]
    fn left_and_right_are_alike() {
        assert_eq!(lead("6k1/5pp1/8/3n4/8/1P6/P4R2/6K1 w"), lead("1k6/1pp5/8/4n3/8/6P1/2R4P/1K6 w"));
    }

    #[test]
    fn it_is_not_used_for_other_pieces_or_boards() {
        let is_used = |id| Network::of(&Variant::built_in(id).unwrap()).is_some();
        assert_eq!(
            ["chess960", "frontier", "glinski", "checkers-english"].map(is_used),
            [true, false, false, false]
        );
    }
}
