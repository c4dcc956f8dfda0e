//! A replay's seek bar, under its speed and length.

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
    /// The row of the labels, and the area that seeks when it is clicked.
    pub fn split(area: Rect) -> [Rect; 2] {
        Layout::vertical([Length(1), Fill(1)]).areas(area)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let [row, bar] = Self::split(area);
        let (symbol, speed) = (if self.is_running { '▶' } else { '■' }, self.speed_percent as f32 / 100.0);
        canvas.text_right(row, &labels::clock(self.length), Role::Dim);
        canvas.text_in(row, &format!("{symbol} {speed}×"), canvas.accent.bold());
        canvas.on_click(row, ReplayAction::PlayPause.click());
        widgets::progress_bar(canvas, bar, self.position, self.length);
    }
}
