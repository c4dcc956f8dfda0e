//! A short message in the status area, which says why a key was ignored.

use std::time::Duration;

use crate::ui::Key;

const SHOWN_FOR: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Notice {
    text: String,
    until: Duration,
}

impl Notice {
    pub fn new(text: impl Into<String>, now: Duration) -> Self {
        Self { text: text.into(), until: now + SHOWN_FOR }
    }

    pub fn unbound(key: Key, now: Duration) -> Self {
        Self::new(format!("{} does nothing here", key.label()), now)
    }

    pub fn text(&self, now: Duration) -> Option<&str> {
        self.end(now).map(|_| self.text.as_str())
    }

    /// When it vanishes, while it shows.
    pub fn end(&self, now: Duration) -> Option<Duration> {
        (now < self.until).then_some(self.until)
    }
}
