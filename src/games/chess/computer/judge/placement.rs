//! What each piece is worth on each cell.

use super::geometry::{DEFAULT_SIZE, Geometry, is_usual};
use super::taper::Taper;
use crate::games::chess::rules::{Cell, Kind, PieceType, Player, Variant};

/// A usual piece on the usual board, as percentages of its nominal value and bonuses for its place.
struct Table {
    worth_percent: Taper,
    /// From the edge inwards.
    files: [Taper; 4],
    /// From its own side forwards, with all pieces on the board.
    early_ranks: [i32; 8],
    late_ranks: [i32; 8],
    /// On the four middle squares.
    centre: Taper,
}

const PAWN: Table = Table {
    worth_percent: Taper(77, 103),
    files: [Taper(-8, -1), Taper(2, -4), Taper(4, -9), Taper(-8, 6)],
    early_ranks: [0, 6, 4, 6, 12, 30, 5, 0],
    late_ranks: [0, -3, -16, -10, 4, 27, 72, 0],
    centre: Taper(18, -18),
};
const KNIGHT: Table = Table {
    worth_percent: Taper(110, 114),
    files: [Taper(-15, -14), Taper(3, -4), Taper(6, -2), Taper(12, 10)],
    early_ranks: [-24, -7, 0, 18, 22, 28, 24, -97],
    late_ranks: [-5, -1, 7, 5, 19, -13, -5, -34],
    centre: Taper(-16, 6),
};
const BISHOP: Table = Table {
    worth_percent: Taper(120, 127),
    files: [Taper(0, -9), Taper(3, 3), Taper(-3, 10), Taper(-8, 6)],
    early_ranks: [-17, 6, 8, 7, 6, 13, -16, -29],
    late_ranks: [-5, -6, 9, 8, 2, -4, 5, -12],
    centre: Taper(6, 16),
};
const ROOK: Table = Table {
    worth_percent: Taper(86, 125),
    files: [Taper(-9, 5), Taper(-10, 10), Taper(2, 3), Taper(17, -4)],
    early_ranks: [-2, -8, -7, -6, -1, 16, 19, 28],
    late_ranks: [-10, -1, 3, 9, 18, 6, 10, 23],
    centre: Taper::ZERO,
};
const QUEEN: Table = Table {
    worth_percent: Taper(101, 128),
    files: [Taper(0, -29), Taper(-3, 6), Taper(-2, 5), Taper(-1, 11)],
    early_ranks: [8, 14, 4, -1, -5, -6, -33, -2],
    late_ranks: [-56, -51, -24, 15, 22, 59, 50, 8],
    centre: Taper(-15, 16),
};
const KING: Table = Table {
    worth_percent: Taper::ZERO,
    files: [Taper(16, -27), Taper(27, -9), Taper(-3, 6), Taper(-16, 10)],
    early_ranks: [13, -9, -41, -82, -68, -56, -70, -82],
    late_ranks: [-56, -27, -3, 9, 38, 49, 36, -18],
    centre: Taper::ZERO,
};

impl Table {
    fn of(figure: PieceType) -> Option<&'static Self> {
        match figure {
            PieceType::Pawn => Some(&PAWN),
            PieceType::Knight => Some(&KNIGHT),
            PieceType::Bishop => Some(&BISHOP),
            PieceType::Rook => Some(&ROOK),
            PieceType::Queen => Some(&QUEEN),
            PieceType::King => Some(&KING),
            PieceType::Man | PieceType::CheckersKing | PieceType::Fairy => None,
        }
    }

    fn worth(&self, value: i32, file: u8, rank: u8) -> Taper {
        let inwards = |line: u8| usize::from(line.min(DEFAULT_SIZE - 1 - line));
        let is_central = inwards(file).min(inwards(rank)) == self.files.len() - 1;
        let by_rank = Taper(self.early_ranks[usize::from(rank)], self.late_ranks[usize::from(rank)]);
        self.worth_percent.percent(value) + self.files[inwards(file)] + by_rank + self.centre.when(is_central)
    }
}

/// Material gains in worth as the board empties, so whoever is ahead likes to trade.
const GENERAL_WORTH_PERCENT: Taper = Taper(100, 120);
/// Each is the difference between the middle of the board and a corner.
const CENTRAL_PIECE: Taper = Taper(30, 30);
const CENTRAL_KING: Taper = Taper(-90, 60);
const CENTRAL_PAWN: Taper = Taper(14, 0);
const CENTRAL_MAN: Taper = Taper(16, 10);
const PAWN_STEP: Taper = Taper(1, 4);
/// One step away; half of it two steps away, and so on.
const NEAR_PROMOTION: Taper = Taper(25, 60);
const MAN_STEP: Taper = Taper(0, 3);
const NEAR_CROWNING: Taper = Taper(20, 30);
/// A man on its own first rank keeps the enemy from being crowned there.
const HOME_GUARD: Taper = Taper(16, 0);

pub fn worth(variant: &Variant, geometry: &Geometry, army: Player, kind: Kind, cell: Cell) -> Taper {
    let (board, kind) = (variant.board(), variant.kind(kind));
    let steps = geometry.steps_to_promotion(army, cell);
    if let Some(table) = Table::of(kind.piece_type).filter(|_| is_usual(board)) {
        return table.worth(kind.value, board.file(cell), DEFAULT_SIZE - 1 - steps);
    }
    let central = |bonus: Taper| bonus.percent(geometry.centrality(cell) - 50);
    let advanced = |step: Taper, near: Taper| {
        step * (i32::from(board.ranks() / 2) - i32::from(steps)) + near.percent(200 >> steps.max(1))
    };
    let place = match kind.piece_type {
        PieceType::King => central(CENTRAL_KING),
        PieceType::Pawn => central(CENTRAL_PAWN) + advanced(PAWN_STEP, NEAR_PROMOTION),
        PieceType::Man => {
            central(CENTRAL_MAN)
                + advanced(MAN_STEP, NEAR_CROWNING)
                + HOME_GUARD.when(steps + 1 == board.ranks())
        }
        _ => central(CENTRAL_PIECE),
    };
    GENERAL_WORTH_PERCENT.percent(kind.value) + place
}
