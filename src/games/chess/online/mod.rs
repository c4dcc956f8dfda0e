//! Chess between friends.
//!
//! [`terms`] and [`message`] are what travels, and the [`referee`] applies the log on every side. A
//! [`FriendSource`] joins that to the match that the play screen or the plain interface shows.

mod computer_seat;
mod message;
mod referee;
mod screen;
mod source;
mod terms;
#[cfg(test)]
mod tests;

pub use source::FriendSource;
pub use terms::ChessTerms;
