//! Castling, in every form.

use super::move_error::CastlingError;
use crate::games::chess::rules::rule_set::Castling;
use crate::games::chess::rules::{Bitboard, Cell, Position, Variant};

/// The king's file after castling long. After castling short it is the last file but one.
const LONG_KING_FILE: usize = 2;

/// Where king and rook go.
pub(super) struct CastlingPath {
    king: Cell,
    rook: Cell,
    pub king_to: Cell,
    pub rook_to: Cell,
    king_passes: Bitboard,
    must_be_empty: Bitboard,
}

pub(super) enum Obstacle {
    Piece(Cell),
    Attack(Cell),
}

impl CastlingPath {
    pub fn new(variant: &Variant, king: Cell, rook: Cell) -> Self {
        let board = &variant.board;
        if variant.rules.castling == Castling::Swap {
            let between = board.between(king, rook);
            let (king_to, rook_to) = (rook, king);
            return Self { king, rook, king_to, rook_to, king_passes: between, must_be_empty: between };
        }
        let rank_start = king.index() - usize::from(board.file(king));
        let short = usize::from(board.files()) - 2;
        let files = if rook > king { [short, short - 1] } else { [LONG_KING_FILE, LONG_KING_FILE + 1] };
        let [king_to, rook_to] = files.map(|file| Cell::new(rank_start + file));
        let king_path = Bitboard::range(king, king_to).without(king);
        let must_be_empty = (king_path | Bitboard::range(rook, rook_to)).without(king).without(rook);
        Self { king, rook, king_to, rook_to, king_passes: king_path.without(king_to), must_be_empty }
    }

    /// What prevents castling, given that the king is not in check.
    pub fn obstacle(&self, variant: &Variant, position: &Position) -> Option<Obstacle> {
        if let Some(cell) = (self.must_be_empty & position.occupied()).first() {
            return Some(Obstacle::Piece(cell));
        }
        let enemies = position.occupied() - position.occupied_by(position.turn);
        let others = position.occupied().without(self.king);
        let afterwards = others.without(self.rook).with(self.rook_to);
        let mut stops =
            self.king_passes.iter().map(|cell| (cell, others)).chain([(self.king_to, afterwards)]);
        stops
            .find(|&(cell, occupied)| variant.is_attacked(position, cell, enemies, occupied.with(cell)))
            .map(|(cell, _)| Obstacle::Attack(cell))
    }
}

impl Variant {
    /// Whether castling with this rook is written `O-O` rather than `O-O-O`.
    pub fn is_short_castling(&self, king: Cell, rook: Cell) -> bool {
        if self.rules.castling == Castling::Swap { self.board.distance(king, rook) == 1 } else { rook > king }
    }

    /// The king's target cell, unless naming it could also mean an ordinary king move.
    pub fn castling_king_target(&self, king: Cell, rook: Cell) -> Option<Cell> {
        Some(CastlingPath::new(self, king, rook).king_to)
            .filter(|&to| to != rook && self.board.distance(king, to) > 1)
    }

    /// Why the mover cannot castle on that side.
    pub fn why_cannot_castle(&self, position: &Position, short: bool) -> CastlingError {
        let king = position.king(position.turn).filter(|_| self.rules.castling != Castling::Never);
        let Some(king) = king else { return CastlingError::NotInThisGame };
        let rooks = position.castling & position.occupied_by(position.turn);
        let Some(rook) = rooks.iter().find(|&rook| self.is_short_castling(king, rook) == short) else {
            return CastlingError::NoRight;
        };
        match CastlingPath::new(self, king, rook).obstacle(self, position) {
            Some(Obstacle::Piece(cell)) => CastlingError::Blocked(self.board.name(cell)),
            Some(Obstacle::Attack(cell)) if !self.is_in_check(position, position.turn) => {
                CastlingError::Attacked(self.board.name(cell))
            }
            _ => CastlingError::InCheck,
        }
    }
}
