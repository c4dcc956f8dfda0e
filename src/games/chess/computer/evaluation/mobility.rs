//! Mobility and threats, with the attack bitboards that the other terms share.

use super::Evaluator;
use super::king_attack::KingAttack;
use super::tapered::Tapered;
use crate::games::chess::rules::{Bitboard, Piece, PieceKind, PieceType, Player, Position};

const BISHOP_PAIR: Tapered = Tapered(33, 36);
const ATTACKED_BY_PAWN: Tapered = Tapered(-58, -72);
const ATTACKED_BY_MINOR: Tapered = Tapered(-46, -54);
const HANGING: Tapered = Tapered(-34, -35);
const HANGING_PAWN: Tapered = Tapered(-15, -40);
/// Attacked, and defended by a piece but not by a pawn.
const WEAKLY_DEFENDED: Tapered = Tapered(-1, -13);
/// Pieces below this value are minor pieces.
const MIN_MAJOR_VALUE: i32 = 450;
/// For each checkers piece that touches another of its side, which keeps it from being jumped.
const SUPPORTED_MAN: Tapered = Tapered(4, 2);
const CHECKERS_MOBILITY: Tapered = Tapered(2, 2);

/// A bonus for each cell beyond the average, and a penalty for each short of half of it, as when trapped.
fn mobility(piece_type: PieceType, cells: Bitboard) -> Tapered {
    let (per_cell, average_cells, trapped) = match piece_type {
        PieceType::Knight => (Tapered(5, 9), 4, Tapered(-5, -49)),
        PieceType::Bishop => (Tapered(3, 1), 8, Tapered(-3, -18)),
        PieceType::Rook => (Tapered(3, 3), 8, Tapered(-1, -14)),
        PieceType::Queen => (Tapered(2, 2), 12, Tapered(-5, -9)),
        _ => (Tapered(3, 4), 5, Tapered(-3, -4)),
    };
    let cells = cells.len() as i32;
    per_cell * (cells - average_cells) + trapped * (average_cells / 2 - cells).max(0)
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

    /// The attacks of all players but one.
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

impl Evaluator {
    /// Scores a player's pieces and adds their attacks to `own`. Of `theirs`, only the pawns' are needed.
    pub fn evaluate_pieces(
        &self,
        position: &Position,
        player: Player,
        own: &mut Attacks,
        theirs: &Attacks,
    ) -> (Tapered, KingAttack) {
        let (men, king) = (position.occupied_by(player), position.king(player));
        let pieces = men - position.pawns() - king.into_iter().collect();
        let mobility_area = !((men - pieces) | theirs.by_pawns);
        let structure = self.structure(position, player);
        let mut king_attack = KingAttack::of(&self.geometry, position, player);
        let (mut total, mut bishops) = (Tapered::ZERO, 0);
        for (cell, piece) in position.pieces_on(player, pieces) {
            let &PieceKind { piece_type, value, .. } = self.variant.kind(piece.kind);
            let attacks = self.variant.attacks_of(piece, cell, position);
            own.without_king |= attacks;
            if value < MIN_MAJOR_VALUE {
                own.by_minors |= attacks;
            }
            king_attack.add(Piece::new(piece.kind, player), piece_type, attacks);
            bishops += usize::from(piece_type == PieceType::Bishop);
            total += mobility(piece_type, attacks & mobility_area);
            if let Some(structure) = &structure {
                total += structure.piece(piece_type, cell, own.by_pawns.contains(cell));
            }
        }
        own.all = own.without_king | king.map_or(Bitboard::EMPTY, |king| self.geometry.neighbours(king));
        (total + BISHOP_PAIR.when(bishops >= 2), king_attack)
    }

    /// The cost of having pieces under attack.
    pub fn threats(&self, position: &Position, player: Player, own: &Attacks, theirs: &Attacks) -> Tapered {
        let king = position.king(player).into_iter().collect();
        let cost = |(cell, piece): (_, Piece)| {
            if theirs.by_pawns.contains(cell) && !position.pawns().contains(cell) {
                ATTACKED_BY_PAWN
            } else if theirs.by_minors.contains(cell)
                && self.variant.kind(piece.kind).value >= MIN_MAJOR_VALUE
            {
                ATTACKED_BY_MINOR
            } else if own.all.contains(cell) {
                WEAKLY_DEFENDED.when(!own.by_pawns.contains(cell))
            } else if position.pawns().contains(cell) {
                HANGING_PAWN
            } else {
                HANGING
            }
        };
        position.pieces_on(player, theirs.all - king).map(cost).sum()
    }

    /// Mobility and mutual support in checkers, where nothing is attacked as in chess.
    pub(super) fn evaluate_checkers(&self, position: &Position, player: Player) -> Tapered {
        let men = position.occupied_by(player);
        let piece = |cell| {
            CHECKERS_MOBILITY * self.variant.mobility(position, cell).len() as i32
                + SUPPORTED_MAN.when(self.geometry.neighbours(cell).intersects(men))
        };
        men.iter().map(piece).sum()
    }
}
