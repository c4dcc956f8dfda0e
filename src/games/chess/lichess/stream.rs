//! A stream of JSON lines that is opened again, with growing pauses, whenever it is cut or falls silent.

use std::time::Duration;

use serde::de::DeserializeOwned;

use super::api::{ApiError, Arrival, Call, parse};
use super::client::Client;
use super::exchange::Exchange;
use crate::game::Context;
use crate::games::chess::commands::sentence;

const FIRST_PAUSE: Duration = Duration::from_millis(500);
/// Only a stream that has lasted this long starts again from the first pause. Lichess allows one event stream
/// for each token, and two copies of the arcade would otherwise keep pushing each other out.
const STEADY_AFTER: Duration = Duration::from_secs(60);
/// Far more than the games and challenges that one account can have, which all come at once.
const MAX_LINES_A_SECOND: u32 = 5000;

pub enum Item<T> {
    /// It has been opened, for the first time or again.
    Opened,
    Line(T),
}

enum State {
    Waiting {
        until: Duration,
    },
    Connecting(Exchange),
    Open {
        exchange: Exchange,
        since: Duration,
    },
    /// Asking again would not help.
    Refused(ApiError),
}

pub struct Stream {
    call: Call,
    state: State,
    /// Why it was last lost, until it is open again.
    cause: Option<ApiError>,
    pause: Duration,
    max_pause: Duration,
    /// A second of the client's time, and the lines that came in it.
    rate: (u64, u32),
}

impl Stream {
    pub fn new(call: Call, max_pause: Duration) -> Self {
        let state = State::Waiting { until: Duration::ZERO };
        Self { call, state, cause: None, pause: FIRST_PAUSE, max_pause, rate: (0, 0) }
    }

    pub fn open_since(&self) -> Option<Duration> {
        if let State::Open { since, .. } = self.state { Some(since) } else { None }
    }

    pub fn refusal(&self) -> Option<&ApiError> {
        if let State::Refused(error) = &self.state { Some(error) } else { None }
    }

    /// What to tell the player while it is not open as it should be.
    pub fn trouble(&self, client: &Client) -> Option<String> {
        let cause = sentence(self.refusal().or(self.cause.as_ref())?);
        Some(match self.state {
            State::Waiting { until } => client
                .pause_text()
                .unwrap_or_else(|| format!("{cause} Trying again in {} s.", client.seconds_to(until))),
            State::Connecting(_) | State::Open { .. } => format!("{cause} Reconnecting…"),
            State::Refused(_) => cause,
        })
    }

    pub fn next_wake(&self, client: &Client) -> Option<Duration> {
        match &self.state {
            State::Waiting { until } => client.next_second_to(*until).or(Some(*until)),
            State::Connecting(exchange) | State::Open { exchange, .. } => exchange.deadline(),
            State::Refused(_) => None,
        }
    }

    /// Closes it, to open it again after a pause if that can help.
    pub fn fail(&mut self, error: ApiError, client: &mut Client) {
        client.note(&self.call, &error);
        if self.open_since().is_some_and(|since| since + STEADY_AFTER <= client.now) {
            self.pause = FIRST_PAUSE;
        }
        let until = client.paused_until().unwrap_or(client.now + self.pause);
        self.state =
            if error.is_temporary() { State::Waiting { until } } else { State::Refused(error.clone()) };
        (self.cause, self.pause) = (Some(error), (self.pause * 2).min(self.max_pause));
    }

    /// Call it until it has nothing more. A line that is JSON of an unknown shape is skipped.
    pub fn next<T: DeserializeOwned>(&mut self, client: &mut Client, cx: &mut Context) -> Option<Item<T>> {
        loop {
            let arrival = match &mut self.state {
                State::Waiting { until } if *until <= client.now => {
                    self.state = match client.open(&self.call, cx) {
                        Ok(exchange) => State::Connecting(exchange),
                        Err(error) => {
                            self.cause = Some(error);
                            State::Waiting { until: client.paused_until()? }
                        }
                    };
                    return None;
                }
                State::Connecting(exchange) | State::Open { exchange, .. } => exchange.next(client.now)?,
                State::Waiting { .. } | State::Refused(_) => return None,
            };
            match arrival {
                Arrival::Opened => {
                    self.note_opening(client.now);
                    return Some(Item::Opened);
                }
                Arrival::Text(_) if self.is_flooded(client.now) => self.fail(ApiError::TooMuch, client),
                Arrival::Text(line) if line.is_empty() => {}
                Arrival::Text(line) => match parse(&line) {
                    Ok(item) => return Some(Item::Line(item)),
                    Err(_) if parse::<serde::de::IgnoredAny>(&line).is_ok() => {}
                    Err(error) => self.fail(error, client),
                },
                Arrival::Closed(result) => self.fail(result.err().unwrap_or(ApiError::Cut), client),
            }
        }
    }

    fn note_opening(&mut self, now: Duration) {
        self.cause = None;
        self.state = match std::mem::replace(&mut self.state, State::Waiting { until: now }) {
            State::Connecting(exchange) => State::Open { exchange, since: now },
            other => other,
        };
    }

    fn is_flooded(&mut self, now: Duration) -> bool {
        let (second, lines) = self.rate;
        self.rate = (now.as_secs(), if second == now.as_secs() { lines + 1 } else { 1 });
        self.rate.1 > MAX_LINES_A_SECOND
    }
}
