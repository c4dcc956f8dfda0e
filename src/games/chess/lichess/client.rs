//! Keeps to Lichess's rules for programs: one request at a time besides streams, and a minute's pause after a 429.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::api::{ApiError, Arrival, Call, parse};
use super::credentials::Credentials;
use super::exchange::Exchange;
use crate::game::Context;

const PAUSE_AFTER_429: Duration = Duration::from_secs(60);

type Slot = OnceLock<Result<String, ApiError>>;

/// The answer to a request, once it has come. Dropping it withdraws a request that has not gone out yet.
pub struct Reply(Arc<Slot>);

impl Reply {
    pub fn is_done(&self) -> bool {
        self.0.get().is_some()
    }

    pub fn error(&self) -> Option<&ApiError> {
        self.0.get()?.as_ref().err()
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<Result<T, ApiError>> {
        Some(self.0.get()?.clone().and_then(|text| parse(&text)))
    }
}

struct Sent {
    exchange: Exchange,
    call: Call,
    slot: Weak<Slot>,
}

pub struct Client {
    pub credentials: Credentials,
    /// The Lichess page's game time. The screens above it have times of their own, but use this for waiting.
    pub now: Duration,
    /// Why Lichess has stopped taking the token.
    pub rejection: Option<ApiError>,
    pub pause_end: Duration,
    queue: VecDeque<(Call, Weak<Slot>)>,
    sent: Option<Sent>,
}

impl Client {
    pub fn new(credentials: Credentials) -> Self {
        let (now, pause_end) = (Duration::ZERO, Duration::ZERO);
        Self { credentials, now, rejection: None, pause_end, queue: VecDeque::new(), sent: None }
    }

    /// During a pause the request fails at once: a move must not be played a minute after it was meant.
    pub fn send(&mut self, call: Call, cx: &mut Context) -> Reply {
        let slot = Arc::default();
        self.queue.push_back((call, Arc::downgrade(&slot)));
        self.send_next(cx);
        Reply(slot)
    }

    /// Opens a stream, which waits for no other request. Its errors must be passed to [`Self::note`].
    pub fn open(&self, call: &Call, cx: &mut Context) -> Result<Exchange, ApiError> {
        if self.paused_until().is_some() {
            return Err(ApiError::RateLimited);
        }
        let request = call.request(&self.credentials.server, self.credentials.token.as_ref());
        Ok(Exchange::start(request, call.framing(), self.now, cx))
    }

    /// Takes note of an error that concerns every other request too.
    pub fn note(&mut self, call: &Call, error: &ApiError) {
        match error {
            ApiError::RateLimited => self.pause(),
            ApiError::Unauthorized | ApiError::MissingScope if call.is_authorized() => {
                self.rejection = Some(error.clone())
            }
            _ => {}
        }
    }

    pub fn pause(&mut self) {
        self.pause_end = self.now + PAUSE_AFTER_429;
    }

    pub fn paused_until(&self) -> Option<Duration> {
        Some(self.pause_end).filter(|&until| until > self.now)
    }

    /// What to show during a pause.
    pub fn pause_text(&self) -> Option<String> {
        self.paused_until()
            .map(|until| format!("Lichess asks for a pause, with {} s left.", self.seconds_to(until)))
    }

    /// Rounded up, as a countdown shows it.
    pub fn seconds_to(&self, time: Duration) -> u128 {
        time.saturating_sub(self.now).as_millis().div_ceil(1000)
    }

    /// When the countdown to `time` next changes, unless it has run out.
    pub fn next_second_to(&self, time: Duration) -> Option<Duration> {
        let later_seconds = self.seconds_to(time).checked_sub(1)?;
        Some(time - Duration::from_secs(later_seconds as u64))
    }

    /// One of this client's times, as the game time of another screen.
    pub fn in_game_time(&self, time: Duration, cx: &Context) -> Duration {
        cx.now + time.saturating_sub(self.now)
    }

    pub fn next_wake(&self) -> Option<Duration> {
        let deadline = self.sent.as_ref().and_then(|sent| sent.exchange.deadline());
        deadline.into_iter().chain(self.next_second_to(self.pause_end)).min()
    }

    pub fn update(&mut self, cx: &mut Context) {
        while let Some(arrival) = self.sent.as_mut().and_then(|sent| sent.exchange.next(self.now)) {
            let answer = match arrival {
                Arrival::Text(text) => Ok(text),
                Arrival::Closed(Err(error)) => Err(error),
                Arrival::Opened | Arrival::Closed(Ok(())) => continue,
            };
            let Some(Sent { call, slot, .. }) = self.sent.take() else { break };
            answer.as_ref().err().into_iter().for_each(|error| self.note(&call, error));
            slot.upgrade().into_iter().for_each(|slot| _ = slot.set(answer.clone()));
        }
        self.send_next(cx);
    }

    fn send_next(&mut self, cx: &mut Context) {
        while self.sent.is_none()
            && let Some((call, slot)) = self.queue.pop_front()
        {
            let Some(wanted) = slot.upgrade() else { continue };
            match self.open(&call, cx) {
                Ok(exchange) => self.sent = Some(Sent { exchange, call, slot }),
                Err(error) => _ = wanted.set(Err(error)),
            }
        }
    }
}
