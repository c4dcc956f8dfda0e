//! The two-way channel between a session and the thread that owns the sockets.

use std::net::SocketAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Code, Key256, NetError};

/// A peer that sends faster than the session reads is held back by QUIC's flow control.
const MAX_WAITING_EVENTS: usize = 64;

/// How the players find each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// By mDNS.
    Local,
    /// Through a relay, and then directly if that is possible.
    Internet,
    /// At the host's address, with nothing announced or looked up.
    Address(SocketAddr),
}

/// What one side needs to connect, and to connect again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub code: Code,
    pub reach: Reach,
    /// This side's own random key. A seat belongs to the key that took it.
    pub secret: Key256,
    pub side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Host,
    /// The host's own public key is known once the code has introduced it.
    Guest {
        host: Option<Key256>,
    },
}

pub trait Network: Send + Sync {
    /// Serves a link until the session drops its end. `relay` replaces the public relays.
    fn run(&self, ticket: Ticket, relay: Option<String>, end: LinkEnd);
}

/// One connection. A peer that reconnects gets a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

#[derive(Debug)]
pub enum LinkEvent {
    /// The host can be found. With [`Reach::Address`] this has the port that was taken.
    Listening(Reach),
    /// A peer with this public key has shown that it knows the code.
    Connected(ConnectionId, Key256),
    Frame(ConnectionId, Vec<u8>),
    FrameTooLarge(ConnectionId),
    Closed(ConnectionId),
    /// Someone with the code and this version of the protocol was turned away.
    OtherVersion(u32),
    /// The link has ended.
    Failed(NetError),
}

#[derive(Debug)]
pub enum LinkCommand {
    Send(ConnectionId, Vec<u8>),
    /// What was sent before is still delivered, if it can be. A guest then dials again.
    Close(ConnectionId),
}

/// The session's end.
pub struct Link {
    commands: flume::Sender<LinkCommand>,
    pub(super) events: flume::Receiver<LinkEvent>,
}

/// The network's end.
#[derive(Clone)]
pub struct LinkEnd {
    pub(super) commands: flume::Receiver<LinkCommand>,
    pub(super) events: flume::Sender<LinkEvent>,
    /// To be called after each event.
    pub(super) wake: Arc<dyn Fn() + Send + Sync>,
}

impl Link {
    pub(super) fn new(wake: Arc<dyn Fn() + Send + Sync>) -> (Self, LinkEnd) {
        let (commands, commands_end) = flume::unbounded();
        let (events_end, events) = flume::bounded(MAX_WAITING_EVENTS);
        (Self { commands, events }, LinkEnd { commands: commands_end, events: events_end, wake })
    }

    // Both fail only after `LinkEvent::Failed`, which the session hears of.
    pub(super) fn send(&self, to: ConnectionId, frame: &impl Serialize) {
        let _ = self.commands.send(LinkCommand::Send(to, serde_json::to_vec(frame).unwrap_or_default()));
    }

    pub(super) fn close(&self, connection: ConnectionId) {
        let _ = self.commands.send(LinkCommand::Close(connection));
    }
}

impl LinkEnd {
    /// Ends a link that has not reported anything yet.
    pub(super) fn fail(&self, cause: NetError) {
        if self.events.try_send(LinkEvent::Failed(cause)).is_ok() {
            (self.wake)();
        }
    }
}
