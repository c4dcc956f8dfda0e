//! Play between friends: hosting and joining, the lobby, and the same in lines of text.

mod host_or_join;
mod lobby;
mod party;
mod plain;
mod referee;
mod wording;

pub use host_or_join::HostOrJoin;
pub use lobby::Lobby;
pub use party::Party;
pub use plain::play_plain;
