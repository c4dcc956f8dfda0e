//! HTTP requests, and what logging in to a site needs: the browser, its redirect and a file for the token.

mod browser;
#[cfg(test)]
mod fake;
mod internet;
mod redirect;

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use url::{Host, Url};

#[cfg(test)]
pub use self::fake::FakeWeb;
pub use self::internet::Internet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
    Delete,
}

/// It has no `Debug`, because it may hold a token.
#[derive(Clone)]
pub struct HttpRequest {
    pub method: Method,
    pub url: Url,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

/// A response as it arrives: the status, the body in pieces of any size, and one of the two endings.
#[derive(Clone, Copy, Debug)]
pub enum HttpEvent<'a> {
    Status(u16),
    Chunk(&'a [u8]),
    Finished,
    /// With the cause, for the player.
    Failed(&'a str),
}

/// Runs on another thread. Breaking closes the connection.
pub type OnHttpEvent = Box<dyn FnMut(HttpEvent) -> ControlFlow<()> + Send>;

/// Takes the path and query that the browser asks for, and returns the text to show there, if there is any.
pub type OnRedirect = Box<dyn Fn(&str) -> Option<&'static str> + Send + Sync>;

/// Dropping it closes the socket.
pub type Connection = Box<dyn Send>;

pub trait Web: Sync {
    /// An environment variable, unless it is blank.
    fn variable(&self, name: &str) -> Option<String>;

    /// Returns at once. It follows no redirect and has no time limit, which is the caller's to set.
    fn fetch(&self, request: HttpRequest, on_event: OnHttpEvent) -> Connection;

    /// Listens on a free port of 127.0.0.1, which it returns.
    fn listen_for_redirect(&self, on_redirect: OnRedirect) -> io::Result<(u16, Connection)>;

    fn open_browser(&self, url: &Url) -> io::Result<()>;

    /// Writes a file that only its owner can read, or removes it for `None`.
    fn store_secret(&self, path: &Path, contents: Option<&[u8]>) -> io::Result<()>;
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// The web of a platform that has none.
pub struct Offline;

impl Web for Offline {
    fn variable(&self, _: &str) -> Option<String> {
        None
    }

    fn fetch(&self, _: HttpRequest, mut on_event: OnHttpEvent) -> Connection {
        let _ = on_event(HttpEvent::Failed("there is no network"));
        Box::new(())
    }

    fn listen_for_redirect(&self, _: OnRedirect) -> io::Result<(u16, Connection)> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn open_browser(&self, _: &Url) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn store_secret(&self, _: &Path, _: Option<&[u8]>) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
