//! The checkers draws that allow an endgame only so many moves, depending on its material.

use crate::games::chess::rules::{Bitboard, Player, Position};

/// From a1 to h8 on a board of eight files.
const LONG_DIAGONAL: Bitboard = Bitboard::from_bits(0x8040_2010_0804_0201);

#[derive(Clone, Copy, Debug)]
pub(in crate::games::chess::rules) enum EndgameLimits {
    None,
    Russian,
    International,
}

impl EndgameLimits {
    /// Whether the last position of `history` is drawn. No limit looks back more than 60 moves.
    pub fn are_reached(self, history: &[Position]) -> bool {
        let Some(now) = history.last().map(Material::of) else { return false };
        let positions_while = |holds: &dyn Fn(&Position) -> bool, limit| {
            history.iter().rev().take(limit).take_while(|position| holds(position)).count()
        };
        let has_lasted = |moves: usize, holds: &dyn Fn(Material) -> bool| {
            positions_while(&|position| holds(Material::of(position)), 2 * moves + 1) > 2 * moves
        };
        match self {
            Self::None => false,
            Self::International => [(16, 3), (5, 2)].into_iter().any(|(moves, most)| {
                has_lasted(moves, &|material| {
                    material.lone_king_faces(|side| side.kings > 0 && side.pieces <= most)
                })
            }),
            Self::Russian => {
                let moves = match now.0[0].pieces + now.0[1].pieces {
                    _ if now.0.iter().any(|side| side.kings == 0) => None,
                    2..=3 => Some(5),
                    4..=5 => Some(30),
                    6..=7 => Some(60),
                    _ => None,
                };
                // Only the fifth move itself draws, so a stored game that went on keeps its own ending.
                let is_fifth_move = positions_while(&lone_king_holds_long_diagonal, 2 * 5 + 2) == 2 * 5 + 1;
                is_fifth_move
                    || moves.is_some_and(|moves| has_lasted(moves, &|material| material == now))
                    || has_lasted(15, &|material| material.lone_king_faces(|side| side.kings >= 3))
            }
        }
    }
}

/// FMJD-64 rule 7.2.7: the lone king faces three pieces, of which at least one is a king.
fn lone_king_holds_long_diagonal(position: &Position) -> bool {
    let is_alone_on_it = |pieces: Bitboard| !pieces.more_than_one() && pieces.intersects(LONG_DIAGONAL);
    Material::of(position).lone_king_faces(|side| side.pieces == 3 && side.kings > 0)
        && position.players().any(|player| is_alone_on_it(position.occupied_by(player)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct SideMaterial {
    pieces: usize,
    kings: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Material([SideMaterial; 2]);

impl Material {
    fn of(position: &Position) -> Self {
        let count = |all: Bitboard| SideMaterial { pieces: all.len(), kings: (all - position.pawns()).len() };
        Self([Player::First, Player::Second].map(|player| count(position.occupied_by(player))))
    }

    fn lone_king_faces(self, fits: impl Fn(SideMaterial) -> bool) -> bool {
        const LONE_KING: SideMaterial = SideMaterial { pieces: 1, kings: 1 };
        let [white, black] = self.0;
        (white == LONE_KING && fits(black)) || (black == LONE_KING && fits(white))
    }
}
