//! A match between people: games of versus until someone has won enough of them.
//!
//! - [`state`] is the match. Each well is a game of its own, and garbage that arrives is one of its inputs.
//! - [`two_players`] plays it at one keyboard, and [`online`] over a network, where the [`referee`] checks each
//!   side's reports.
//! - [`record`] stores it, [`replay`] plays it back, and [`scene`] and [`results`] show it.

mod config;
mod controls;
mod online;
mod record;
mod referee;
mod replay;
mod results;
mod scene;
mod state;
mod two_players;

pub use config::{DEFAULT_FIRST_TO, MatchConfig, MatchTerms, TWO_PLAYERS_MODE};
pub use controls::{TWO_PLAYERS, TwoPlayerAction};
pub use record::MatchRecord;
pub use replay::MatchReplay;
pub use state::PLAYERS;
pub use two_players::TwoPlayerScreen;

#[cfg(test)]
mod tests;
