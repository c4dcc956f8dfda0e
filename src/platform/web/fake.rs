//! A web for tests. Every request waits until the test answers it.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, Weak};

use url::Url;

use super::{Connection, HttpEvent, HttpRequest, Offline, OnHttpEvent, OnRedirect, Web};

#[derive(Default)]
pub struct FakeWeb {
    pub variables: HashMap<&'static str, String>,
    exchanges: Mutex<Vec<FakeExchange>>,
}

struct FakeExchange {
    request: HttpRequest,
    on_event: OnHttpEvent,
    connection: Weak<()>,
}

impl FakeWeb {
    /// Every request so far whose path ends in `path`.
    pub fn requests(&self, path: &str) -> Vec<HttpRequest> {
        let exchanges = self.exchanges.lock().unwrap();
        let requests = exchanges.iter().map(|exchange| exchange.request.clone());
        requests.filter(|request| request.url.path().ends_with(path)).collect()
    }

    pub fn is_open(&self, path: &str) -> bool {
        self.exchanges.lock().unwrap().iter().any(|exchange| exchange.is_open_at(path))
    }

    /// Goes on with the answer to the latest request for `path`, whose connection must be open.
    #[track_caller]
    pub fn send(&self, path: &str, event: HttpEvent) {
        let mut exchanges = self.exchanges.lock().unwrap();
        let latest = exchanges.iter_mut().rfind(|exchange| exchange.is_open_at(path));
        let _ = (latest.unwrap_or_else(|| panic!("no request for {path} is open")).on_event)(event);
    }
}

impl FakeExchange {
    fn is_open_at(&self, path: &str) -> bool {
        self.request.url.path().ends_with(path) && self.connection.strong_count() > 0
    }
}

impl Web for FakeWeb {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).cloned()
    }

    fn fetch(&self, request: HttpRequest, on_event: OnHttpEvent) -> Connection {
        let open = Arc::new(());
        let connection = Arc::downgrade(&open);
        self.exchanges.lock().unwrap().push(FakeExchange { request, on_event, connection });
        Box::new(open)
    }

    fn listen_for_redirect(&self, on_redirect: OnRedirect) -> io::Result<(u16, Connection)> {
        Offline.listen_for_redirect(on_redirect)
    }

    fn open_browser(&self, url: &Url) -> io::Result<()> {
        Offline.open_browser(url)
    }

    fn store_secret(&self, path: &Path, contents: Option<&[u8]>) -> io::Result<()> {
        Offline.store_secret(path, contents)
    }
}
