//! Binds endpoints that contact only what the game's reach allows.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use argon2::Argon2;
use iroh::endpoint::{Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey};
use iroh_mdns_address_lookup::MdnsAddressLookup;
use tokio::time::timeout;

use crate::net::link::Side;
use crate::net::{Code, Key256, NetError, Reach, Ticket};
use crate::text::clean;

/// It never changes. The version is in the first frames, where a mismatch can be explained.
pub const ALPN: &[u8] = b"arcade/friends";

const MDNS_SERVICE: &str = "arcade";
const MDNS_CADENCE: Duration = Duration::from_millis(400);
const RELAY_TIMEOUT: Duration = Duration::from_secs(6);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);

/// What the code is stretched into.
pub struct Introduction {
    /// The key at which the host answers to the code.
    pub key: SecretKey,
    pub token: Key256,
}

impl Introduction {
    /// Argon2id makes each guess at a code cost about 50 ms and 19 MiB. The parameters are part of the protocol.
    pub fn of(code: &Code) -> Result<Self, NetError> {
        let mut halves = [[0; 32]; 2];
        let params = argon2::Params::new(19 << 10, 2, 1, None).map_err(unavailable)?;
        Argon2::from(params)
            .hash_password_into(code.to_string().as_bytes(), ALPN, halves.as_flattened_mut())
            .map_err(unavailable)?;
        Ok(Self { key: SecretKey::from_bytes(&halves[0]), token: Key256(halves[1]) })
    }
}

pub struct Endpoints {
    reach: Reach,
    is_host: bool,
    relay: Option<RelayUrl>,
    bound: Vec<Endpoint>,
}

impl Endpoints {
    pub fn new(ticket: &Ticket, relay: Option<String>) -> Result<Self, NetError> {
        let parse = |text: String| {
            let url = text.parse::<RelayUrl>().ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            url.ok_or_else(|| NetError::RelayIsNoUrl(clean(&text)))
        };
        let relay = relay.filter(|_| ticket.reach == Reach::Internet).map(parse).transpose()?;
        Ok(Self { reach: ticket.reach, is_host: ticket.side == Side::Host, relay, bound: Vec::new() })
    }

    pub async fn bind(&mut self, key: SecretKey) -> Result<Endpoint, NetError> {
        // A peer gets one stream, and no other way to make us buffer data.
        let limits = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(1_u8.into())
            .max_concurrent_uni_streams(0_u8.into())
            .datagram_receive_buffer_size(None);
        let alpns = Vec::from_iter(self.is_host.then(|| ALPN.to_vec()));
        let builder = self.builder()?.secret_key(key).alpns(alpns).transport_config(limits.build());
        let endpoint = builder.bind().await.map_err(|error| match self.reach {
            Reach::Address(address) if self.is_host => NetError::CannotListen(address, root_cause(error)),
            _ => NetError::Unavailable(root_cause(error)),
        })?;
        self.bound.push(endpoint.clone());
        Ok(endpoint)
    }

    /// Waits until every endpoint has its relay, if it uses one.
    pub async fn wait_until_online(&self) -> Result<(), NetError> {
        for endpoint in self.bound.iter().filter(|_| self.reach == Reach::Internet) {
            timeout(RELAY_TIMEOUT, endpoint.online()).await.map_err(|_| match &self.relay {
                Some(relay) => NetError::RelayUnreachable(relay.to_string()),
                None => NetError::PublicRelaysUnreachable,
            })?;
        }
        Ok(())
    }

    /// Where to dial the host with this key. Whatever is left out is looked up.
    pub fn address_of(&self, host: EndpointId) -> EndpointAddr {
        match (self.reach, &self.relay) {
            (Reach::Address(address), _) => EndpointAddr::new(host).with_ip_addr(address),
            (_, Some(relay)) => EndpointAddr::new(host).with_relay_url(relay.clone()),
            _ => EndpointAddr::new(host),
        }
    }

    pub async fn close(&mut self) {
        for endpoint in std::mem::take(&mut self.bound) {
            let _ = timeout(CLOSE_TIMEOUT, endpoint.close()).await;
        }
    }

    fn builder(&self) -> Result<Builder, NetError> {
        let minimal = Endpoint::builder(presets::Minimal);
        Ok(match (self.reach, &self.relay) {
            (Reach::Local, _) => {
                let mdns = MdnsAddressLookup::builder().service_name(MDNS_SERVICE).advertise(self.is_host);
                minimal.address_lookup(mdns.discovery_cadence(MDNS_CADENCE))
            }
            (Reach::Address(address), _) => {
                let own = if self.is_host { address } else { SocketAddr::new(source_for(address.ip()), 0) };
                minimal.clear_ip_transports().bind_addr(own).map_err(unavailable)?
            }
            (Reach::Internet, Some(relay)) => minimal.relay_mode(RelayMode::custom([relay.clone()])),
            (Reach::Internet, None) => Endpoint::builder(presets::N0),
        })
    }
}

/// A guest of a host on loopback binds loopback alone.
fn source_for(host: IpAddr) -> IpAddr {
    match (host, host.is_loopback()) {
        (IpAddr::V4(_), true) => Ipv4Addr::LOCALHOST.into(),
        (IpAddr::V4(_), false) => Ipv4Addr::UNSPECIFIED.into(),
        (IpAddr::V6(_), true) => Ipv6Addr::LOCALHOST.into(),
        (IpAddr::V6(_), false) => Ipv6Addr::UNSPECIFIED.into(),
    }
}

fn unavailable(error: impl ToString) -> NetError {
    NetError::Unavailable(error.to_string())
}

fn root_cause(error: impl Into<anyhow::Error>) -> String {
    error.into().root_cause().to_string()
}
