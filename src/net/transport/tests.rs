//! The real transport, on loopback alone.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use iroh::SecretKey;

use super::connections::Stream;
use super::endpoint::{ALPN, Endpoints, Introduction};
use super::*;
use crate::net::link::Link;
use crate::net::protocol::{Hello, HelloReply, MAX_FRAME_BYTES, VERSION};
use crate::net::{Key256, Reach};

/// Only a failing test waits this long.
const EVENT_TIMEOUT: Duration = Duration::from_secs(60);
const GUEST: Side = Side::Guest { host: None };

fn ticket(side: Side, address: SocketAddr) -> Ticket {
    let (code, secret) = ("acorn banjo cactus dragon".parse().unwrap(), Key256::random().unwrap());
    Ticket { code, reach: Reach::Address(address), secret, side }
}

fn any_port() -> SocketAddr {
    "127.0.0.1:0".parse().unwrap()
}

fn open(ticket: Ticket) -> Link {
    let (link, end) = Link::new(Arc::new(|| {}));
    std::thread::spawn(move || RealNetwork.run(ticket, None, end));
    link
}

fn next(link: &Link) -> LinkEvent {
    link.events.recv_timeout(EVENT_TIMEOUT).unwrap()
}

fn host() -> (Link, SocketAddr) {
    let link = open(ticket(Side::Host, any_port()));
    let LinkEvent::Listening(Reach::Address(address)) = next(&link) else { panic!("it does not listen") };
    (link, address)
}

fn introduction() -> Introduction {
    Introduction::of(&ticket(GUEST, any_port()).code).unwrap()
}

/// Connects as a guest would, and then does what `talk` says.
fn dial(address: SocketAddr, talk: impl AsyncFnOnce(&mut Stream, Key256)) {
    block_on(async {
        let Introduction { key, token } = introduction();
        let mut endpoints = Endpoints::new(&ticket(GUEST, address), None).unwrap();
        let endpoint = endpoints.bind(SecretKey::from_bytes(&[9; 32])).await.unwrap();
        let connection = endpoint.connect(endpoints.address_of(key.public()), ALPN).await.unwrap();
        let (send, receive) = connection.open_bi().await.unwrap();
        talk(&mut Stream { connection, send, receive }, token).await;
        endpoints.close().await;
    });
}

fn block_on(work: impl Future<Output = ()>) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work);
}

#[test]
fn the_code_gives_the_same_key_and_token_in_every_release() {
    let Introduction { key, token } = introduction();
    let derived = [Key256(*key.public().as_bytes()), token].map(String::from);
    assert_eq!(
        derived,
        ["V4TUjcVHT4c03BSWKi8Z21MPJcq2YHdIeTKNy2LXS2I=", "TDInPdaob54AXV8isrQcyr454pUtydwHBeB4kwiBz9Q="]
    );
}

#[test]
fn frames_pass_both_ways_and_a_guest_dials_again_by_itself() {
    let (host, address) = host();
    let guest = open(ticket(GUEST, address));
    let mut keys = Vec::new();
    for _ in 0..2 {
        let (LinkEvent::Connected(to_guest, key), LinkEvent::Connected(to_host, _)) =
            (next(&host), next(&guest))
        else {
            panic!("they did not connect")
        };
        guest.send(to_host, &"hello");
        assert!(matches!(next(&host), LinkEvent::Frame(_, frame) if frame == b"\"hello\""));
        host.send(to_guest, &"goodbye");
        host.close(to_guest);
        assert!(matches!(next(&guest), LinkEvent::Frame(_, frame) if frame == b"\"goodbye\""));
        assert!(matches!((next(&host), next(&guest)), (LinkEvent::Closed(_), LinkEvent::Closed(_))));
        keys.push(key);
    }
    assert_eq!(keys[0], keys[1]);
}

#[test]
fn a_stranger_is_told_nothing_and_never_reaches_the_game() {
    let (host, address) = host();
    dial(address, async |stream, _| {
        stream.send_hello(&Hello { version: VERSION, token: Key256([0; 32]) }).await.unwrap();
        assert!(stream.read_hello::<HelloReply>().await.is_err());
    });
    dial(address, async |stream, _| {
        stream.send.write_all(&[0xff; 64]).await.unwrap();
        assert!(stream.read_hello::<HelloReply>().await.is_err());
    });
    assert!(host.events.is_empty());
}

#[test]
fn another_version_and_an_oversized_frame_are_reported() {
    let (host, address) = host();
    dial(address, async |stream, token| {
        stream.send_hello(&Hello { version: VERSION + 1, token }).await.unwrap();
        assert_eq!(stream.read_hello::<HelloReply>().await.unwrap().version, VERSION);
    });
    assert!(matches!(next(&host), LinkEvent::OtherVersion(version) if version == VERSION + 1));
    dial(address, async |stream, token| {
        stream.send_hello(&Hello { version: VERSION, token }).await.unwrap();
        stream.send.write_all(&(MAX_FRAME_BYTES as u32 + 1).to_be_bytes()).await.unwrap();
        assert!(matches!(host.events.recv_async().await, Ok(LinkEvent::Connected(..))));
        assert!(matches!(host.events.recv_async().await, Ok(LinkEvent::FrameTooLarge(_))));
    });
}

#[test]
fn a_guest_is_told_who_must_upgrade() {
    block_on(async {
        let mut endpoints = Endpoints::new(&ticket(Side::Host, any_port()), None).unwrap();
        let endpoint = endpoints.bind(introduction().key).await.unwrap();
        let guest = open(ticket(GUEST, endpoint.bound_sockets()[0]));
        let connection = endpoint.accept().await.unwrap().await.unwrap();
        let (send, receive) = connection.accept_bi().await.unwrap();
        let mut stream = Stream { connection, send, receive };
        stream.send_hello(&HelloReply { version: VERSION + 1, host: Key256([0; 32]) }).await.unwrap();
        let Ok(LinkEvent::Failed(cause)) = guest.events.recv_async().await else { panic!("it connected") };
        assert_eq!(cause.to_string(), "The host has another version of the arcade. You must upgrade.");
        endpoints.close().await;
    });
}

#[test]
fn a_taken_port_and_a_relay_that_is_no_url_are_named() {
    let (_host, address) = host();
    let second = open(ticket(Side::Host, address));
    assert!(matches!(next(&second), LinkEvent::Failed(NetError::CannotListen(taken, _)) if taken == address));
    let far = Ticket { reach: Reach::Internet, ..ticket(Side::Host, address) };
    let refusal = Endpoints::new(&far, Some("my relay".into())).err();
    assert_eq!(refusal, Some(NetError::RelayIsNoUrl("my relay".into())));
}
