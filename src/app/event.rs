//! What happens to a page.

use crate::ui::{Control, Key, Pointer, Stroke, Target};

#[derive(Clone)]
pub enum PageEvent {
    Key(Key, Stroke),
    /// A control was clicked.
    Control(&'static Control),
    Click(Target),
    Pointer(Pointer),
    Paste(String),
    /// Esc, on a page that has said it handles that.
    Cancel,
    /// Time has passed, or the window has another size.
    Tick,
    /// A worker may have answered.
    Answer,
    Shown,
    /// Another page covers it, or the window is too small for it.
    Hidden,
    FocusLost,
    Suspended,
    /// The frame has been sent, so slower work delays no key.
    AfterFrame,
    /// A game must save at once.
    Save,
    Closed,
}

impl PageEvent {
    /// What was clicked, if it is a `T`.
    pub fn clicked<T: Copy + 'static>(&self) -> Option<T> {
        if let Self::Click(target) = self { target.get() } else { None }
    }
}
