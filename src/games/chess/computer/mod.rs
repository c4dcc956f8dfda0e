//! The computer player: one search for every variant, and UCI in both directions.
//!
//! Screens ask an [`Engine`]. `docs/chess-computer.md` explains what is behind it.

pub mod bench;
mod engine;
mod error;
mod info;
mod judge;
mod level;
mod limits;
mod live;
mod player;
mod search;
#[cfg(test)]
mod tests;
pub mod uci;

pub use engine::{Engine, MoveRequest};
pub use error::EngineError;
pub use info::{MoveReview, Score, SearchInfo};
pub use level::Level;
pub use limits::TimeLeft;
pub use live::LiveEvaluation;
