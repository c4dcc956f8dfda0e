//! What the pieces do: how freely they move, and what they attack.

use super::Judge;
use super::siege::Siege;
use super::structure::Front;
use super::taper::Taper;
use crate::games::chess::rules::{Bitboard, PieceKind, PieceType, Player, Position};

const BISHOP_PAIR: Taper = Taper(33, 36);
const ATTACKED_BY_PAWN: Taper = Taper(-58, -72);
const ATTACKED_BY_LESSER: Taper = Taper(-46, -54);
const UNGUARDED: Taper = Taper(-34, -35);
const UNGUARDED_PAWN: Taper = Taper(-15, -40);
/// Attacked, and guarded by something better than a pawn.
const TIED_DOWN: Taper = Taper(-1, -13);
/// A piece below this value is a lesser one to all that are not.
const MAJOR_VALUE: i32 = 450;
/// For each man that touches another of its side, which guards its back.
const SUPPORTED_MAN: Taper = Taper(4, 2);
const FREE_STEP: Taper = Taper(2, 2);

/// How a figure's reach is valued.
struct Mobility {
    per_cell: Taper,
    /// The number of cells that counts as neither good nor bad.
    usual_cells: i32,
    /// For each cell short of half that number: a piece without any is as good as lost.
    cramped: Taper,
}

const KNIGHT: Mobility = Mobility { per_cell: Taper(5, 9), usual_cells: 4, cramped: Taper(-5, -49) };
const BISHOP: Mobility = Mobility { per_cell: Taper(3, 1), usual_cells: 8, cramped: Taper(-3, -18) };
const ROOK: Mobility = Mobility { per_cell: Taper(3, 3), usual_cells: 8, cramped: Taper(-1, -14) };
const QUEEN: Mobility = Mobility { per_cell: Taper(2, 2), usual_cells: 12, cramped: Taper(-5, -9) };
const ANY_OTHER: Mobility = Mobility { per_cell: Taper(3, 4), usual_cells: 5, cramped: Taper(-3, -4) };

fn mobility(figure: PieceType, cells: Bitboard) -> Taper {
    let Mobility { per_cell, usual_cells, cramped } = match figure {
        PieceType::Knight => KNIGHT,
        PieceType::Bishop => BISHOP,
        PieceType::Rook => ROOK,
        PieceType::Queen => QUEEN,
        _ => ANY_OTHER,
    };
    let cells = cells.len() as i32;
    per_cell * (cells - usual_cells) + cramped * (usual_cells / 2 - cells).max(0)
}

/// The cells that a side attacks.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    by_pawns: Bitboard,
    by_minors: Bitboard,
    pub without_king: Bitboard,
    pub all: Bitboard,
}

impl Attacks {
    pub fn of_pawns(by_pawns: Bitboard) -> Self {
        Self { by_pawns, by_minors: Bitboard::EMPTY, without_king: by_pawns, all: by_pawns }
    }

    /// Those of all players but one.
    pub fn against(player: Player, everyone: &[Self]) -> Self {
        let others = everyone.iter().enumerate().filter(|&(index, _)| index != player.index());
        others.fold(Self::default(), |sum, (_, other)| Self {
            by_pawns: sum.by_pawns | other.by_pawns,
            by_minors: sum.by_minors | other.by_minors,
            without_king: sum.without_king | other.without_king,
            all: sum.all | other.all,
        })
    }
}

impl Judge {
    /// Values a player's pieces and adds their attacks to `own`. Of `theirs`, only the pawns' are needed.
    pub(super) fn activity(
        &self,
        position: &Position,
        player: Player,
        front: Option<&Front>,
        own: &mut Attacks,
        theirs: &Attacks,
    ) -> (Taper, Siege) {
        let (men, king) = (position.occupied_by(player), position.king(player));
        let pieces = men - position.pawns() - king.into_iter().collect();
        let room = !((men - pieces) | theirs.by_pawns);
        let (mut total, mut siege, mut bishops) = (Taper::ZERO, Siege::of(self, position, player), 0);
        for (cell, piece) in position.pieces_on(player, pieces) {
            let kind = piece.kind;
            let (&PieceKind { piece_type: figure, value, .. }, attacks) =
                (self.variant.kind(kind), self.variant.attacks_of(piece, cell, position));
            own.without_king |= attacks;
            if value < MAJOR_VALUE {
                own.by_minors |= attacks;
            }
            siege.add(kind, figure, attacks);
            bishops += usize::from(figure == PieceType::Bishop);
            total += mobility(figure, attacks & room);
            total +=
                front.map_or(Taper::ZERO, |front| front.piece(figure, cell, own.by_pawns.contains(cell)));
        }
        own.all = own.without_king | king.map_or(Bitboard::EMPTY, |king| self.geometry.neighbours(king));
        (total + BISHOP_PAIR.when(bishops >= 2), siege)
    }

    /// The cost of having pieces under attack.
    pub(super) fn threats(
        &self,
        position: &Position,
        player: Player,
        own: &Attacks,
        theirs: &Attacks,
    ) -> Taper {
        let attacked =
            (position.occupied_by(player) & theirs.all) - position.king(player).into_iter().collect();
        let cost = |cell| {
            let is_major =
                || position.kind_at(cell).is_some_and(|kind| self.variant.kind(kind).value >= MAJOR_VALUE);
            if theirs.by_pawns.contains(cell) && !position.pawns().contains(cell) {
                ATTACKED_BY_PAWN
            } else if theirs.by_minors.contains(cell) && is_major() {
                ATTACKED_BY_LESSER
            } else if own.all.contains(cell) {
                TIED_DOWN.when(!own.by_pawns.contains(cell))
            } else if position.pawns().contains(cell) {
                UNGUARDED_PAWN
            } else {
                UNGUARDED
            }
        };
        attacked.iter().map(cost).sum()
    }

    /// For games of jumping, where nothing is attacked as in chess.
    pub(super) fn formation(&self, position: &Position, player: Player) -> Taper {
        let men = position.occupied_by(player);
        let piece = |cell| {
            FREE_STEP * self.variant.mobility(position, cell).len() as i32
                + SUPPORTED_MAN.when(self.geometry.neighbours(cell).intersects(men))
        };
        men.iter().map(piece).sum()
    }
}
