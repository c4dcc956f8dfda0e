//! Moves, and the ways of entering them.

use super::{Bitboard, Cell, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MoveType {
    Quiet,
    Capture,
    EnPassant,
    Castle,
    Pass,
}

/// One player's turn, in eight bytes. It means something only in the position that produced it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Cell,
    /// In castling the rook's cell; for a waiting pawn that promotes, `from` again.
    pub to: Cell,
    pub(super) move_type: MoveType,
    /// `Kind::PAWN` means no promotion, which saves the byte of an `Option`.
    promotion: Kind,
    /// In checkers, a bit for each jumped piece. At most 32 dark cells lie off the edge.
    pub(super) jumped: u32,
}

impl Move {
    /// The null move. It is legal only as a forced pass, but search and PGN may play it anywhere.
    pub const PASS: Self = Self::new(Cell::new(0), Cell::new(0), MoveType::Pass);

    pub(super) const fn new(from: Cell, to: Cell, move_type: MoveType) -> Self {
        Self { from, to, move_type, promotion: Kind::PAWN, jumped: 0 }
    }

    pub(super) const fn promoting(self, promotion: Kind) -> Self {
        Self { promotion, ..self }
    }

    pub fn promotion(self) -> Option<Kind> {
        (self.promotion != Kind::PAWN).then_some(self.promotion)
    }

    pub fn is_capture(self) -> bool {
        matches!(self.move_type, MoveType::Capture | MoveType::EnPassant)
    }

    pub fn is_castling(self) -> bool {
        self.move_type == MoveType::Castle
    }

    pub fn is_pass(self) -> bool {
        self.move_type == MoveType::Pass
    }
}

/// Restricts move generation to some of the legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveFilter {
    pub from: Bitboard,
    pub to: Bitboard,
    /// Whether to include moves that neither capture nor promote.
    pub quiet: bool,
}

impl MoveFilter {
    pub const ALL: Self = Self { from: Bitboard::ALL, to: Bitboard::ALL, quiet: true };
    pub const NOISY: Self = Self { quiet: false, ..Self::ALL };
}

/// One leg of a move: a step, or one jump of a multiple capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leg {
    pub to: Cell,
    /// The piece that this leg takes, which need not stand on `to`.
    pub captures: Option<Cell>,
}

/// One way to enter a move: choose `played.from`, then each leg. A pass has no legs.
/// Routes that differ only in `played.promotion()` call for a choice of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub played: Move,
    pub legs: Vec<Leg>,
}
