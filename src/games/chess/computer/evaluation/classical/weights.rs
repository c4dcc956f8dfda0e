//! The weights of the classical evaluation. `examples/tune` fits each variant's file to its self-play games.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::tapered::Tapered;
use crate::games::chess::rules::{PieceKind, PieceType, Variant};

const TUNED: [(&str, &str); 3] = [
    ("frontier", include_str!("weights/frontier.json")),
    ("glinski", include_str!("weights/glinski.json")),
    ("wellisch", include_str!("weights/wellisch.json")),
];
/// For players' own variants. It is tuned on Capablanca chess.
const GENERAL: &str = include_str!("weights/general.json");
/// A piece that is worth this much attacks a king as a queen does.
pub const MIN_HEAVY_VALUE: i32 = 700;
/// The estimate from mobility underrates a compound such as the archbishop, so its range has weights of its own.
const MEDIUM_FAIRY_VALUES: Range<i32> = 650..800;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PieceWeights {
    /// Of the kind's nominal value.
    pub value_percent: Tapered,
    /// From the edge inwards.
    pub files: [Tapered; 4],
    /// The four nearest to its own side, and the four nearest to promotion.
    pub ranks: [Tapered; 8],
    /// The difference between the middle of the board and a corner.
    pub centrality: Tapered,
    /// For each cell that it can go to, and for each that it has fewer than a few.
    pub mobility: Tapered,
    pub trapped: Tapered,
    /// King tropism: for each step that it is nearer to the enemy king, and to its own.
    pub tropism: Tapered,
    pub own_king_tropism: Tapered,
    /// Danger to the enemy king, if it attacks that king's zone and if it has a safe check.
    pub king_attack: i32,
    pub safe_check: i32,
}

/// The tables of seven values are indexed by steps to promotion.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Weights {
    pawn: PieceWeights,
    knight: PieceWeights,
    bishop: PieceWeights,
    rook: PieceWeights,
    queen: PieceWeights,
    king: PieceWeights,
    light_fairy: PieceWeights,
    medium_fairy: PieceWeights,
    heavy_fairy: PieceWeights,

    pub(super) tempo: Tapered,
    pub(super) castling_right: Tapered,
    /// For each bishop after the first.
    pub(super) bishop_pair: Tapered,

    pub(super) attacked_by_pawn: Tapered,
    pub(super) attacked_by_minor: Tapered,
    /// For a heavy piece, from a piece between minor and heavy.
    pub(super) attacked_by_rook: Tapered,
    pub(super) hanging: Tapered,
    pub(super) hanging_pawn: Tapered,
    /// Attacked, and defended by a piece but not by a pawn.
    pub(super) weakly_defended: Tapered,
    /// Attacked twice, and defended once by a piece.
    pub(super) outnumbered: Tapered,
    /// For each cell that both sides attack, unless the enemy holds it with a pawn or with more pieces.
    pub(super) restricted_cell: Tapered,

    /// Danger for each attack on a cell of the king zone, and for each attacked cell that only the king defends.
    pub(super) attacked_cell: i32,
    pub(super) weak_cell: i32,
    /// Danger for each cell two steps from the king that is attacked, attacked twice, or defended.
    pub(super) outer_attacked: i32,
    pub(super) outer_attacked_twice: i32,
    pub(super) outer_defended: i32,
    /// Danger for each kind that can check only from a defended cell, and more if its side outnumbers the defenders there.
    pub(super) unsafe_check: i32,
    pub(super) supported_check: i32,
    /// How much of the king shelter's middlegame score is taken off the danger.
    pub(super) shelter_percent: i32,
    /// Danger if the attacker has a heavy piece, and if not.
    pub(super) with_heavy_piece: i32,
    pub(super) without_heavy_piece: i32,

    pub(super) doubled: Tapered,
    pub(super) isolated: Tapered,
    pub(super) backward: Tapered,
    pub(super) connected: [Tapered; 7],
    pub(super) passed: [Tapered; 7],
    /// For each step that the enemy king is further from a passed pawn's path; half as much for its own.
    pub(super) king_proximity: [i32; 7],
    pub(super) free_to_advance: [i32; 7],
    pub(super) unstoppable: Tapered,
    /// For each of the three files at the king, by how far ahead its nearest own pawn stands.
    pub(super) shelter: [Tapered; 4],
    pub(super) no_shelter: Tapered,
    /// Pawn storm: for each of those files, by how far ahead the nearest enemy pawn stands.
    pub(super) storm: [Tapered; 6],
    pub(super) open_file_at_king: Tapered,
    pub(super) rook_on_open_file: Tapered,
    pub(super) rook_on_half_open_file: Tapered,
    pub(super) knight_outpost: Tapered,
    pub(super) bishop_outpost: Tapered,
    pub(super) pawn_on_bishops_shade: Tapered,
}

impl Weights {
    pub fn of(variant: &Variant) -> Self {
        let tuned = TUNED.iter().find(|&&(id, _)| id == variant.id());
        serde_json::from_str(tuned.map_or(GENERAL, |&(_, text)| text))
            .expect("the built-in weights are complete")
    }

    pub(super) fn piece(&self, kind: &PieceKind) -> PieceWeights {
        match kind.piece_type {
            PieceType::Pawn | PieceType::Man => self.pawn,
            PieceType::Knight => self.knight,
            PieceType::Bishop => self.bishop,
            PieceType::Rook => self.rook,
            PieceType::Queen => self.queen,
            PieceType::King => self.king,
            PieceType::Fairy if MEDIUM_FAIRY_VALUES.contains(&kind.value) => self.medium_fairy,
            PieceType::Fairy if kind.value >= MIN_HEAVY_VALUE => self.heavy_fairy,
            PieceType::Fairy | PieceType::CheckersKing => self.light_fairy,
        }
    }
}
