//! Bars made of eighth blocks.

use ratatui::layout::Rect;

use crate::ui::{Canvas, Role};

const RISING: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const MAX_BAR_WIDTH: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    pub title: String,
    /// Each bar's height, in any unit, and its colour.
    pub bars: Vec<(u64, Role)>,
}

/// A bar chart under its title. Bars that outnumber the columns are sampled.
pub fn chart(canvas: &mut Canvas, area: Rect, chart: &Chart) {
    canvas.text_in(area, &chart.title, Role::Dim);
    let (columns, rows) = (usize::from(area.width), area.height.saturating_sub(1));
    let Some(tallest) = chart.bars.iter().map(|&(height, _)| u128::from(height.max(1))).max() else { return };
    let shown = chart.bars.len().min(columns);
    let pitch = (columns / shown.max(1)).min(MAX_BAR_WIDTH);
    for index in 0..shown {
        let (height, colour) = chart.bars[index * chart.bars.len() / shown];
        let eighths = (u128::from(height) * u128::from(rows) * 8 / tallest).max(1) as usize;
        for row in 0..rows {
            let glyph = RISING[eighths.saturating_sub(usize::from(row) * 8).min(8)];
            let bar = glyph.repeat(pitch.saturating_sub(1).max(1));
            canvas.text(area.x + (index * pitch) as u16, area.bottom() - 1 - row, &bar, colour);
        }
    }
}

pub fn progress_bar(canvas: &mut Canvas, row: Rect, done: u64, total: u64) {
    let filled = (u128::from(done.min(total)) * u128::from(row.width) / u128::from(total.max(1))) as u16;
    let (empty, full) = if canvas.look.ascii { ('.', '=') } else { ('─', '━') };
    canvas.tile(Rect { height: 1, ..row }, empty, Role::Border);
    canvas.tile(Rect { width: filled, height: 1, ..row }, full, canvas.accent);
}
