//! Tools for getting better at the game, all built on one game tree.

pub mod analysis;
pub mod database;
pub mod openings;
