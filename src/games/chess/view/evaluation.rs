//! The evaluation bar with the best line under it.

use ratatui::layout::{Margin, Rect};

use super::layout::take_top;
use crate::ui::widgets::{Emphasis, panel};
use crate::ui::{Canvas, Role, text};

const EIGHTHS: [char; 8] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

#[derive(Clone, Debug, Default)]
pub struct EvaluationBar {
    /// How much of the bar is White's, from 0 to 1.
    pub share: f32,
    /// As in `+0.35` or `White mates in 3`.
    pub verdict: String,
    /// A dim note on the right, such as the depth.
    pub note: String,
    /// The best moves, numbered.
    pub line: String,
}

impl EvaluationBar {
    /// The rows that it takes with two for the line. It uses any more that it gets.
    pub const HEIGHT: u16 = 5;

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut inside = panel(canvas, area, &self.verdict, Emphasis::Quiet).inner(Margin::new(1, 0));
        if !self.note.is_empty() && text::width(&self.verdict) + text::width(&self.note) + 5 <= inside.width {
            canvas.text_right(Rect { y: area.y, ..inside }, &format!(" {} ", self.note), Role::Dim);
        }
        self.draw_bar(canvas, take_top(&mut inside, 1));
        canvas.paragraph(inside, &self.line, Role::Text);
    }

    fn draw_bar(&self, canvas: &mut Canvas, row: Rect) {
        let eighths = (self.share.clamp(0.0, 1.0) * f32::from(row.width) * 8.0).round() as u16;
        let white = Rect { width: eighths / 8, ..row };
        if canvas.look.few_colours() || canvas.look.ascii {
            canvas.tile(row, '░', Role::Dim);
            canvas.tile(white, '█', Role::Text);
            return;
        }
        // Greyed a little, so that each end shows on a background of its own colour.
        let ink = crate::ui::Ink::from(Role::ArmyWhite.mix(Role::SquareLight, 35));
        let ink = ink.on(Role::ArmyBlack.mix(Role::SquareDark, 55));
        canvas.tile(row, ' ', ink);
        canvas.tile(white, '█', ink);
        canvas.tile(
            Rect { x: white.right(), width: 1, ..row }.intersection(row),
            EIGHTHS[usize::from(eighths % 8)],
            ink,
        );
    }
}
