//! Reads the terminal and translates what it sends into [`Input`].
//!
//! On Unix the bytes go through an escape-sequence parser, because crossterm's reader discards the
//! physical key and turns the terminal's replies into key presses. Windows uses crossterm's events.

#[cfg(unix)]
mod decoder;
mod held_keys;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod reader;

use ratatui::layout::Size;

pub use reader::forward;

use super::graphics::GraphicsReplies;
use crate::ui::picture::CellSize;
use crate::ui::{KeyEvent, Pointer};

/// A longer paste is refused whole, since a part of it could pass for all of it.
pub const MAX_PASTE_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A repeat or a release carries the same key as its press.
    Key(KeyEvent),
    Pointer(Pointer),
    Paste(String),
    /// A paste of more than [`MAX_PASTE_BYTES`].
    PasteTooLong,
    Resize(Size),
    /// The window's pixels divided by its cells, if the terminal tells. It comes with each resize.
    CellSize(Option<CellSize>),
    #[cfg_attr(not(unix), expect(dead_code, reason = "replies cannot be read on Windows"))]
    Graphics(GraphicsReplies),
    FocusLost,
    /// Whether the terminal reports key releases. Only terminals with the kitty protocol say.
    #[cfg_attr(not(unix), expect(dead_code, reason = "Windows always reports releases"))]
    ReportsReleases(bool),
}

impl Input {
    fn paste(bytes: &[u8]) -> Self {
        if bytes.len() > MAX_PASTE_BYTES {
            return Self::PasteTooLong;
        }
        Self::Paste(String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n"))
    }
}
