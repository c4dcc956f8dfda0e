//! A variant's rules apart from how its pieces move: armies, promotion, castling, draws and scoring.

use super::board::Offset;
use super::piece::Condition;
use super::{Bitboard, Board, Colour, Kind, Orientation};

/// One player's side of the board.
#[derive(Clone, Debug)]
pub(super) struct Army {
    pub colour: Colour,
    /// The orientation that shows this army at the bottom.
    pub orientation: Orientation,
    pub own_half: Bitboard,
    pub pawn_start: Bitboard,
    pub promotion: Bitboard,
    /// The cells on which its pawns cannot stand.
    pub pawn_free: Bitboard,
}

impl Army {
    /// White and Black, facing each other over a square board.
    pub fn facing(board: &Board) -> Vec<Self> {
        let last = board.ranks() - 1;
        let army = |colour, orientation| {
            let rank =
                |rank| board.rank_cells(if orientation == Orientation::Upright { rank } else { last - rank });
            Self {
                colour,
                orientation,
                own_half: (0..=last / 2).flat_map(rank).collect(),
                pawn_start: rank(1),
                promotion: rank(last),
                pawn_free: rank(0) | rank(last),
            }
        };
        vec![army(Colour::White, Orientation::Upright), army(Colour::Black, Orientation::Flipped)]
    }

    /// Rotates one of White's offsets to this army's direction.
    pub fn turned(&self, step: Offset) -> Offset {
        match self.orientation {
            Orientation::Upright => step,
            Orientation::Flipped => step.reversed(),
            Orientation::TwoThirds => step.turned_a_third(),
            Orientation::OneThird => step.turned_a_third().turned_a_third(),
        }
    }

    /// The cells on which a condition can hold.
    pub fn zone(&self, condition: Condition) -> Bitboard {
        match condition {
            Condition::Always | Condition::BesideOwnKing => Bitboard::ALL,
            Condition::OnPawnStart => self.pawn_start,
            Condition::OwnHalf => self.own_half,
            Condition::EnemyHalf => !self.own_half,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Rules {
    pub promotion: Promotion,
    pub castling: Castling,
    pub stalemate: Stalemate,
    /// Whether repetition and the move limit end the game only when a player claims the draw.
    pub draws_need_claim: bool,
    /// The moves by each player without a capture or a pawn move that draw: 50 in chess.
    pub move_limit: u32,
    pub insufficient_material: InsufficientMaterial,
    /// The points for first, second and third place.
    pub points: &'static [u8],
    pub notation: Notation,
}

impl Rules {
    pub fn orthodox(promotions: Vec<Kind>) -> Self {
        Self {
            promotion: Promotion::To(promotions),
            castling: Castling::FromHome,
            stalemate: Stalemate::Draws,
            draws_need_claim: true,
            move_limit: 50,
            insufficient_material: InsufficientMaterial::Orthodox,
            points: &[1, 0],
            notation: Notation::Algebraic,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Promotion {
    To(Vec<Kind>),
    /// To a piece that the player has lost; without one the pawn waits.
    ToLostPiece,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Castling {
    Never,
    /// King and rook stand where the game starts them.
    FromHome,
    /// The rook stands in a corner, and the king between the files that it can land on.
    WithCorner,
    /// Both stand anywhere on the first rank.
    Chess960,
    /// They start at home and change places.
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stalemate {
    Draws,
    ScoresAQuarter,
    Loses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InsufficientMaterial {
    Orthodox,
    BareKings,
    Never,
}

/// How moves and positions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Standard algebraic notation (SAN), as in `Nf3`, and FEN.
    Algebraic,
    /// Long algebraic notation, as in `Nd1-c3`, and piece lists.
    Long,
    /// `11-15` or `c3:e5`, and the FEN of PDN, whose `GameType` this is.
    Draughts { game_type: u8 },
}
