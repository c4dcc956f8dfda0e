//! One request of a screen. It never waits: what has arrived is taken after each event, and time is passed in.

use std::time::Duration;

use super::api::{ApiError, Arrival, BodyReader, Framing};
use crate::game::{Context, Task};
use crate::platform::web::{Connection, HttpEvent, HttpRequest};

/// Lichess sends an empty line every seven seconds at most, so this is three that are missing.
pub const MAX_SILENCE: Duration = Duration::from_secs(20);

enum Message {
    Connecting(Connection),
    Arrived(Arrival),
}

/// Dropping it closes the socket.
pub struct Exchange {
    task: Task<Message>,
    connection: Option<Connection>,
    /// When it is given up, unless something arrives.
    deadline: Option<Duration>,
    may_be_silent: bool,
}

impl Exchange {
    pub fn start(request: HttpRequest, framing: Framing, now: Duration, cx: &mut Context) -> Self {
        let task = cx.spawn(move |worker| {
            let (send, mut reader) = (worker.sender(), BodyReader::new(framing));
            let on_event =
                move |event: HttpEvent| reader.read(event, |arrival| send(Message::Arrived(arrival)));
            worker.send(Message::Connecting(worker.platform().web().fetch(request, Box::new(on_event))));
        });
        Self { task, connection: None, deadline: Some(now + MAX_SILENCE), may_be_silent: false }
    }

    /// For a stream that gets no empty lines once it has opened.
    pub fn allowing_silence(self) -> Self {
        Self { may_be_silent: true, ..self }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    pub fn next(&mut self, now: Duration) -> Option<Arrival> {
        loop {
            match self.task.answer() {
                Some(Message::Connecting(connection)) => drop(self.connection.replace(connection)),
                Some(Message::Arrived(arrival)) => {
                    self.deadline = (!self.may_be_silent).then_some(now + MAX_SILENCE);
                    return Some(arrival);
                }
                None => {
                    let missed = self.deadline.take_if(|deadline| *deadline <= now);
                    return missed.map(|_| Arrival::Closed(Err(ApiError::Silent)));
                }
            }
        }
    }
}
