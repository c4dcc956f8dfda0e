//! What a move wins in material, without searching.

use crate::games::chess::rules::{Bitboard, Cell, Kind, Move, Position, Variant};

/// More than any piece: a king captures last, and among three players is the greatest prize.
const KING_WORTH: i32 = 10_000;

pub fn is_noisy(played: Move) -> bool {
    played.is_capture() || played.promotion().is_some()
}

pub fn worth(variant: &Variant, position: &Position, cell: Cell) -> i32 {
    match position.kind_at(cell).map(|kind| variant.kind(kind).value) {
        Some(0) => KING_WORTH,
        value => value.unwrap_or(0),
    }
}

/// What a move captures and adds by promoting.
pub fn gain(variant: &Variant, position: &Position, played: Move) -> i32 {
    let promotion = |kind| variant.kind(kind).value - variant.kind(Kind::PAWN).value;
    let captured = variant.captured_cells(position, played).iter();
    captured.map(|cell| worth(variant, position, cell)).sum::<i32>() + played.promotion().map_or(0, promotion)
}

/// Whether a move costs more than `allowance` once both sides have made every capture on its cell that pays.
pub fn loses_more_than(variant: &Variant, position: &Position, played: Move, allowance: i32) -> bool {
    if played.is_castling() || played.is_pass() {
        return false;
    }
    let mut at_stake = played
        .promotion()
        .map_or_else(|| worth(variant, position, played.from), |kind| variant.kind(kind).value);
    let mut balance = gain(variant, position, played) + allowance;
    let mut occupied = position.occupied().without(played.from).with(played.to);
    let own = position.occupied_by(position.turn());
    let mut capture_by = |side: Bitboard| {
        let (cell, worth) = cheapest_attacker(variant, position, played.to, side, occupied)?;
        occupied = occupied.without(cell);
        Some(worth)
    };
    while balance < at_stake {
        let Some(their_captor) = capture_by(!own) else { return false };
        balance += their_captor - at_stake;
        let Some(our_captor) = (balance >= 0).then(|| capture_by(own)).flatten() else { return true };
        at_stake = our_captor;
    }
    false
}

fn cheapest_attacker(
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
    attackers.iter().map(|from| (from, worth(variant, position, from))).min_by_key(|&(_, worth)| worth)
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
    fn a_guarded_pawn_is_not_worth_a_rook() {
        assert!(loses("4k3/8/2p5/3p4/8/8/3R4/3RK3 w", "Rxd5"));
    }

    #[test]
    fn a_rook_behind_a_rook_joins_the_exchange() {
        assert!(loses("3rk3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5"));
        assert!(!loses("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5"));
    }
}
