//! The rules: the public [`Game`], and the [`Round`] that the screen and `--plain` build on it.

mod alphabet;
mod command;
mod entry;
mod evil;
mod game;
mod letters;
mod mask;
mod round;
pub mod typed;

pub use alphabet::Alphabet;
pub use command::Command;
pub use entry::{Entry, EntryError};
pub use evil::Candidates;
pub use game::{ATTEMPTS_LABEL, Game, GameError, MASK_LABEL, SOLUTION_LABEL, Status};
pub use letters::{Language, Script, is_letter};
pub use mask::Mask;
pub use round::{MAX_ATTEMPTS, Move, MoveError, Round, Secret, Slot};

#[cfg(test)]
mod tests;
