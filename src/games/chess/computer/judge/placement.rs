//! What each piece is worth on each cell.

use super::geometry::Geometry;
use super::taper::Taper;
use crate::games::chess::rules::{Cell, Figure, Kind, Player, Shape, Variant};

const USUAL_SIZE: u8 = 8;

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
    worth_percent: Taper(85, 105),
    files: [Taper(-12, 0), Taper(-1, 2), Taper(2, 0), Taper(2, -2)],
    early_ranks: [0, -4, -3, 0, 6, 16, 35, 0],
    late_ranks: [0, 0, -3, 0, 9, 25, 45, 0],
    centre: Taper(16, 0),
};
const KNIGHT: Table = Table {
    worth_percent: Taper(113, 108),
    files: [Taper(-18, -18), Taper(-4, -6), Taper(3, 4), Taper(8, 10)],
    early_ranks: [-18, -8, 0, 9, 18, 22, 0, -50],
    late_ranks: [-18, -7, 1, 11, 13, 5, -5, -20],
    centre: Taper(2, 2),
};
const BISHOP: Table = Table {
    worth_percent: Taper(115, 110),
    files: [Taper(-5, -7), Taper(5, -2), Taper(0, 2), Taper(0, 4)],
    early_ranks: [-12, 5, 6, 5, 5, 8, -6, -20],
    late_ranks: [-8, -5, 1, 3, 6, 4, 1, -2],
    centre: Taper(4, 2),
};
const ROOK: Table = Table {
    worth_percent: Taper(94, 114),
    files: [Taper(-5, 0), Taper(-4, 1), Taper(2, 1), Taper(7, -1)],
    early_ranks: [0, -12, -10, -8, 2, 12, 22, 16],
    late_ranks: [-6, -6, -4, 2, 7, 9, 15, 11],
    centre: Taper::ZERO,
};
const QUEEN: Table = Table {
    worth_percent: Taper(110, 118),
    files: [Taper(-2, -10), Taper(-1, -3), Taper(0, 4), Taper(1, 8)],
    early_ranks: [2, 4, -1, -5, -5, 0, -8, -4],
    late_ranks: [-28, -18, 0, 12, 19, 18, 20, 10],
    centre: Taper(-3, 6),
};
const KING: Table = Table {
    worth_percent: Taper::ZERO,
    files: [Taper(14, -24), Taper(28, -3), Taper(-4, 7), Taper(-14, 11)],
    early_ranks: [10, -6, -38, -60, -70, -75, -80, -85],
    late_ranks: [-36, -10, 3, 14, 25, 28, 14, -18],
    centre: Taper::ZERO,
};

impl Table {
    fn of(figure: Figure) -> Option<&'static Self> {
        match figure {
            Figure::Pawn => Some(&PAWN),
            Figure::Knight => Some(&KNIGHT),
            Figure::Bishop => Some(&BISHOP),
            Figure::Rook => Some(&ROOK),
            Figure::Queen => Some(&QUEEN),
            Figure::King => Some(&KING),
            Figure::Man | Figure::Crowned | Figure::Other => None,
        }
    }

    fn worth(&self, value: i32, file: u8, rank: u8) -> Taper {
        let inwards = |line: u8| usize::from(line.min(USUAL_SIZE - 1 - line));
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
    let is_usual_board =
        (board.shape(), board.files(), board.ranks()) == (Shape::Square, USUAL_SIZE, USUAL_SIZE);
    if let Some(table) = Table::of(kind.figure).filter(|_| is_usual_board) {
        return table.worth(kind.value, board.file(cell), USUAL_SIZE - 1 - steps);
    }
    let central = |bonus: Taper| bonus.percent(geometry.centrality(cell) - 50);
    let advanced = |step: Taper, near: Taper| {
        step * (i32::from(board.ranks() / 2) - i32::from(steps)) + near.percent(200 >> steps.max(1))
    };
    let place = match kind.figure {
        Figure::King => central(CENTRAL_KING),
        Figure::Pawn => central(CENTRAL_PAWN) + advanced(PAWN_STEP, NEAR_PROMOTION),
        Figure::Man => {
            central(CENTRAL_MAN)
                + advanced(MAN_STEP, NEAR_CROWNING)
                + HOME_GUARD.when(steps + 1 == board.ranks())
        }
        _ => central(CENTRAL_PIECE),
    };
    GENERAL_WORTH_PERCENT.percent(kind.value) + place
}
