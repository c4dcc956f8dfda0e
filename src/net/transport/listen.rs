//! The host's endpoints, and its side of the handshake.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::Incoming;
use iroh::{Endpoint, SecretKey};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::connections::{Connections, Stream};
use super::endpoint::{Endpoints, Introduction};
use crate::net::link::LinkEvent;
use crate::net::protocol::{Hello, HelloReply, VERSION};
use crate::net::{Key256, NetError, Reach, Ticket};

/// Connections that have not shown the token yet. The oldest gives way to a new one.
const MAX_UNPROVEN: usize = 32;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
struct Handshake {
    token: Key256,
    /// The public key at which the game is played.
    host: Key256,
    connections: Arc<Connections>,
}

/// Every guest could answer to the code's key, so it only introduces the host's own. One address has room for
/// one endpoint, so with [`Reach::Address`] the code's key does both, and the welcome's proof tells them apart.
pub async fn run(
    ticket: &Ticket,
    endpoints: &mut Endpoints,
    connections: &Arc<Connections>,
) -> Result<(), NetError> {
    let Introduction { key, token } = Introduction::of(&ticket.code)?;
    let introducer = endpoints.bind(key).await?;
    let (own, reach) = match (ticket.reach, introducer.bound_sockets().first()) {
        (Reach::Address(_), Some(&bound)) => (None, Reach::Address(bound)),
        (reach, _) => (Some(endpoints.bind(SecretKey::from_bytes(&ticket.secret.0)).await?), reach),
    };
    endpoints.wait_until_online().await?;
    connections.report(LinkEvent::Listening(reach)).await;
    let host = Key256(*own.as_ref().unwrap_or(&introducer).id().as_bytes());
    let handshake = Handshake { token, host, connections: Arc::clone(connections) };
    match &own {
        Some(own) => drop(tokio::join!(handshake.accept_all(&introducer), handshake.accept_all(own))),
        None => handshake.accept_all(&introducer).await,
    }
    Err(NetError::Unavailable("its socket was closed".into()))
}

impl Handshake {
    async fn accept_all(&self, endpoint: &Endpoint) {
        let carries_the_game = *endpoint.id().as_bytes() == self.host.0;
        let mut unproven = VecDeque::<JoinHandle<_>>::new();
        while let Some(incoming) = endpoint.accept().await {
            unproven.retain(|task| !task.is_finished());
            if unproven.len() >= MAX_UNPROVEN {
                unproven.pop_front().inspect(JoinHandle::abort);
            }
            let answer = self.clone().answer(incoming, carries_the_game);
            unproven.push_back(tokio::spawn(timeout(HANDSHAKE_TIMEOUT, answer)));
        }
    }

    /// A connection without the token is closed, and told nothing.
    async fn answer(self, incoming: Incoming, carries_the_game: bool) -> Option<()> {
        let connection = incoming.await.ok()?;
        let (send, receive) = connection.accept_bi().await.ok()?;
        let mut stream = Stream { connection, send, receive };
        let hello = stream.read_hello::<Hello>().await.ok().filter(|hello| hello.token == self.token)?;
        stream.send_hello(&HelloReply { version: VERSION, host: self.host }).await.ok()?;
        if hello.version != VERSION {
            self.connections.report(LinkEvent::OtherVersion(hello.version)).await;
        } else if carries_the_game {
            self.connections.spawn(stream);
            return Some(());
        }
        stream.finish().await;
        Some(())
    }
}
