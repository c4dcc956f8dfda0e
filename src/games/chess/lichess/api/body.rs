//! Turns the chunks of a response into lines, or into one whole text.

use std::mem;
use std::ops::ControlFlow;

use super::ApiError;
use crate::platform::web::HttpEvent;

/// The longest possible game makes a line of about 60 KiB.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Whole,
    Lines,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The request has been accepted.
    Opened,
    /// A line without its end, or the whole body. In a stream an empty line only says that it is alive.
    Text(String),
    /// Nothing comes after this.
    Closed(Result<(), ApiError>),
}

pub struct BodyReader {
    framing: Framing,
    status: Option<u16>,
    /// Bytes, because a chunk may end inside a character.
    unread: Vec<u8>,
}

impl BodyReader {
    pub fn new(framing: Framing) -> Self {
        Self { framing, status: None, unread: Vec::new() }
    }

    /// Breaks once it has delivered [`Arrival::Closed`].
    pub fn read(&mut self, event: HttpEvent, mut deliver: impl FnMut(Arrival)) -> ControlFlow<()> {
        let result = match (event, self.status) {
            (HttpEvent::Status(status), _) => {
                self.status = Some(status);
                if self.is_success() {
                    deliver(Arrival::Opened);
                }
                return ControlFlow::Continue(());
            }
            (HttpEvent::Chunk(chunk), _) if self.take_in(chunk, &mut deliver) => {
                return ControlFlow::Continue(());
            }
            (_, Some(status)) if !self.is_success() => Err(ApiError::of(status, &self.unread)),
            (HttpEvent::Chunk(_), _) => Err(ApiError::TooMuch),
            (HttpEvent::Failed(cause), None) => Err(ApiError::Unreachable(cause.into())),
            (HttpEvent::Failed(_), Some(_)) => Err(ApiError::Cut),
            (HttpEvent::Finished, _) => {
                if self.framing == Framing::Whole || !self.unread.is_empty() {
                    deliver(self.take_text());
                }
                Ok(())
            }
        };
        deliver(Arrival::Closed(result));
        ControlFlow::Break(())
    }

    fn is_success(&self) -> bool {
        matches!(self.status, Some(200..300))
    }

    /// Returns whether the text is still within its limit.
    fn take_in(&mut self, chunk: &[u8], deliver: &mut impl FnMut(Arrival)) -> bool {
        let has_lines = self.framing == Framing::Lines && self.is_success();
        chunk.split_inclusive(|&byte| byte == b'\n').all(|piece| {
            self.unread.extend(piece);
            let fits = self.unread.len() <= MAX_TEXT_BYTES;
            if fits && has_lines && piece.ends_with(b"\n") {
                deliver(self.take_text());
            }
            fits
        })
    }

    fn take_text(&mut self) -> Arrival {
        Arrival::Text(String::from_utf8_lossy(&mem::take(&mut self.unread)).trim_end().into())
    }
}
