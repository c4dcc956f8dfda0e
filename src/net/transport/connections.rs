//! Carries frames between the session and the connections that have passed the handshake.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use iroh::endpoint::{Connection, RecvStream, SendStream};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::AsyncReadExt;
use tokio::sync::{RwLock, mpsc};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::net::Key256;
use crate::net::link::{ConnectionId, LinkCommand, LinkEnd, LinkEvent};
use crate::net::protocol::MAX_FRAME_BYTES;

const MAX_HELLO_BYTES: usize = 1 << 10;
/// A peer that reads too slowly is disconnected, and catches up from the log when it returns.
const MAX_QUEUED_FRAMES: usize = 8192;
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a peer gets to read the last frame and close.
const LINGER: Duration = Duration::from_secs(1);

/// A connection with its one stream.
pub struct Stream {
    pub connection: Connection,
    pub send: SendStream,
    pub receive: RecvStream,
}

impl Stream {
    pub async fn send_hello(&mut self, hello: &impl Serialize) -> io::Result<()> {
        write_frame(&mut self.send, &serde_json::to_vec(hello)?).await
    }

    pub async fn read_hello<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        Ok(serde_json::from_slice(&read_frame(&mut self.receive, MAX_HELLO_BYTES).await?)?)
    }

    /// Closing at once could lose the last frame, so the peer closes first.
    pub async fn finish(mut self) {
        if self.send.finish().is_ok() {
            let _ = timeout(LINGER, self.connection.closed()).await;
        }
    }
}

pub struct Connections {
    end: LinkEnd,
    next_id: AtomicU64,
    /// Dropping a queue closes its connection once the queue is empty.
    queues: Mutex<HashMap<ConnectionId, mpsc::Sender<Vec<u8>>>>,
    /// Each open connection holds a read lock, so taking the write lock waits for all of them.
    open: RwLock<()>,
}

impl Connections {
    pub fn new(end: LinkEnd) -> Self {
        Self { end, next_id: AtomicU64::new(0), queues: Mutex::default(), open: RwLock::default() }
    }

    pub async fn report(&self, event: LinkEvent) {
        if self.end.events.send_async(event).await.is_ok() {
            (self.end.wake)();
        }
    }

    /// Returns once the session has dropped its end.
    pub async fn follow_commands(&self) {
        while let Ok(command) = self.end.commands.recv_async().await {
            let mut queues = self.queues();
            match command {
                LinkCommand::Send(id, frame) => {
                    if queues.get(&id).is_some_and(|queue| queue.try_send(frame).is_err()) {
                        queues.remove(&id);
                    }
                }
                LinkCommand::Close(id) => drop(queues.remove(&id)),
            }
        }
    }

    pub async fn close_all(&self) {
        self.queues().clear();
        drop(self.open.write().await);
    }

    /// Serves a connection on a task of its own, until either side closes it.
    pub fn spawn(self: &Arc<Self>, stream: Stream) -> JoinHandle<()> {
        let connections = Arc::clone(self);
        tokio::spawn(async move { connections.serve(stream).await })
    }

    async fn serve(&self, mut stream: Stream) {
        let _open = self.open.read().await;
        let id = ConnectionId(self.next_id.fetch_add(1, Ordering::Relaxed));
        let (queue, mut queued) = mpsc::channel::<Vec<u8>>(MAX_QUEUED_FRAMES);
        self.queues().insert(id, queue);
        self.report(LinkEvent::Connected(id, Key256(*stream.connection.remote_id().as_bytes()))).await;
        let write = async {
            while let Some(frame) = queued.recv().await {
                timeout(WRITE_TIMEOUT, write_frame(&mut stream.send, &frame)).await??;
            }
            io::Result::Ok(())
        };
        let was_closed_here = tokio::select! {
            written = write => written.is_ok(),
            () = self.read_frames(id, &mut stream.receive) => false,
        };
        if was_closed_here {
            stream.finish().await;
        } else {
            stream.connection.close(0_u8.into(), b"");
        }
        self.queues().remove(&id);
        self.report(LinkEvent::Closed(id)).await;
    }

    async fn read_frames(&self, id: ConnectionId, stream: &mut RecvStream) {
        loop {
            match read_frame(stream, MAX_FRAME_BYTES).await {
                Ok(frame) => self.report(LinkEvent::Frame(id, frame)).await,
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                    self.report(LinkEvent::FrameTooLarge(id)).await;
                    // The session gives the reason, and then closes.
                    return std::future::pending().await;
                }
                Err(_) => return,
            }
        }
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<ConnectionId, mpsc::Sender<Vec<u8>>>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn write_frame(stream: &mut SendStream, frame: &[u8]) -> io::Result<()> {
    // One write, so that a small frame leaves in one packet.
    Ok(stream.write_all(&[&(frame.len() as u32).to_be_bytes(), frame].concat()).await?)
}

async fn read_frame(stream: &mut RecvStream, limit: usize) -> io::Result<Vec<u8>> {
    let length = stream.read_u32().await? as usize;
    if length > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut frame = vec![0; length];
    AsyncReadExt::read_exact(stream, &mut frame).await?;
    Ok(frame)
}
