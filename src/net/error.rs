//! Why a game between friends could not begin or go on. Each is a sentence for the player.

use std::net::SocketAddr;

use super::protocol::VERSION;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("This arcade was built without network play.")]
    #[cfg(not(feature = "online"))]
    NotBuiltIn,
    #[error("The network cannot be used: {0}.")]
    Unavailable(String),
    #[error("Cannot listen on {0}: {1}.")]
    CannotListen(SocketAddr, String),
    #[error("The relay \"{0}\" is not a URL such as https://relay.example.org.")]
    RelayIsNoUrl(String),
    #[error("The relay {0} cannot be reached. Check its URL and your connection.")]
    RelayUnreachable(String),
    #[error("The public relays cannot be reached. Check your connection to the internet.")]
    PublicRelaysUnreachable,
    #[error(
        "Nobody answers to this code. Either a word is wrong, or the host has gone or cannot be reached."
    )]
    NoAnswer,
    #[error("The host has another version of the arcade. {} must upgrade.", if *.0 > VERSION { "You" } else { "The host" })]
    OtherVersion(u32),
    #[error("This game is full.")]
    Full { can_watch: bool },
    #[error("This game cannot be watched.")]
    NoWatchers,
    #[error("The host's game cannot be played here: {0}.")]
    Unplayable(String),
    #[error("The host no longer has this game.")]
    GameIsGone,
    #[error("Another arcade has taken over this seat.")]
    Replaced,
    #[error("The host has left.")]
    HostLeft,
    #[error("The others are no longer waiting for this game.")]
    NobodyReturned,
    #[error("The host was dropped: their arcade {0}.")]
    HostBrokeRules(String),
    #[error("The host dropped you: your arcade {0}.")]
    Dropped(String),
}
