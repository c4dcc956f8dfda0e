//! The loopback server to which a browser returns after a log-in (RFC 8252).

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::OnRedirect;

/// A browser sends the cookies of every program that has ever run on 127.0.0.1.
const MAX_REQUEST_BYTES: u64 = 64 << 10;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

pub fn bind() -> io::Result<(u16, TcpListener)> {
    let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    listener.set_nonblocking(true)?;
    Ok((listener.local_addr()?.port(), TcpListener::from_std(listener)?))
}

/// Browsers open spare connections and leave them silent, so each is answered by itself.
pub async fn serve(listener: TcpListener, on_redirect: OnRedirect) {
    let on_redirect = Arc::new(on_redirect);
    while let Ok((socket, _)) = listener.accept().await {
        tokio::spawn(timeout(REQUEST_TIMEOUT, answer(socket, Arc::clone(&on_redirect))));
    }
}

async fn answer(mut socket: TcpStream, on_redirect: Arc<OnRedirect>) -> io::Result<()> {
    let mut lines = BufReader::new((&mut socket).take(MAX_REQUEST_BYTES)).lines();
    let request = lines.next_line().await?.unwrap_or_default();
    // Closing a socket with unread headers would reset it, and the browser would show an error.
    while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
    let target = request.strip_prefix("GET ").and_then(|rest| rest.split(' ').next());
    let (status, text) = match target.and_then(&**on_redirect) {
        Some(text) => ("200 OK", text),
        None => ("404 Not Found", "Nothing is expected at this address."),
    };
    let headers = format!("Content-Type: text/plain; charset=utf-8\r\nContent-Length: {}", text.len());
    socket
        .write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\nConnection: close\r\n\r\n{text}").as_bytes())
        .await
}
