//! The real web, by reqwest. All its sockets are on one thread, which the first of them starts.

use std::error::Error;
use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, future, io, thread};

use iroh::tls::{CaTlsConfig, default_provider};
use reqwest::{Client, redirect::Policy};
use tokio::runtime::{Builder, Handle};
use tokio::task::JoinHandle;
use url::Url;

use super::{Connection, HttpEvent, HttpRequest, Method, OnHttpEvent, OnRedirect, Web};
use super::{browser, is_loopback, redirect};
use crate::files::{self, cause_of};

type Failure = Box<dyn Error + Send + Sync>;

static RUNTIME: LazyLock<io::Result<Handle>> = LazyLock::new(|| {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new().spawn(move || runtime.block_on(future::pending::<()>())).map(|_| handle)
});

/// Kept, so that a move goes out on an open connection and waits for no handshake.
static CLIENT: LazyLock<Result<Client, Failure>> = LazyLock::new(|| Ok(client()?.build()?));
/// A proxy from the environment could not reach this machine, and must not see a token in plain HTTP.
static LOOPBACK_CLIENT: LazyLock<Result<Client, Failure>> =
    LazyLock::new(|| Ok(client()?.no_proxy().build()?));

/// HTTP/1.1 gives each stream its own socket, so a stream that is reopened never shares a dead one.
fn client() -> io::Result<reqwest::ClientBuilder> {
    let tls = CaTlsConfig::embedded().client_config(default_provider())?;
    Ok(Client::builder().tls_backend_preconfigured(tls).http1_only().redirect(Policy::none()))
}

struct AbortOnDrop(JoinHandle<()>);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub struct Internet;

impl Web for Internet {
    fn variable(&self, name: &str) -> Option<String> {
        let value = env::var_os(name)?.to_string_lossy().trim().to_owned();
        (!value.is_empty()).then_some(value)
    }

    fn fetch(&self, request: HttpRequest, mut on_event: OnHttpEvent) -> Connection {
        match &*RUNTIME {
            Ok(runtime) => Box::new(AbortOnDrop(runtime.spawn(async move {
                if let Err(failure) = exchange(request, &mut on_event).await {
                    let _ = on_event(HttpEvent::Failed(&root_cause(&*failure)));
                }
            }))),
            Err(error) => Box::new(on_event(HttpEvent::Failed(&cause_of(error)))),
        }
    }

    fn listen_for_redirect(&self, on_redirect: OnRedirect) -> io::Result<(u16, Connection)> {
        let runtime = RUNTIME.as_ref().map_err(|error| io::Error::from(error.kind()))?;
        let _inside = runtime.enter();
        let (port, listener) = redirect::bind()?;
        Ok((port, Box::new(AbortOnDrop(runtime.spawn(redirect::serve(listener, on_redirect))))))
    }

    fn open_browser(&self, url: &Url) -> io::Result<()> {
        browser::open(url, self)
    }

    fn store_secret(&self, path: &Path, contents: Option<&[u8]>) -> io::Result<()> {
        let Some(contents) = contents else { return fs::remove_file(path) };
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        files::replace_private(path, contents)
    }
}

async fn exchange(request: HttpRequest, on_event: &mut OnHttpEvent) -> Result<(), Failure> {
    let client = if is_loopback(&request.url) { &LOOPBACK_CLIENT } else { &CLIENT };
    let client = client.as_ref().map_err(ToString::to_string)?;
    let builder = match request.method {
        Method::Get => client.get(request.url),
        Method::Delete => client.delete(request.url),
        // An empty body would otherwise go without a length, which servers refuse.
        Method::Post => {
            client.post(request.url).header("Content-Length", request.body.len()).body(request.body)
        }
    };
    let builder =
        request.headers.into_iter().fold(builder, |builder, (name, value)| builder.header(name, value));
    let mut response = builder.send().await?;
    let mut flow = on_event(HttpEvent::Status(response.status().as_u16()));
    while flow.is_continue() {
        let Some(chunk) = response.chunk().await? else {
            let _ = on_event(HttpEvent::Finished);
            break;
        };
        flow = on_event(HttpEvent::Chunk(&chunk));
    }
    Ok(())
}

/// The outer errors name only the library's layers.
fn root_cause(failure: &(dyn Error + 'static)) -> String {
    let chain = std::iter::successors(Some(failure), |&error| error.source());
    let root = chain.last().unwrap_or(failure);
    root.downcast_ref().map_or_else(|| root.to_string(), cause_of)
}
