//! Requests for a command or a job, which may wait for their answers.

use std::sync::mpsc;

use serde::de::DeserializeOwned;

use super::api::{ApiError, Arrival, BodyReader, Call, parse};
use super::credentials::Credentials;
use super::exchange::MAX_SILENCE;
use crate::platform::Platform;

/// Each line of the answer, or its whole text, and at last an error if it broke off.
pub fn texts(
    platform: &dyn Platform,
    credentials: &Credentials,
    call: &Call,
) -> impl Iterator<Item = Result<String, ApiError>> + use<> {
    // Without a bound, a pipe that nobody reads would fill the memory.
    let (sender, arrivals) = mpsc::sync_channel(1024);
    let mut reader = BodyReader::new(call.framing());
    let request = call.request(&credentials.server, credentials.token.as_ref());
    let on_event = Box::new(move |event: crate::platform::web::HttpEvent| {
        reader.read(event, |arrival| drop(sender.send(arrival)))
    });
    let mut connection = Some(platform.web().fetch(request, on_event));
    std::iter::from_fn(move || {
        while connection.is_some() {
            match arrivals.recv_timeout(MAX_SILENCE).unwrap_or(Arrival::Closed(Err(ApiError::Silent))) {
                Arrival::Opened => {}
                Arrival::Text(text) => return Some(Ok(text)),
                Arrival::Closed(result) => {
                    connection = None;
                    return result.err().map(Err);
                }
            }
        }
        None
    })
}

pub fn ask<T: DeserializeOwned>(
    platform: &dyn Platform,
    credentials: &Credentials,
    call: &Call,
) -> Result<T, ApiError> {
    parse(&texts(platform, credentials, call).collect::<Result<String, _>>()?)
}
