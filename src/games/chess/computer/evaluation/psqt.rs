//! Piece-square tables (PSQT): each piece's material value plus a bonus for its cell.

use super::geometry::{BOARD_SIZE, Geometry, is_8x8};
use super::tapered::Tapered;
use crate::games::chess::rules::PieceType::{self, Bishop, King, Knight, Man, Pawn, Queen, Rook};
use crate::games::chess::rules::{Cell, Kind, Player, Variant};

/// The table of an orthodox piece on 8x8: a percentage of its nominal value, and bonuses by file and rank.
struct Psqt {
    value_percent: Tapered,
    /// From the edge inwards.
    files: [Tapered; 4],
    /// From its own side forwards.
    middlegame_ranks: [i32; 8],
    endgame_ranks: [i32; 8],
    /// On the four middle squares.
    centre: Tapered,
}

const PAWN: Psqt = Psqt {
    value_percent: Tapered(77, 103),
    files: [Tapered(-8, -1), Tapered(2, -4), Tapered(4, -9), Tapered(-8, 6)],
    middlegame_ranks: [0, 6, 4, 6, 12, 30, 5, 0],
    endgame_ranks: [0, -3, -16, -10, 4, 27, 72, 0],
    centre: Tapered(18, -18),
};
const KNIGHT: Psqt = Psqt {
    value_percent: Tapered(110, 114),
    files: [Tapered(-15, -14), Tapered(3, -4), Tapered(6, -2), Tapered(12, 10)],
    middlegame_ranks: [-24, -7, 0, 18, 22, 28, 24, -97],
    endgame_ranks: [-5, -1, 7, 5, 19, -13, -5, -34],
    centre: Tapered(-16, 6),
};
const BISHOP: Psqt = Psqt {
    value_percent: Tapered(120, 127),
    files: [Tapered(0, -9), Tapered(3, 3), Tapered(-3, 10), Tapered(-8, 6)],
    middlegame_ranks: [-17, 6, 8, 7, 6, 13, -16, -29],
    endgame_ranks: [-5, -6, 9, 8, 2, -4, 5, -12],
    centre: Tapered(6, 16),
};
const ROOK: Psqt = Psqt {
    value_percent: Tapered(86, 125),
    files: [Tapered(-9, 5), Tapered(-10, 10), Tapered(2, 3), Tapered(17, -4)],
    middlegame_ranks: [-2, -8, -7, -6, -1, 16, 19, 28],
    endgame_ranks: [-10, -1, 3, 9, 18, 6, 10, 23],
    centre: Tapered::ZERO,
};
const QUEEN: Psqt = Psqt {
    value_percent: Tapered(101, 128),
    files: [Tapered(0, -29), Tapered(-3, 6), Tapered(-2, 5), Tapered(-1, 11)],
    middlegame_ranks: [8, 14, 4, -1, -5, -6, -33, -2],
    endgame_ranks: [-56, -51, -24, 15, 22, 59, 50, 8],
    centre: Tapered(-15, 16),
};
const KING: Psqt = Psqt {
    value_percent: Tapered::ZERO,
    files: [Tapered(16, -27), Tapered(27, -9), Tapered(-3, 6), Tapered(-16, 10)],
    middlegame_ranks: [13, -9, -41, -82, -68, -56, -70, -82],
    endgame_ranks: [-56, -27, -3, 9, 38, 49, 36, -18],
    centre: Tapered::ZERO,
};

const TABLES: [(PieceType, Psqt); 6] =
    [(Pawn, PAWN), (Knight, KNIGHT), (Bishop, BISHOP), (Rook, ROOK), (Queen, QUEEN), (King, KING)];

impl Psqt {
    fn score(&self, value: i32, file: u8, rank: u8) -> Tapered {
        let inwards = |line: u8| usize::from(line.min(BOARD_SIZE - 1 - line));
        let is_central = inwards(file).min(inwards(rank)) == self.files.len() - 1;
        let by_rank =
            Tapered(self.middlegame_ranks[usize::from(rank)], self.endgame_ranks[usize::from(rank)]);
        self.value_percent.percent(value) + self.files[inwards(file)] + by_rank + self.centre.when(is_central)
    }
}

/// For all other pieces and boards. Material is worth more in the endgame, so whoever is ahead trades.
const GENERIC_VALUE_PERCENT: Tapered = Tapered(100, 120);
/// Each is the difference between the middle of the board and a corner.
const CENTRAL_PIECE: Tapered = Tapered(30, 30);
const CENTRAL_KING: Tapered = Tapered(-90, 60);
const CENTRAL_PAWN: Tapered = Tapered(14, 0);
const CENTRAL_MAN: Tapered = Tapered(16, 10);
const PAWN_STEP: Tapered = Tapered(1, 4);
/// The bonus one step from promotion. It halves with each further step.
const NEAR_PROMOTION: Tapered = Tapered(25, 60);
const MAN_STEP: Tapered = Tapered(0, 3);
const NEAR_CROWNING: Tapered = Tapered(20, 30);
/// A man on its own first rank keeps the enemy from being crowned there.
const BACK_RANK_GUARD: Tapered = Tapered(16, 0);

pub fn score(variant: &Variant, geometry: &Geometry, army: Player, kind: Kind, cell: Cell) -> Tapered {
    let (board, kind) = (variant.board(), variant.kind(kind));
    let steps = geometry.steps_to_promotion(army, cell);
    if let Some((_, table)) = TABLES.iter().find(|(known, _)| *known == kind.piece_type && is_8x8(board)) {
        return table.score(kind.value, board.file(cell), BOARD_SIZE - 1 - steps);
    }
    let central = |bonus: Tapered| bonus.percent(geometry.centrality(cell) - 50);
    let advanced = |step: Tapered, near: Tapered| {
        step * (i32::from(board.ranks() / 2) - i32::from(steps)) + near.percent(200 >> steps.max(1))
    };
    let placement = match kind.piece_type {
        King => central(CENTRAL_KING),
        Pawn => central(CENTRAL_PAWN) + advanced(PAWN_STEP, NEAR_PROMOTION),
        Man => {
            central(CENTRAL_MAN)
                + advanced(MAN_STEP, NEAR_CROWNING)
                + BACK_RANK_GUARD.when(steps + 1 == board.ranks())
        }
        _ => central(CENTRAL_PIECE),
    };
    GENERIC_VALUE_PERCENT.percent(kind.value) + placement
}
