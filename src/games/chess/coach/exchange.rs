//! Which attacked pieces can really be won, once every capture that pays has been answered.

use crate::games::chess::computer::{loses_more_than, material_gain};
use crate::games::chess::rules::{Bitboard, Move, Player, Position, Variant};

/// A smaller gain, in centipawns, is an even trade.
pub const MIN_GAIN: i32 = 50;
/// The captures that are followed after the first. With this limit the work is small enough for any frame.
const MAX_REPLIES: u8 = 6;

/// The mover's pieces that an opponent would gain material by taking, if it were that opponent's move.
pub fn winnable_pieces(variant: &Variant, position: &Position) -> Bitboard {
    let victim = position.turn();
    let mut winnable = Bitboard::EMPTY;
    for opponent in position.opponents(victim) {
        let theirs = position.with_turn(opponent);
        for capture in captures(variant, &theirs) {
            let taken = variant.captured_cells(&theirs, capture) & position.occupied_by(victim);
            let takes_king = position.king(victim).is_some_and(|king| taken.contains(king));
            if !takes_king
                && !(taken - winnable).is_empty()
                && wins_material(variant, &theirs, capture, victim)
            {
                winnable |= taken;
            }
        }
    }
    winnable
}

/// Whether the mover comes out ahead after `capture` and `victim`'s best answers to it.
pub fn wins_material(variant: &Variant, position: &Position, capture: Move, victim: Player) -> bool {
    // A player who is already in check would have no legal recapture, so the attackers are merely counted.
    if variant.is_in_check(position, victim) {
        return !loses_more_than(variant, position, capture, -MIN_GAIN);
    }
    exchange_gain(variant, position, capture, victim, MAX_REPLIES) >= MIN_GAIN
}

/// Plays the exchange out with legal moves, so that a pinned piece defends nothing. In chess each side may
/// recapture with its cheapest piece or stop. In checkers it must take whatever it can, and takes the most.
fn exchange_gain(variant: &Variant, position: &Position, capture: Move, other: Player, replies: u8) -> i32 {
    let gain = material_gain(variant, position, capture);
    let next = variant.after(position, capture).with_turn(other);
    if replies == 0 || !next.is_playing(other) {
        return gain;
    }
    let answers = captures(variant, &next).into_iter();
    let value = |answer: &Move| next.kind_at(answer.from).map(|kind| variant.kind(kind).value);
    let follow = |answer| exchange_gain(variant, &next, answer, position.turn(), replies - 1);
    gain - if variant.is_checkers() {
        answers.max_by_key(|&answer| material_gain(variant, &next, answer)).map_or(0, follow)
    } else {
        answers.filter(|answer| answer.to == capture.to).min_by_key(value).map_or(0, follow).max(0)
    }
}

fn captures(variant: &Variant, position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    variant.generate_noisy_moves(position, &mut moves);
    moves.retain(|noisy| noisy.is_capture());
    moves
}

/// By how much the mover's lead in material has grown when the captures at the start of `line` are over.
pub fn gain_along(variant: &Variant, position: &Position, line: &[Move]) -> i32 {
    /// A combination has to pay within this many plies to be the point of its first move.
    const HORIZON: usize = 5;
    let lead = |at: &Position| {
        let others: i32 = at.opponents(position.turn()).map(|other| variant.material(at, other)).sum();
        variant.material(at, position.turn()) - others
    };
    let settled = line.iter().enumerate().take_while(|(ply, played)| *ply < HORIZON || played.is_capture());
    lead(&settled.fold(*position, |at, (_, &played)| variant.after(&at, played))) - lead(position)
}
