//! Lichess's API as types: what can be asked, and what comes back. Nothing here waits or has a socket.

mod answers;
mod body;
mod call;
mod error;
mod server;
mod terms;
#[cfg(test)]
mod tests;

pub use answers::*;
pub use body::{Arrival, BodyReader, Framing};
pub use call::{Call, GameAction};
pub use error::ApiError;
pub use server::{Id, SCOPE, Server, Token, UserName};
pub use terms::{GameTerms, Opponent, Pace, TermsError, VariantKey, describe};
