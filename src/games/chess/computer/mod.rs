//! The computer player: one search for every variant, and UCI in both directions.
//!
//! Screens ask an [`Engine`]. `docs/chess-computer.md` explains what is behind it.

pub mod bench;
mod engine;
mod error;
mod judge;
mod level;
mod limits;
mod live;
mod outside;
mod player;
mod search;
#[cfg(test)]
mod tests;
pub mod uci;
mod verdict;

pub use engine::{Engine, Turn};
pub use error::EngineError;
pub use level::Level;
pub use limits::TimeLeft;
pub use live::LiveEvaluation;
pub use verdict::{Advantage, Evaluation, MoveReview};
