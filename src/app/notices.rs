//! Messages from outside the game, shown over the top of the page.

use std::time::Duration;

use crate::text;
use crate::ui::{Canvas, Role};

/// Keys pressed sooner than this were meant for the game, and leave the notices up.
const READING_TIME: Duration = Duration::from_secs(2);

/// Lines shown at once. Further notices wait their turn.
const MAX_LINES: usize = 9;
const MAX_AT_ONCE: usize = 3;
const MAX_LINES_OVER_PLAY: usize = 3;
const MARGINS: u16 = 4;

#[derive(Default)]
pub struct Notices {
    waiting: Vec<String>,
    shown_at: Duration,
}

impl Notices {
    pub fn add(&mut self, notice: String, now: Duration) {
        if !self.waiting.contains(&notice) {
            self.waiting.push(notice);
            self.shown_at = now;
        }
    }

    pub fn take_all(&mut self) -> Vec<String> {
        std::mem::take(&mut self.waiting)
    }

    /// Dismisses the notices on a key or a click, once they have been up long enough or the game is paused.
    pub fn acknowledge(&mut self, now: Duration, is_paused: bool) {
        if (is_paused || now >= self.shown_at + READING_TIME) && !self.waiting.is_empty() {
            self.waiting.drain(..self.waiting.len().min(MAX_AT_ONCE));
            self.shown_at = now;
        }
    }

    /// Whether they take more than the top edge of a window this wide.
    pub fn are_tall(&self, width: u16) -> bool {
        let lines = self.waiting.iter().map(|notice| text::wrap(notice, width.saturating_sub(MARGINS)).len());
        lines.sum::<usize>() > MAX_LINES_OVER_PLAY
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let area = canvas.area();
        let style = Role::OnAccent.on(Role::Warning).marked();
        let mut rows = area.rows();
        for notice in self.waiting.iter().take(MAX_AT_ONCE) {
            let lines = text::wrap(notice, area.width.saturating_sub(MARGINS));
            for ((index, line), row) in lines.into_iter().take(MAX_LINES).enumerate().zip(&mut rows) {
                canvas.tile(row, ' ', style);
                canvas.text(row.x + 1, row.y, if index == 0 { "•" } else { "" }, style);
                canvas.text(row.x + 3, row.y, &line, style);
            }
        }
        if let Some(row) = rows.next().filter(|_| self.waiting.len() > MAX_AT_ONCE) {
            canvas.tile(row, ' ', style);
            let more = format!("and {} more, once these are read", self.waiting.len() - MAX_AT_ONCE);
            canvas.text(row.x + 3, row.y, &more, style);
        }
    }
}
