//! One core for chess, its variants and checkers: plain data and functions.
//!
//! A [`Variant`] answers every question about a [`Position`], and a [`Game`] adds the history.
//! `docs/architecture.md` explains the model.

mod betza;
mod board;
mod cell;
mod diagram;
mod ending;
mod game;
mod generator;
mod laws;
mod moves;
mod piece;
mod position;
mod queries;
mod setup;
mod tables;
#[cfg(test)]
mod tests;
mod text;
mod variant;
mod variants;
mod view;

pub use board::{Board, Shade, Shape};
pub use cell::{Bitboard, Cell, MAX_CELLS};
pub use diagram::{Diagram, Mark};
pub use ending::{Ending, Reason};
pub use game::{ClaimError, Game};
pub use generator::MoveError;
pub use laws::Notation;
pub use moves::{Leg, Move, Route};
pub use piece::{Colour, Kind, Letters, MAX_KINDS, MAX_PLAYERS, Piece, PieceKind, PieceType, Player};
pub use position::Position;
pub use setup::{Setup, SetupError};
pub use text::{CastlingStyle, PositionError, ReadMoveError};
pub use variant::Variant;
pub use variants::{BUILT_IN, VariantError};
pub use view::{Arrow, Cursor, Orientation};
