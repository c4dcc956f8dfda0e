//! What a player has asked for when they host or join a game between friends.

use std::net::SocketAddr;

use crate::game::{Config, Game};
use crate::net::{Code, Reach};

pub enum Invitation {
    Host(Hosting),
    Join(Joining),
    /// Continues the game between friends that was saved last.
    Rejoin,
}

pub struct Hosting {
    pub game: &'static dyn Game,
    pub config: Box<dyn Config>,
    pub reach: Reach,
    /// Exactly this many, where the game leaves a choice.
    pub players: Option<usize>,
}

#[derive(Clone)]
pub struct Joining {
    pub code: Code,
    /// The host's, so that nothing is looked up.
    pub address: Option<SocketAddr>,
    pub is_watcher: bool,
}

impl Joining {
    pub fn reach(&self) -> Reach {
        match self.address {
            Some(address) => Reach::Address(address),
            None if self.code.is_for_internet() => Reach::Internet,
            None => Reach::Local,
        }
    }
}
