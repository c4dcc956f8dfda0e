//! Why a request came to nothing. The status decides; the server's text is only shown.

use serde_json::Value;

use super::SCOPE;
use crate::text::{clean, truncate};

const MAX_MESSAGE_WIDTH: u16 = 160;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    #[error("cannot reach Lichess: {0}")]
    Unreachable(String),
    #[error("the connection to Lichess was cut")]
    Cut,
    #[error("Lichess does not answer")]
    Silent,
    #[error("Lichess does not know this token: it is mistyped, has expired or was revoked")]
    Unauthorized,
    #[error("the token lacks the permission {SCOPE}, \"Play games with the board API\"")]
    MissingScope,
    #[error("Lichess asks for a minute's pause between requests")]
    RateLimited,
    #[error("Lichess says: {0}")]
    Refused(String),
    #[error("Lichess cannot find that player, game or challenge")]
    NotFound,
    #[error("Lichess has a problem of its own (status {0})")]
    Server(u16),
    #[error("the answer is not one of Lichess's; a proxy or a log-in page may be in the way")]
    Unreadable,
    #[error("Lichess sent more than any answer needs")]
    TooMuch,
}

impl ApiError {
    /// For an answer that is not a success. Its body may be JSON, text or a page of HTML.
    pub fn of(status: u16, body: &[u8]) -> Self {
        let json: Value = serde_json::from_slice(body).unwrap_or_default();
        let text = texts(json.get("error_description").unwrap_or(&json["error"])).join("; ");
        match status {
            401 => Self::Unauthorized,
            403 if !text.is_empty() => Self::MissingScope,
            404 => Self::NotFound,
            429 => Self::RateLimited,
            400..500 if !text.is_empty() => {
                Self::Refused(truncate(clean(&text).trim_end_matches('.'), MAX_MESSAGE_WIDTH))
            }
            500.. => Self::Server(status),
            _ => Self::Unreadable,
        }
    }

    /// Whether the same request may work later.
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Unauthorized | Self::MissingScope | Self::Refused(_) | Self::NotFound)
    }
}

/// A refused form has an object of lists in place of one text.
fn texts(error: &Value) -> Vec<&str> {
    match error {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => fields.values().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}
