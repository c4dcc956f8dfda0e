//! The two ways of moving: pieces that guard a king, and checkers.

mod castling;
mod checkers;
mod chess;
mod refusal;
mod safety;

pub(super) use checkers::{Checkers, CheckersRules, EndgameLimits};
pub(super) use chess::Chess;
pub use refusal::MoveError;

use super::cell::{Bitboard, Cell};
use super::moves::{Move, Route, Wanted};
use super::position::Position;
use super::variant::Variant;

/// All that differs between families of games and cannot be said as data.
pub(super) trait Generator: std::fmt::Debug + Send + Sync {
    /// Puts the wanted legal moves into `moves`, which is empty.
    fn generate(&self, variant: &Variant, position: &Position, wanted: Wanted, moves: &mut Vec<Move>);

    fn count(&self, variant: &Variant, position: &Position, scratch: &mut Vec<Move>) -> usize {
        scratch.clear();
        self.generate(variant, position, Wanted::ALL, scratch);
        scratch.len()
    }

    /// Moves the pieces. The caller hands on the turn and keeps the counters.
    fn apply(&self, variant: &Variant, position: &mut Position, played: Move);

    fn captured(&self, position: &Position, played: Move) -> Bitboard;

    /// Every way to enter every legal move of the pieces on `from`.
    fn routes(&self, variant: &Variant, position: &Position, from: Bitboard) -> Vec<Route>;

    /// Why the mover's piece on `from` has no legal move to `to`.
    fn refusal(&self, variant: &Variant, position: &Position, from: Cell, to: Cell) -> MoveError;

    fn must_capture(&self, _variant: &Variant, _position: &Position) -> bool {
        false
    }

    /// Whether the last position ends a game that has had too many moves for its material.
    fn is_endgame_exhausted(&self, _history: &[Position]) -> bool {
        false
    }
}
