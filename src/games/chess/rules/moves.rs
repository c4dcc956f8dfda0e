//! Moves, and the ways of entering them.

use super::cell::{Bitboard, Cell};
use super::piece::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Step,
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
    pub(super) action: Action,
    /// The pawn's own kind stands for no promotion, which saves the byte of an `Option`.
    becomes: Kind,
    /// In checkers, a bit for each jumped piece. At most 32 dark cells lie off the edge.
    pub(super) jumped: u32,
}

impl Move {
    /// Hands the turn on. Legal only when it is forced, but playable anywhere as a null move.
    pub const PASS: Self = Self::new(Cell::new(0), Cell::new(0), Action::Pass);

    pub(super) const fn new(from: Cell, to: Cell, action: Action) -> Self {
        Self { from, to, action, becomes: Kind::PAWN, jumped: 0 }
    }

    pub(super) const fn promoting(self, becomes: Kind) -> Self {
        Self { becomes, ..self }
    }

    pub fn promotion(self) -> Option<Kind> {
        (self.becomes != Kind::PAWN).then_some(self.becomes)
    }

    pub fn is_capture(self) -> bool {
        matches!(self.action, Action::Capture | Action::EnPassant)
    }

    pub fn is_castling(self) -> bool {
        self.action == Action::Castle
    }

    pub fn is_pass(self) -> bool {
        self.action == Action::Pass
    }
}

/// Which of the legal moves are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wanted {
    pub from: Bitboard,
    pub to: Bitboard,
    /// Whether to include moves that neither capture nor promote.
    pub quiet: bool,
}

impl Wanted {
    pub const ALL: Self = Self { from: Bitboard::ALL, to: Bitboard::ALL, quiet: true };
    pub const NOISY: Self = Self { quiet: false, ..Self::ALL };
}

/// One cell that a player chooses after the piece.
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
