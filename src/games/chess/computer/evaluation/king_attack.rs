//! King attack, the other side of king safety. Danger counts squared, so attackers matter most together.

use super::geometry::Geometry;
use super::mobility::Attacks;
use super::tapered::Tapered;
use crate::games::chess::rules::{Bitboard, Piece, PieceType, Player, Position, Variant};

/// The piece types whose moves are symmetric, so that their checks can be found from the king's cell.
const PIECE_TYPES: [PieceType; 4] = [PieceType::Knight, PieceType::Bishop, PieceType::Rook, PieceType::Queen];

/// Danger for each piece that attacks the king zone, by piece type and then for any other piece.
const ATTACKER_WEIGHT: [i32; 5] = [36, 36, 34, 47, 25];
const ATTACKED_CELL: i32 = 17;
/// For each attacked cell that only the king defends.
const WEAK_CELL: i32 = 22;
const SAFE_CHECK: [i32; 4] = [109, 16, 104, 74];
const WITH_QUEEN: i32 = 8;
const WITHOUT_QUEEN: i32 = -89;
/// The middlegame score is the square of the danger, divided by this.
const MIDDLEGAME_DIVISOR: i32 = 600;
const ENDGAME_PERCENT: i32 = 6;
const MAX_DANGER: i32 = 650;

/// One player's attack on the king zones: the cells beside the enemy kings.
#[derive(Clone, Copy, Default)]
pub struct KingAttack {
    kings: Bitboard,
    own_pieces: Bitboard,
    zone: Bitboard,
    danger: i32,
    /// By piece type: one such piece, and every cell that such pieces attack.
    attacks_by_type: [Option<(Piece, Bitboard)>; PIECE_TYPES.len()],
}

impl KingAttack {
    pub fn of(geometry: &Geometry, position: &Position, player: Player) -> Self {
        let kings: Bitboard =
            position.opponents(player).filter_map(|opponent| position.king(opponent)).collect();
        let zone = kings.iter().fold(Bitboard::EMPTY, |zone, king| zone | geometry.neighbours(king));
        Self { kings, own_pieces: position.occupied_by(player), zone, ..Self::default() }
    }

    pub fn add(&mut self, piece: Piece, piece_type: PieceType, attacks: Bitboard) {
        let index = PIECE_TYPES.iter().position(|&known| known == piece_type).unwrap_or(PIECE_TYPES.len());
        if attacks.intersects(self.zone) {
            self.danger += ATTACKER_WEIGHT[index] + ATTACKED_CELL * (attacks & self.zone).len() as i32;
        }
        if let Some(by_type) = self.attacks_by_type.get_mut(index) {
            by_type.get_or_insert((piece, attacks)).1 |= attacks;
        }
    }

    pub fn score(&self, variant: &Variant, position: &Position, own: &Attacks, theirs: &Attacks) -> Tapered {
        let [.., queens] = self.attacks_by_type;
        if self.danger == 0 && queens.is_none() {
            return Tapered::ZERO;
        }
        let safe = !(self.own_pieces | theirs.all);
        let safe_checks = |king| -> i32 {
            let can_check =
                |(piece, attacks)| variant.attacks_of(piece, king, position).intersects(safe & attacks);
            let by_type = self.attacks_by_type.iter().zip(SAFE_CHECK);
            by_type.filter(|(attacks, _)| attacks.is_some_and(can_check)).map(|(_, danger)| danger).sum()
        };
        let danger = self.danger
            + WEAK_CELL * ((self.zone & own.all) - theirs.without_king).len() as i32
            + self.kings.iter().map(safe_checks).sum::<i32>()
            + if queens.is_some() { WITH_QUEEN } else { WITHOUT_QUEEN };
        let danger = danger.clamp(0, MAX_DANGER);
        Tapered(danger * danger / MIDDLEGAME_DIVISOR, danger * ENDGAME_PERCENT / 100)
    }
}
