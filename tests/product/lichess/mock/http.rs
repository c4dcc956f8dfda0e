//! Just enough HTTP/1.1 for the mock: requests, whole answers and chunked streams.

use std::collections::HashMap;
use std::io::{BufRead, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use url::form_urlencoded;

/// Names a file to which every request and answer is added, for `check-openapi`.
const TRANSCRIPT: &str = "ARCADE_LICHESS_TRANSCRIPT";

pub const JSON: &str = "application/json";
pub const NDJSON: &str = "application/x-ndjson";

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: HashMap<String, String>,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub body: String,
}

pub fn fields(text: &str) -> HashMap<String, String> {
    form_urlencoded::parse(text.as_bytes()).into_owned().collect()
}

impl Request {
    pub fn read(input: &mut impl BufRead) -> Option<Self> {
        let mut lines = input.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let first = lines.next()?;
        let header =
            |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.into()));
        let headers: HashMap<String, String> = lines.filter_map(header).collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
        input.read_exact(&mut body).ok()?;
        let (method, target) = first.strip_suffix(" HTTP/1.1")?.split_once(' ')?;
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let body = String::from_utf8(body).unwrap();
        Some(Self { method: method.into(), path: path.into(), query: fields(query), headers, body })
    }

    pub fn field(&self, name: &str) -> Option<String> {
        fields(&self.body).remove(name)
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        self.field(name)?.parse().ok()
    }

    fn record(&self, status: u16, kind: &str, answer: &str) {
        let Some(path) = std::env::var_os(TRANSCRIPT) else { return };
        let Self { method, path: target, query, headers, body } = self;
        let entry = json!({
            "method": method, "path": target, "query": query, "headers": headers, "body": body,
            "status": status, "type": kind, "answer": answer,
        });
        let mut file = std::fs::File::options().create(true).append(true).open(path).unwrap();
        file.write_all(format!("{entry}\n").as_bytes()).unwrap();
    }
}

#[derive(Clone)]
pub struct Answer {
    pub status: u16,
    pub kind: &'static str,
    pub body: String,
}

impl Answer {
    pub fn json(status: u16, body: Value) -> Self {
        Self { status, kind: JSON, body: body.to_string() }
    }

    pub fn ok() -> Self {
        Self::json(200, json!({"ok": true}))
    }

    pub fn error(status: u16, text: &str) -> Self {
        Self::json(status, json!({"error": text}))
    }

    pub fn bad_form(text: &str) -> Self {
        Self::json(400, json!({"global": [text], "error": {"global": [text]}}))
    }

    pub fn html(status: u16) -> Self {
        Self {
            status,
            kind: "text/html",
            body: "<!DOCTYPE html>\n<html><h1>Page not found!</h1></html>".into(),
        }
    }

    pub fn text(status: u16, body: &str) -> Self {
        Self { status, kind: "text/plain", body: body.into() }
    }

    pub fn send(&self, request: &Request, mut socket: &TcpStream) {
        let Self { status, kind, body } = self;
        request.record(*status, kind, body);
        let head =
            format!("HTTP/1.1 {status} Mock\r\nContent-Type: {kind}\r\nContent-Length: {}", body.len());
        let _ = socket.write_all(format!("{head}\r\n\r\n{body}").as_bytes());
    }
}

/// An answer that goes on. Its socket is gone once either side has closed it.
#[derive(Clone)]
pub struct Stream {
    socket: Arc<Mutex<Option<TcpStream>>>,
    request: Request,
}

impl Stream {
    pub fn open(request: &Request, mut socket: &TcpStream, kind: &str) -> Self {
        let head = format!("HTTP/1.1 200 OK\r\nContent-Type: {kind}\r\nTransfer-Encoding: chunked");
        let _ = socket.write_all(format!("{head}\r\nConnection: close\r\n\r\n").as_bytes());
        request.record(200, kind, "");
        Self { socket: Arc::new(Mutex::new(socket.try_clone().ok())), request: request.clone() }
    }

    pub fn is_open(&self) -> bool {
        self.socket.lock().unwrap().is_some()
    }

    /// Each piece is a chunk.
    pub fn send(&self, pieces: &[&[u8]]) {
        let Some(socket) = &mut *self.socket.lock().unwrap() else { return };
        for piece in pieces {
            let _ = socket.write_all(&[format!("{:x}\r\n", piece.len()).as_bytes(), piece, b"\r\n"].concat());
        }
    }

    /// With a field that no client knows, and split inside its first wide character or else in its middle.
    pub fn send_line(&self, mut line: Value) {
        line["novelty"] = json!({"added": "later"});
        self.request.record(200, NDJSON, &line.to_string());
        let line = format!("\n{line}\n").into_bytes();
        let (start, end) =
            line.split_at(line.iter().position(|byte| !byte.is_ascii()).unwrap_or(line.len() / 2) + 1);
        self.send(&[start, end]);
    }

    /// A line of a kind that no client knows.
    pub fn send_novelty(&self) {
        self.send(&[br#"{"type":"novelty","t":"novelty","d":{}}"#, b"\n"]);
    }

    pub fn close(&self) {
        self.send(&[b""]);
        self.cut();
    }

    pub fn cut(&self) {
        self.socket.lock().unwrap().take().inspect(|socket| _ = socket.shutdown(Shutdown::Both));
    }

    /// Sends nothing more, and does not close either.
    pub fn fall_silent(&self) {
        self.socket.lock().unwrap().take();
    }
}
