//! The moves that a hasty player would think of.

use std::cmp::Reverse;

use arcade::bench::puzzles::{Cell, Move, Player, Position, SeededRng, Variant};

/// All in centipawns of appeal.
const NOISE: usize = 130;
/// Trades empty the board before tactics arise.
const CAPTURE: i32 = -30;
const STEP_TOWARDS_KING: i32 = 35;
const CASTLING: i32 = 120;
const EARLY_KING_MOVE: i32 = -70;
/// Games with queens on the board have more tactics.
const QUEEN_TRADE: i32 = -100;
const QUEEN_VALUE: i32 = 900;
const MAX_SHORTFALL: i32 = 200;

/// The likeliest first: captures and moves towards the king, but none that simply leaves a piece to be taken.
pub fn tempting_moves(variant: &Variant, position: &Position, rng: &mut SeededRng) -> Vec<Move> {
    let rate = |played| (appeal(variant, position, played) + rng.below(NOISE) as i32, played);
    let mut moves: Vec<_> = variant.legal_moves(position).into_iter().map(rate).collect();
    moves.sort_by_key(|&(appeal, _)| Reverse(appeal));
    let floor = moves.first().map_or(0, |&(appeal, _)| appeal - MAX_SHORTFALL);
    moves.into_iter().take_while(|&(appeal, _)| appeal > floor).map(|(_, played)| played).collect()
}

/// How much of the starting material is left.
fn material_percent(variant: &Variant, position: &Position) -> i32 {
    let total =
        |position: &Position| position.players().map(|side| variant.material(position, side)).sum::<i32>();
    100 * total(position) / total(&variant.start())
}

fn appeal(variant: &Variant, position: &Position, played: Move) -> i32 {
    let (mover, after) = (position.turn(), variant.after(position, played));
    let risk = after.pieces(mover).map(|(cell, _)| at_risk(variant, &after, cell, mover)).max().unwrap_or(0);
    let taken = if played.is_capture() { value(variant, position, played.to) } else { 0 };
    let distance = |cell| position.king(after.turn()).map_or(0, |king| variant.board().distance(cell, king));
    let approach = (i32::from(distance(played.from)) - i32::from(distance(played.to))).min(2);
    let is_king_move = position.king(mover) == Some(played.from) && !played.is_castling();
    let biases = [
        (CAPTURE, played.is_capture()),
        (CASTLING, played.is_castling()),
        (EARLY_KING_MOVE, is_king_move && material_percent(variant, position) > 50),
        (QUEEN_TRADE, taken == QUEEN_VALUE && risk == QUEEN_VALUE),
    ];
    let bias: i32 = biases.into_iter().filter_map(|(bias, applies)| applies.then_some(bias)).sum();
    taken - risk + STEP_TOWARDS_KING * approach + bias
}

/// What `owner` loses if the piece on `cell` is taken by its cheapest attacker.
fn at_risk(variant: &Variant, position: &Position, cell: Cell, owner: Player) -> i32 {
    let attackers = |by| variant.attackers(position, cell, by, position.occupied());
    let worth = value(variant, position, cell);
    let price = |from| Some(value(variant, position, from)).filter(|&price| price > 0).unwrap_or(worth);
    match attackers(position.player_after(owner)).iter().map(price).min() {
        None => 0,
        Some(_) if attackers(owner).is_empty() => worth,
        Some(cheapest) => (worth - cheapest).max(0),
    }
}

fn value(variant: &Variant, position: &Position, cell: Cell) -> i32 {
    position.kind_at(cell).map_or(0, |kind| variant.kind(kind).value)
}
