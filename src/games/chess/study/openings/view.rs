//! An opening's name in a side column.

use ratatui::layout::{Margin, Rect};

use super::Opening;
use crate::text;
use crate::ui::{Canvas, Role, right_of, take_bottom, take_top};

/// The name never leaves less than this to whatever is above it.
const MIN_ROWS_LEFT: u16 = 5;
const MAX_ROWS: u16 = 2;

impl Opening {
    /// Takes up to two rows from the foot of `column`: the code and family, and under them the variation.
    pub fn draw_at_foot(self, canvas: &mut Canvas, column: &mut Rect) {
        let rows = column.height.saturating_sub(MIN_ROWS_LEFT).min(MAX_ROWS);
        self.draw(canvas, take_bottom(column, rows).inner(Margin::new(1, 0)));
    }

    /// In one row or two.
    pub fn draw(self, canvas: &mut Canvas, mut area: Rect) {
        let mut canvas = canvas.within(area);
        let first = take_top(&mut area, 1);
        let x = canvas.text_in(first, self.eco, canvas.accent.bold()) + 1;
        canvas.text_in(
            right_of(first, x),
            if area.is_empty() { self.name } else { self.family() },
            Role::Text,
        );
        canvas.text_in(area, fitted(self.variation(), area.width), Role::Dim);
    }
}

/// Drops the first parts of a variation that is too long, since the last is the one that has just changed.
fn fitted(mut variation: &str, columns: u16) -> &str {
    while let Some((_, rest)) = variation.split_once(", ").filter(|_| text::width(variation) > columns) {
        variation = rest;
    }
    variation
}
