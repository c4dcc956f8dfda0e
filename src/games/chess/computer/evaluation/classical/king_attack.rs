//! King attack, the other side of king safety. Danger counts squared, so attackers matter most together.

use super::ClassicalEval;
use super::mobility::Attacks;
use super::tapered::Tapered;
use super::weights::MIN_HEAVY_VALUE;
use crate::games::chess::rules::{Bitboard, Kind, Piece, Player, Position, Variant};

/// Checks are looked for by a variant's first so many kinds.
const KINDS: usize = 10;
/// The middlegame score is the square of the danger, divided by this.
const MIDDLEGAME_DIVISOR: i32 = 600;
const ENDGAME_PERCENT: i32 = 6;
const MAX_DANGER: i32 = 650;

/// One player's attack on the king zones: the cells that the enemy kings could step to.
#[derive(Clone, Copy, Default)]
pub struct KingAttack {
    kings: Bitboard,
    zone: Bitboard,
    danger: i32,
    attacks_by_kind: [Bitboard; KINDS],
}

impl KingAttack {
    pub fn of(variant: &Variant, position: &Position, player: Player) -> Self {
        let kings: Bitboard =
            position.opponents(player).filter_map(|opponent| position.king(opponent)).collect();
        let zone =
            kings.iter().fold(Bitboard::EMPTY, |zone, king| zone | variant.attacks_from(position, king));
        Self { kings, zone, ..Self::default() }
    }

    #[inline]
    pub fn add(&mut self, kind: Kind, attacks: Bitboard, piece_danger: i32, cell_danger: i32) {
        if attacks.intersects(self.zone) {
            self.danger += piece_danger + cell_danger * (attacks & self.zone).len() as i32;
        }
        if let Some(by_kind) = self.attacks_by_kind.get_mut(kind.index()) {
            *by_kind |= attacks;
        }
    }
}

impl ClassicalEval {
    pub fn king_attack(
        &self,
        attack: &KingAttack,
        position: &Position,
        player: Player,
        own: &Attacks,
        theirs: &Attacks,
        their_shelter: Tapered,
    ) -> Tapered {
        let Self { variant, weights, .. } = self;
        let kinds = || variant.kinds().zip(attack.attacks_by_kind).filter(|(_, attacks)| !attacks.is_empty());
        let has_heavy_piece = kinds().any(|(kind, _)| variant.kind(kind).value >= MIN_HEAVY_VALUE);
        if attack.danger == 0 && !has_heavy_piece {
            return Tapered::ZERO;
        }
        let outer: Bitboard =
            attack.kings.iter().fold(Bitboard::EMPTY, |ring, king| ring | self.outer_rings[king.index()]);
        let mut danger = attack.danger
            + weights.outer_attacked * (outer & own.all).len() as i32
            + weights.outer_attacked_twice * (outer & own.twice).len() as i32
            + weights.outer_defended * (outer & theirs.all).len() as i32
            - their_shelter.percent(weights.shelter_percent).0
            + weights.weak_cell * ((attack.zone & own.all) - theirs.without_king).len() as i32
            + if has_heavy_piece { weights.with_heavy_piece } else { weights.without_heavy_piece };
        for (king, (kind, attacks)) in
            attack.kings.iter().flat_map(|king| kinds().map(move |kind| (king, kind)))
        {
            // Most pieces move alike in both directions, so their checks can be found from the king's cell.
            let checks = (variant.attacks_of(Piece::new(kind, player), king, position) & attacks)
                - position.occupied_by(player);
            if !(checks - theirs.all).is_empty() {
                danger += self.piece_weights[kind.index()].safe_check;
            } else if !checks.is_empty() {
                let is_supported = checks.intersects(own.outnumbering(theirs));
                danger += weights.unsafe_check + i32::from(is_supported) * weights.supported_check;
            }
        }
        let danger = danger.clamp(0, MAX_DANGER);
        Tapered(danger * danger / MIDDLEGAME_DIVISOR, danger * ENDGAME_PERCENT / 100)
    }
}
