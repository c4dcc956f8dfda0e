//! Playing on lichess.org through its Board API. `docs/lichess.md` is the manual.
//!
//! [`api`] has the requests and answers as types. A screen's [`exchange`] is one request, the [`client`] queues
//! them, and a [`stream`] reopens itself. None of them has a socket or a clock, so tests can answer them and skip
//! their waits. The [`page`] keeps the [`session`] up to date, and opens a [`game`] or [`tv`] over itself.

mod api;
mod blocking;
pub mod cli;
mod client;
mod config;
mod controls;
mod credentials;
mod daily_puzzle;
mod exchange;
mod game;
mod help;
mod login;
mod page;
mod past_games;
mod session;
mod stream;
#[cfg(test)]
mod tests;
mod tv;

pub use self::config::LichessConfig;
pub use self::help::pages as help;
use crate::game::Mode;
use crate::ui::{Action, Control};

pub const MODE: Mode = Mode {
    id: "lichess",
    name: "Lichess",
    tagline: "Play anyone, online",
    about: "Play on lichess.org: find an opponent, challenge a player, watch TV or solve the daily puzzle.",
    scope: controls::PAGE,
};

pub fn controls() -> Vec<&'static Control> {
    controls::LichessAction::controls()
}
