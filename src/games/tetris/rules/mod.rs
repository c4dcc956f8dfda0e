//! The rules, in integers only, so that a game replays alike on every machine.
//!
//! A [`Round`] is a whole game: one [`Player`], or two in Versus. It takes timed [`Input`]s and
//! works out everything in between (gravity, held keys, locking) by itself.

mod falling;
mod finesse;
mod garbage;
mod handling;
mod mode;
mod piece;
mod player;
mod queue;
mod round;
mod scoring;
mod tally;
mod well;

pub use handling::{Handling, HeldKey, SoftDrop};
pub use mode::Mode;
pub use piece::{Facing, Kind, Piece, Side, Turn};
pub use player::{Ending, Lock, Move, Player};
pub use queue::Queue;
pub use round::{Input, Round};
pub use scoring::{Clear, Spin};
pub use well::{Block, Size, Well};

/// Milliseconds of play.
pub type Ms = u64;

#[cfg(test)]
mod tests;
