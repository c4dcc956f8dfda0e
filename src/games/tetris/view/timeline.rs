//! A replay's place, speed and length.

use ratatui::layout::Rect;

use crate::games::tetris::controls::Action;
use crate::games::tetris::rules::Ms;
use crate::games::tetris::wording;
use crate::ui::{Action as _, Canvas, Role, widgets};

const STATE_WIDTH: u16 = 9;
const LENGTH_WIDTH: u16 = 7;

pub struct Timeline {
    pub position: Ms,
    pub length: Ms,
    pub speed_percent: u64,
    pub is_running: bool,
}

impl Timeline {
    /// The part of `row` that stands for the game's length.
    pub fn bar(row: Rect) -> Rect {
        Rect { x: row.x + STATE_WIDTH, width: row.width.saturating_sub(STATE_WIDTH + LENGTH_WIDTH), ..row }
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let speed = wording::ratio(self.speed_percent, 100);
        let speed = speed.trim_end_matches('0').trim_end_matches('.');
        let state = Rect { width: STATE_WIDTH.min(row.width), ..row };
        let sign = if self.is_running { '▶' } else { '■' };
        canvas.text_in(state, &format!("{sign} {speed}×"), canvas.accent.bold());
        canvas.on_click(state, Action::PlayOrStop.click());
        widgets::progress_bar(canvas, Self::bar(row), self.position, self.length);
        if row.width >= STATE_WIDTH + LENGTH_WIDTH {
            canvas.text_right(row, &wording::clock(self.length), Role::Dim);
        }
    }
}
