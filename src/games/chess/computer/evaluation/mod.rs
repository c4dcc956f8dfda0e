//! Static evaluation, by NNUE or classical terms. Outside the rules, only this module knows pieces by name.

mod endgame;
mod geometry;
mod king_attack;
mod mobility;
mod nnue;
mod pawn_hash;
mod pawn_structure;
mod psqt;
mod psqt_accumulator;
mod tapered;

use std::cell::RefCell;
use std::sync::Arc;

use self::geometry::Geometry;
use self::king_attack::KingAttack;
use self::mobility::Attacks;
use self::nnue::Nnue;
use self::pawn_hash::PawnHashTable;
use self::pawn_structure::{PawnSpans, PawnStructure};
use self::psqt_accumulator::PsqtAccumulator;
use self::tapered::Tapered;
use crate::games::chess::rules::{Bitboard, MAX_PLAYERS, Player, Position, Variant};

const TEMPO: Tapered = Tapered(24, 22);
const CASTLING_RIGHT: Tapered = Tapered(25, -7);

/// Its `RefCell`s are only caches: a position's evaluation never depends on those before it.
pub struct Evaluator {
    variant: Arc<Variant>,
    geometry: Geometry,
    nnue: Option<Nnue>,
    pawn_spans: Option<PawnSpans>,
    psqt: RefCell<PsqtAccumulator>,
    pawn_hash: PawnHashTable,
    corners: Bitboard,
}

impl Evaluator {
    pub fn new(variant: &Arc<Variant>) -> Self {
        let geometry = Geometry::of(variant);
        Self {
            variant: Arc::clone(variant),
            nnue: Nnue::of(variant),
            pawn_spans: PawnSpans::of(variant, &geometry),
            psqt: RefCell::new(PsqtAccumulator::new(variant, &geometry)),
            pawn_hash: PawnHashTable::new(),
            corners: variant.board().cells().filter(|cell| geometry.centrality(cell) == 0),
            geometry,
        }
    }

    /// How far `root_player` is ahead of the average opponent, in centipawns.
    pub fn evaluate(&self, position: &Position, root_player: Player) -> i32 {
        // To the network all won games look alike, so it would make no progress against a bare king.
        let has_no_bare_king =
            || position.players().all(|player| position.occupied_by(player).more_than_one());
        let eval = match self.nnue.as_ref().filter(|_| has_no_bare_king()) {
            Some(nnue) if position.turn() == root_player => nnue.evaluate(position),
            Some(nnue) => -nnue.evaluate(position),
            None => self.classical_eval(position, root_player),
        };
        match eval {
            _ if position.has_three_players() => eval,
            0 => 0,
            1.. => self.scale_endgame(position, root_player, eval),
            _ => -self.scale_endgame(position, position.player_after(root_player), -eval),
        }
    }

    /// The classical (handcrafted) evaluation, which serves any board and pieces.
    fn classical_eval(&self, position: &Position, root_player: Player) -> i32 {
        let mut psqt = self.psqt.borrow_mut();
        psqt.update(position);
        let positional = self.positional(position);
        let score_of = |player: Player| positional[player.index()] + psqt.score(player);
        let others: Tapered = position.opponents(root_player).map(score_of).sum();
        psqt.interpolate(match position.players().count() {
            3.. => score_of(root_player) - others.percent(50),
            _ if position.turn() == root_player => score_of(root_player) - others + TEMPO,
            _ => score_of(root_player) - others - TEMPO,
        })
    }

    /// Each player's score from every term but material and the piece-square tables.
    fn positional(&self, position: &Position) -> [Tapered; MAX_PLAYERS] {
        let mut scores = [Tapered::ZERO; MAX_PLAYERS];
        if position.king(position.turn()).is_none() {
            for player in position.players() {
                scores[player.index()] = self.evaluate_checkers(position, player);
            }
            return scores;
        }
        let pawns = self.probe_pawn_hash(position);
        let mut attacks = pawns.map(|pawns| Attacks::of_pawns(pawns.attacks));
        let mut king_attacks = [KingAttack::default(); MAX_PLAYERS];
        for player in position.players() {
            let (index, theirs) = (player.index(), Attacks::against(player, &attacks));
            (scores[index], king_attacks[index]) =
                self.evaluate_pieces(position, player, &mut attacks[index], &theirs);
        }
        // These terms need every player's attacks, which the first pass has gathered.
        for player in position.players() {
            let (index, theirs) = (player.index(), Attacks::against(player, &attacks));
            let passed_pawns = |structure: PawnStructure| {
                pawns[index].passed.iter().map(|cell| structure.passed_pawn(cell, theirs.all)).sum()
            };
            scores[index] += pawns[index].score
                + self.structure(position, player).map_or(Tapered::ZERO, passed_pawns)
                + self.threats(position, player, &attacks[index], &theirs)
                + king_attacks[index].score(&self.variant, position, &attacks[index], &theirs)
                + CASTLING_RIGHT.when(position.castling_rooks().intersects(position.occupied_by(player)));
        }
        scores
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::rules::BUILT_IN;
    use crate::rng::SeededRng;

    #[test]
    fn incremental_evaluation_agrees_with_a_fresh_evaluator() {
        let mut rng = SeededRng::new(1);
        for variant in BUILT_IN.iter().map(|entry| entry.variant()) {
            let evaluator = Evaluator::new(&variant);
            for number in 0..4 {
                let mut position = variant.numbered_start(47 * number).unwrap_or(variant.start());
                for _ in 0..300 {
                    let Some(&played) = rng.pick(&variant.legal_moves(&position)) else { break };
                    position = variant.after(&position, played);
                    let eval = |evaluator: &Evaluator| evaluator.evaluate(&position, position.turn());
                    let (incremental, text) = (eval(&evaluator), variant.position_text(&position));
                    assert!(!rng.chance(10) || incremental == eval(&Evaluator::new(&variant)), "{text}");
                }
            }
        }
    }
}
