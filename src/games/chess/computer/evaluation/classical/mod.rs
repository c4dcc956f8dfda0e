//! The classical (handcrafted) evaluation, which serves chess on any board and with any pieces.

mod king_attack;
mod mobility;
mod pawn_hash;
mod pawn_structure;
mod psqt;
mod psqt_accumulator;
mod tapered;
mod weights;

use std::cell::RefCell;
use std::sync::Arc;

pub use weights::Weights;

use self::king_attack::KingAttack;
use self::mobility::Attacks;
use self::pawn_hash::PawnHashTable;
use self::pawn_structure::{PawnSpans, PawnStructure};
use self::psqt_accumulator::PsqtAccumulator;
use self::tapered::Tapered;
use self::weights::PieceWeights;
use super::geometry::{ByCell, Geometry, by_cell};
use crate::games::chess::rules::{Bitboard, MAX_PLAYERS, Player, Position, Variant};

pub struct ClassicalEval {
    variant: Arc<Variant>,
    weights: Weights,
    /// By kind.
    piece_weights: Vec<PieceWeights>,
    pawn_spans: Option<PawnSpans>,
    /// The cells two steps from each cell.
    outer_rings: ByCell<Bitboard>,
    psqt: RefCell<PsqtAccumulator>,
    pawn_hash: PawnHashTable,
}

impl ClassicalEval {
    pub fn new(variant: &Arc<Variant>, geometry: &Geometry, weights: Weights) -> Self {
        let (board, cells) = (variant.board(), variant.board().cells());
        Self {
            variant: Arc::clone(variant),
            piece_weights: variant.kinds().map(|kind| weights.piece(variant.kind(kind))).collect(),
            pawn_spans: PawnSpans::of(variant, geometry),
            outer_rings: by_cell(cells, |cell| cells.filter(|other| board.distance(cell, other) == 2)),
            psqt: RefCell::new(PsqtAccumulator::new(variant, geometry, &weights)),
            pawn_hash: PawnHashTable::new(),
            weights,
        }
    }

    /// How far `root_player` is ahead of the average opponent, in centipawns.
    pub fn evaluate(&self, position: &Position, root_player: Player) -> i32 {
        let mut psqt = self.psqt.borrow_mut();
        psqt.update(position);
        let positional = self.positional(position);
        let score_of = |player: Player| positional[player.index()] + psqt.score(player);
        let others: Tapered = position.opponents(root_player).map(score_of).sum();
        psqt.interpolate(match position.players().count() {
            3.. => score_of(root_player) - others.percent(50),
            _ if position.turn() == root_player => score_of(root_player) - others + self.weights.tempo,
            _ => score_of(root_player) - others - self.weights.tempo,
        })
    }

    /// Each player's score from every term but material and the piece-square tables.
    fn positional(&self, position: &Position) -> [Tapered; MAX_PLAYERS] {
        let mut scores = [Tapered::ZERO; MAX_PLAYERS];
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
            let their_shelter = pawns[position.player_after(player).index()].shelter;
            scores[index] += pawns[index].score
                + pawns[index].shelter
                + self.structure(position, player).map_or(Tapered::ZERO, passed_pawns)
                + self.threats(position, player, &attacks[index], &theirs)
                + self.king_attack(
                    &king_attacks[index],
                    position,
                    player,
                    &attacks[index],
                    &theirs,
                    their_shelter,
                )
                + self
                    .weights
                    .castling_right
                    .when(position.castling_rooks().intersects(position.occupied_by(player)));
        }
        scores
    }
}
