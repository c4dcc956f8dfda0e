//! The real network: QUIC by iroh. All async code is here, on one thread that lives as long as its link.

mod connections;
mod dial;
mod endpoint;
mod listen;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use self::connections::Connections;
use self::endpoint::Endpoints;
use super::link::{LinkEnd, LinkEvent, Side};
use super::{NetError, Network, Ticket};

/// How long the last frames get to arrive.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(1500);

pub struct RealNetwork;

impl Network for RealNetwork {
    fn run(&self, ticket: Ticket, relay: Option<String>, end: LinkEnd) {
        match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => {
                runtime.block_on(serve(ticket, relay, end));
                runtime.shutdown_background();
            }
            Err(error) => end.fail(NetError::Unavailable(error.to_string())),
        }
    }
}

async fn serve(ticket: Ticket, relay: Option<String>, end: LinkEnd) {
    let connections = Arc::new(Connections::new(end.clone()));
    let mut endpoints = match Endpoints::new(&ticket, relay) {
        Ok(endpoints) => endpoints,
        Err(cause) => return connections.report(LinkEvent::Failed(cause)).await,
    };
    let work = async {
        match ticket.side {
            Side::Host => listen::run(&ticket, &mut endpoints, &connections).await,
            Side::Guest { host } => dial::run(&ticket, host, &mut endpoints, &connections).await,
        }
    };
    tokio::select! {
        Err(cause) = work => connections.report(LinkEvent::Failed(cause)).await,
        () = connections.follow_commands() => {}
    }
    let _ = timeout(FLUSH_TIMEOUT, connections.close_all()).await;
    endpoints.close().await;
}
