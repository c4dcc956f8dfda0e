//! The rules that surround a variant's pieces, as data.

use super::board::{Board, Offset};
use super::cell::Bitboard;
use super::piece::{Colour, Condition, Kind};
use super::view::Orientation;

/// One player's side of the board.
#[derive(Clone, Debug)]
pub(super) struct Army {
    pub colour: Colour,
    /// The view in which this army stands where White does.
    pub view: Orientation,
    pub own_half: Bitboard,
    pub pawn_start: Bitboard,
    pub promotion: Bitboard,
    /// Where its pawns cannot stand.
    pub barred: Bitboard,
}

impl Army {
    /// White and Black, facing each other over a square board.
    pub fn facing(board: &Board) -> Vec<Self> {
        let last = board.ranks() - 1;
        let army = |colour, view| {
            let rank = |rank| board.rank_cells(if view == Orientation::Upright { rank } else { last - rank });
            Self {
                colour,
                view,
                own_half: (0..=last / 2).flat_map(rank).collect(),
                pawn_start: rank(1),
                promotion: rank(last),
                barred: rank(0) | rank(last),
            }
        };
        vec![army(Colour::White, Orientation::Upright), army(Colour::Black, Orientation::Flipped)]
    }

    /// One of White's steps as this army takes it.
    pub fn turned(&self, step: Offset) -> Offset {
        match self.view {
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
pub(super) struct Laws {
    pub promotion: Promotion,
    pub castling: Castling,
    pub stalemate: Stalemate,
    /// Whether repetition and the quiet-move limit end the game only when a player asks.
    pub draws_need_claim: bool,
    /// Moves by each player without a capture or a pawn's move that draw.
    pub quiet_moves: u32,
    pub dead_material: DeadMaterial,
    /// The points for first, second and third place.
    pub points: &'static [u8],
    pub notation: Notation,
}

impl Laws {
    pub fn orthodox(promotions: Vec<Kind>) -> Self {
        Self {
            promotion: Promotion::To(promotions),
            castling: Castling::FromHome,
            stalemate: Stalemate::Draws,
            draws_need_claim: true,
            quiet_moves: 50,
            dead_material: DeadMaterial::Orthodox,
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
    Shuffled,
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
pub(super) enum DeadMaterial {
    Orthodox,
    BareKings,
    Never,
}

/// How moves and positions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `Nf3`, and FEN.
    Algebraic,
    /// `Nd1-c3`, and piece lists.
    Long,
    /// `11-15` or `c3:e5`, and the FEN of PDN, whose `GameType` this is.
    Draughts { game_type: u8 },
}
