//! Tools for getting better at the game, all built on one game tree.

pub mod analysis;
pub mod database;
pub mod drills;
pub mod endgames;
pub mod openings;
pub mod puzzles;
pub mod repertoire;
