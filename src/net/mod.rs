//! Play between friends: codes, connections, the lobby and the log of a round. It knows no game.

mod round;

pub use round::{Entry, HOST_SEAT, Message, Payload, Peers, Rejection, Round, SeatAction, SeatIndex};
