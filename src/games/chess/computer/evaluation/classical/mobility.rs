//! Mobility and threats, with the attack bitboards that the other terms share.

use super::ClassicalEval;
use super::king_attack::KingAttack;
use super::tapered::Tapered;
use super::weights::MIN_HEAVY_VALUE;
use crate::games::chess::rules::{Bitboard, Cell, Piece, PieceKind, PieceType, Player, Position};

/// Pieces below this value are minor pieces.
const MIN_MAJOR_VALUE: i32 = 450;
/// A piece with fewer cells to go to begins to count as trapped.
const FEW_CELLS: i32 = 3;
/// King tropism is 0 at this distance, so that it leaves a piece's average value alone.
const USUAL_KING_DISTANCE: i32 = 4;

/// The cells that a side attacks.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    by_pawns: Bitboard,
    by_minors: Bitboard,
    /// By the pieces between minor and heavy.
    by_rooks: Bitboard,
    pub twice: Bitboard,
    pub without_king: Bitboard,
    pub all: Bitboard,
}

impl Attacks {
    pub fn of_pawns(by_pawns: Bitboard) -> Self {
        Self { by_pawns, without_king: by_pawns, all: by_pawns, ..Self::default() }
    }

    fn add(&mut self, attacks: Bitboard) {
        self.twice |= self.all & attacks;
        self.all |= attacks;
    }

    /// The cells that it attacks twice, and that `theirs` does not attack twice or with a pawn.
    pub fn outnumbering(&self, theirs: &Self) -> Bitboard {
        self.twice - theirs.twice - theirs.by_pawns
    }

    /// The attacks of all players but one.
    pub fn against(player: Player, everyone: &[Self]) -> Self {
        let others = everyone.iter().enumerate().filter(|&(index, _)| index != player.index());
        others.fold(Self::default(), |sum, (_, other)| Self {
            by_pawns: sum.by_pawns | other.by_pawns,
            by_minors: sum.by_minors | other.by_minors,
            by_rooks: sum.by_rooks | other.by_rooks,
            twice: sum.twice | other.twice,
            without_king: sum.without_king | other.without_king,
            all: sum.all | other.all,
        })
    }
}

impl ClassicalEval {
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
        let mut king_attack = KingAttack::of(&self.variant, position, player);
        let their_king = position.king(position.player_after(player));
        let (mut total, mut bishops) = (Tapered::ZERO, 0);
        for (cell, piece) in position.pieces_on(player, pieces) {
            let &PieceKind { piece_type, value, .. } = self.variant.kind(piece.kind);
            let attacks = self.variant.attacks_of(piece, cell, position);
            own.without_king |= attacks;
            own.add(attacks);
            if value < MIN_MAJOR_VALUE {
                own.by_minors |= attacks;
            } else if value < MIN_HEAVY_VALUE {
                own.by_rooks |= attacks;
            }
            let weights = &self.piece_weights[piece.kind.index()];
            king_attack.add(piece.kind, attacks, weights.king_attack, self.weights.attacked_cell);
            bishops += i32::from(piece_type == PieceType::Bishop);
            let cells = (attacks & mobility_area).len() as i32;
            total += weights.mobility * cells + weights.trapped * (FEW_CELLS - cells).max(0);
            let nearness = |king: Option<Cell>| {
                king.map_or(0, |king| {
                    USUAL_KING_DISTANCE - i32::from(self.variant.board().distance(cell, king))
                })
            };
            total += weights.tropism * nearness(their_king) + weights.own_king_tropism * nearness(king);
            if let Some(structure) = &structure {
                total += structure.piece(piece_type, cell, own.by_pawns.contains(cell));
            }
        }
        own.add(king.map_or(Bitboard::EMPTY, |king| self.variant.attacks_from(position, king)));
        (total + self.weights.bishop_pair * (bishops - 1).max(0), king_attack)
    }

    /// The cost of having pieces under attack, and the gain from restricting the enemy's.
    pub fn threats(&self, position: &Position, player: Player, own: &Attacks, theirs: &Attacks) -> Tapered {
        let king = position.king(player).into_iter().collect();
        let cost = |(cell, piece): (_, Piece)| {
            if theirs.by_pawns.contains(cell) && !position.pawns().contains(cell) {
                self.weights.attacked_by_pawn
            } else if theirs.by_minors.contains(cell)
                && self.variant.kind(piece.kind).value >= MIN_MAJOR_VALUE
            {
                self.weights.attacked_by_minor
            } else if own.all.contains(cell) {
                self.weights.weakly_defended.when(!own.by_pawns.contains(cell))
            } else if position.pawns().contains(cell) {
                self.weights.hanging_pawn
            } else {
                self.weights.hanging
            }
        };
        let attacked = (position.occupied_by(player) & theirs.all) - king;
        let is_heavy = |&(_, piece): &(_, Piece)| self.variant.kind(piece.kind).value >= MIN_HEAVY_VALUE;
        let heavy_attacked = position.pieces_on(player, attacked & theirs.by_rooks).filter(is_heavy).count();
        let outnumbered = theirs.outnumbering(own) & own.all;
        let restricted = (own.all & theirs.all) - theirs.by_pawns - outnumbered;
        position.pieces_on(player, attacked).map(cost).sum::<Tapered>()
            + self.weights.attacked_by_rook * heavy_attacked as i32
            + self.weights.outnumbered * (attacked & outnumbered).len() as i32
            + self.weights.restricted_cell * restricted.len() as i32
    }
}
