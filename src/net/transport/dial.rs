//! A guest's side: finding the host, and finding it again.

use std::sync::Arc;
use std::time::Duration;

use iroh::{Endpoint, EndpointId, SecretKey};
use tokio::time::{sleep, timeout};

use super::connections::{Connections, Stream};
use super::endpoint::{ALPN, Endpoints, Introduction};
use crate::net::protocol::{Hello, HelloReply, VERSION};
use crate::net::{Key256, NetError, Reach, Ticket};

const LOCAL_TIMEOUT: Duration = Duration::from_secs(4);
const INTERNET_TIMEOUT: Duration = Duration::from_secs(8);
const MIN_PAUSE: Duration = Duration::from_millis(250);
const MAX_LOCAL_PAUSE: Duration = Duration::from_millis(500);
/// The public relays are shared, so a long wait asks them seldom.
const MAX_INTERNET_PAUSE: Duration = Duration::from_secs(8);

/// Keeps a connection to the host. Only the first attempt may fail for want of an answer.
pub async fn run(
    ticket: &Ticket,
    host: Option<Key256>,
    endpoints: &mut Endpoints,
    connections: &Arc<Connections>,
) -> Result<(), NetError> {
    let Introduction { key, token } = Introduction::of(&ticket.code)?;
    let mut host = host.and_then(|host| EndpointId::from_bytes(&host.0).ok());
    let is_far = ticket.reach == Reach::Internet;
    let (limit, max_pause) =
        if is_far { (INTERNET_TIMEOUT, MAX_INTERNET_PAUSE) } else { (LOCAL_TIMEOUT, MAX_LOCAL_PAUSE) };
    let mut pause = MIN_PAUSE;
    loop {
        let attempt = async {
            // A new endpoint has forgotten the host's old addresses, which a restart changes.
            let endpoint = endpoints.bind(SecretKey::from_bytes(&ticket.secret.0)).await?;
            endpoints.wait_until_online().await?;
            let found = timeout(limit, find(&endpoint, endpoints, host.unwrap_or(key.public()), token)).await;
            found.unwrap_or(Err(NetError::NoAnswer))
        };
        match attempt.await {
            Ok(stream) => {
                (host, pause) = (Some(stream.connection.remote_id()), MIN_PAUSE);
                let _ = connections.spawn(stream).await;
            }
            Err(cause) if host.is_none() || matches!(cause, NetError::OtherVersion(_)) => return Err(cause),
            Err(_) => pause = (pause * 2).min(max_pause),
        }
        endpoints.close().await;
        sleep(pause).await;
    }
}

/// Dials until the host answers, following the introduction from the code's key to the host's own.
async fn find(
    endpoint: &Endpoint,
    endpoints: &Endpoints,
    mut host: EndpointId,
    token: Key256,
) -> Result<Stream, NetError> {
    let mut is_introduced = false;
    loop {
        match greet(endpoint, endpoints, host, token).await {
            Ok((_, reply)) if reply.version != VERSION => return Err(NetError::OtherVersion(reply.version)),
            Ok((stream, reply)) if reply.host.0 == *host.as_bytes() => return Ok(stream),
            Ok((_, reply)) if !std::mem::replace(&mut is_introduced, true) => {
                host = EndpointId::from_bytes(&reply.host.0).map_err(|_| NetError::NoAnswer)?;
            }
            _ => sleep(MIN_PAUSE).await,
        }
    }
}

async fn greet(
    endpoint: &Endpoint,
    endpoints: &Endpoints,
    host: EndpointId,
    token: Key256,
) -> anyhow::Result<(Stream, HelloReply)> {
    let connection = endpoint.connect(endpoints.address_of(host), ALPN).await?;
    let (send, receive) = connection.open_bi().await?;
    let mut stream = Stream { connection, send, receive };
    stream.send_hello(&Hello { version: VERSION, token }).await?;
    let reply = stream.read_hello().await?;
    Ok((stream, reply))
}
