//! Play between friends: codes, connections, the lobby and the log of a round. It knows no game.

// The lobby and the log are in every build, so that a saved game opens. Much of them then has no caller.
#![cfg_attr(not(feature = "online"), expect(dead_code))]

mod code;
mod error;
mod key;
mod link;
mod log;
mod protocol;
mod rate_limit;
mod roster;
mod round;
mod session;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
#[cfg_attr(not(feature = "online"), path = "no_transport.rs")]
mod transport;

pub use code::Code;
pub use error::NetError;
pub use key::Key256;
pub use link::{Network, Reach, Side, Ticket};
pub use log::Logged;
pub use protocol::ChatLine;
pub use roster::Member;
pub use round::{Entry, HOST_SEAT, Message, Payload, Peers, Rejection, Round, SeatAction, SeatIndex};
pub use session::{Absence, Agreement, Capacity, LinkState, Referee, SavedSession, Session};
pub use transport::RealNetwork;

/// Whether this build can reach a network.
pub const IS_BUILT_IN: bool = cfg!(feature = "online");
