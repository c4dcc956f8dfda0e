//! Pictures at twice the vertical resolution, made of half blocks.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::ui::{Canvas, Colour, Look, Role, Style};

/// A grid of square pixels, two to a cell. Those never set are left as they were on the canvas.
#[derive(Clone, Debug)]
pub struct Pixels {
    width: usize,
    colours: Vec<Option<Colour>>,
}

impl Pixels {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, colours: vec![None; width * height.next_multiple_of(2)] }
    }

    /// Colours a rectangle of pixels, as far as it lies on the grid.
    pub fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, colour: impl Into<Colour>) {
        let columns = x.min(self.width)..(x + width).min(self.width);
        let colour = Some(colour.into());
        for row in self.colours.chunks_mut(self.width.max(1)).skip(y).take(height) {
            row[columns.clone()].fill(colour);
        }
    }

    /// Colours the `#`s of `picture`, each as a square of `scale` pixels.
    pub fn stamp(&mut self, x: usize, y: usize, picture: &[&str], scale: usize, colour: impl Into<Colour>) {
        let colour = colour.into();
        for (row, line) in picture.iter().enumerate() {
            for (column, _) in line.match_indices('#') {
                self.fill(x + column * scale, y + row * scale, scale, scale, colour);
            }
        }
    }

    /// Draws the grid with its top left pixel in the cell at `left`, `top`.
    pub fn draw(&self, canvas: &mut Canvas, left: u16, top: u16) {
        let look = canvas.look;
        for (y, rows) in (top..u16::MAX).zip(self.colours.chunks(2 * self.width.max(1))) {
            let (uppers, lowers) = rows.split_at(self.width);
            // Cells that are alike are drawn together, which works their colours out once.
            let mut start = 0;
            while start < uppers.len() {
                let (upper, lower) = (uppers[start], lowers[start]);
                let differs = |&x: &usize| uppers[x] != upper || lowers[x] != lower;
                let end = (start + 1..uppers.len()).find(differs).unwrap_or(uppers.len());
                if let Some((glyph, style)) = half_blocks(upper, lower, look) {
                    let run = Rect::new(left.saturating_add(start as u16), y, (end - start) as u16, 1);
                    canvas.tile(run, glyph, style);
                }
                start = end;
            }
        }
    }
}

fn half_blocks(upper: Option<Colour>, lower: Option<Colour>, look: &Look) -> Option<(char, Style)> {
    Some(match (upper, lower) {
        (None, None) => return None,
        (Some(upper), None) => ('▀', Style::from(upper)),
        (None, Some(lower)) => ('▄', Style::from(lower)),
        (Some(upper), Some(_)) if look.monochrome() => ('█', Style::from(upper)),
        // The terminal's own text colour cannot be a background.
        (Some(upper), Some(lower)) if upper == lower && look.palette.resolve(upper) == Color::Reset => {
            ('█', Style::from(upper))
        }
        (Some(upper), Some(lower)) if upper == lower => (' ', Role::Text.on(upper)),
        (Some(upper), Some(lower)) => ('▄', Style::from(lower).on(upper)),
    })
}
