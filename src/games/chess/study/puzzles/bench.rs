//! What the miner in `examples/puzzles` needs from inside.

pub use crate::games::chess::computer::{FixedSearch, Level, Score, SearchInfo, book_move};
pub use crate::games::chess::rules::{
    Bitboard, CastlingStyle, Cell, Game, Move, PieceType, Player, Position, Variant,
};
pub use crate::rng::SeededRng;
