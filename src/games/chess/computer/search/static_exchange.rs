//! Static exchange evaluation (SEE): the material that a move wins or loses, without searching.

use crate::games::chess::rules::{Bitboard, Cell, Kind, Move, Position, Variant};

/// More than any piece, so that a king captures last and, among three players, is captured first.
const KING_VALUE: i32 = 10_000;

pub fn is_noisy(played: Move) -> bool {
    played.is_capture() || played.promotion().is_some()
}

pub fn piece_value(variant: &Variant, position: &Position, cell: Cell) -> i32 {
    match position.kind_at(cell).map(|kind| variant.kind(kind).value) {
        Some(0) => KING_VALUE,
        value => value.unwrap_or(0),
    }
}

/// The value of what a move captures, plus what it gains by promoting.
pub fn material_gain(variant: &Variant, position: &Position, played: Move) -> i32 {
    let promotion = |kind| variant.kind(kind).value - variant.kind(Kind::PAWN).value;
    let captured = variant.captured_cells(position, played).iter();
    captured.map(|cell| piece_value(variant, position, cell)).sum::<i32>()
        + played.promotion().map_or(0, promotion)
}

/// Whether a move loses more than `margin` once both sides have made every capture on its cell that pays.
pub fn loses_more_than(variant: &Variant, position: &Position, played: Move, margin: i32) -> bool {
    if played.is_castling() || played.is_pass() {
        return false;
    }
    let mut at_stake = played
        .promotion()
        .map_or_else(|| piece_value(variant, position, played.from), |kind| variant.kind(kind).value);
    let mut balance = material_gain(variant, position, played) + margin;
    let mut occupied = position.occupied().without(played.from).with(played.to);
    let own = position.occupied_by(position.turn());
    let mut capture_by = |side: Bitboard| {
        let (cell, value) = least_valuable_attacker(variant, position, played.to, side, occupied)?;
        occupied = occupied.without(cell);
        Some(value)
    };
    while balance < at_stake {
        let Some(their_attacker) = capture_by(!own) else { return false };
        balance += their_attacker - at_stake;
        let Some(our_attacker) = (balance >= 0).then(|| capture_by(own)).flatten() else { return true };
        at_stake = our_attacker;
    }
    false
}

fn least_valuable_attacker(
    variant: &Variant,
    position: &Position,
    cell: Cell,
    side: Bitboard,
    occupied: Bitboard,
) -> Option<(Cell, i32)> {
    let mut attackers = Bitboard::EMPTY;
    for &player in variant.players().iter().filter(|&&player| position.occupied_by(player).intersects(side)) {
        attackers |= variant.attackers(position, cell, player, occupied);
    }
    attackers.iter().map(|from| (from, piece_value(variant, position, from))).min_by_key(|&(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loses(fen: &str, text: &str) -> bool {
        let variant = Variant::standard();
        let position = variant.read_position(fen).unwrap();
        loses_more_than(&variant, &position, variant.read_recorded_move(&position, text).unwrap(), 0)
    }

    #[test]
    fn a_defended_pawn_is_not_worth_a_rook() {
        assert!(loses("4k3/8/2p5/3p4/8/8/3R4/3RK3 w", "Rxd5"));
    }

    #[test]
    fn a_rook_behind_a_rook_joins_the_exchange() {
        assert!(loses("3rk3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5"));
        assert!(!loses("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5"));
    }
}
