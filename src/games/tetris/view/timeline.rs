//! A replay's seek bar, with its speed and length.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::games::tetris::controls::ReplayAction;
use crate::games::tetris::labels;
use crate::games::tetris::rules::Ms;
use crate::ui::{Action, Canvas, Role, widgets};

pub struct Timeline {
    pub position: Ms,
    pub length: Ms,
    pub speed_percent: u64,
    pub is_running: bool,
}

impl Timeline {
    /// The areas of the speed, the seek bar and the length.
    pub fn split(row: Rect) -> [Rect; 3] {
        Layout::horizontal([Length(9), Fill(1), Length(7)]).areas(row)
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let speed = labels::ratio(self.speed_percent, 100);
        let speed = speed.trim_end_matches('0').trim_end_matches('.');
        let [state, bar, length] = Self::split(row);
        let sign = if self.is_running { '▶' } else { '■' };
        canvas.text_in(state, &format!("{sign} {speed}×"), canvas.accent.bold());
        canvas.on_click(state, ReplayAction::PlayPause.click());
        widgets::progress_bar(canvas, bar, self.position, self.length);
        canvas.text_right(length, &labels::clock(self.length), Role::Dim);
    }
}
