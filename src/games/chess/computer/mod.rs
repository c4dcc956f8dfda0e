//! The computer player: one search for every variant, and UCI in both directions.
//!
//! Screens ask an [`Engine`]. `docs/chess-computer.md` explains what is behind it.

mod engine;
mod error;
mod level;
mod limits;
mod live;
pub mod uci;
mod verdict;

pub use engine::{Engine, Turn};
pub use error::EngineError;
pub use level::Level;
pub use limits::TimeLeft;
pub use live::LiveEvaluation;
pub use verdict::{Advantage, Evaluation, MoveReview};
