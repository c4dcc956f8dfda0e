//! The empty board: coloured cells of half blocks, or of whole characters where those are missing.

use ratatui::layout::Rect;

use super::grid::{Grid, Origin};
use crate::games::chess::rules::Shade;
use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Colour, Role};

pub(super) fn paint(pixels: &mut Pixels, grid: &Grid, origin: Origin, bg: Colour) {
    for line in 0..grid.scale.height {
        let span = grid.span(origin, line);
        pixels.fill(span.start.into(), (origin.top + line).into(), span.len(), 1, bg);
    }
}

pub(super) fn write(canvas: &mut Canvas, grid: &Grid, origin: Origin, shade: Shade, bg: Colour) {
    let rows = grid.scale.height / 2;
    for row in 0..rows {
        let span = grid.span(origin, 2 * row);
        let inside =
            Rect::new(grid.area.x + span.start, grid.area.y + origin.top / 2 + row, span.len() as u16, 1);
        if grid.scale.is_hexagonal() {
            outline(canvas, inside, row, rows, bg);
        } else if canvas.look.monochrome() && shade == Shade::Dark {
            canvas.tile(inside, '░', Role::Dim);
        } else {
            canvas.fill(inside, bg);
        }
    }
}

/// One row of a hexagon with its sides. Its top is the bottom of the cell above.
fn outline(canvas: &mut Canvas, inside: Rect, row: u16, rows: u16, bg: Colour) {
    let [left, right] = if row < rows / 2 { ["/", "\\"] } else { ["\\", "/"] };
    canvas.tile(inside, if row + 1 == rows { '_' } else { ' ' }, Role::ArmyBlack.on(bg));
    canvas.text(inside.x - 1, inside.y, left, Role::Dim);
    canvas.text(inside.right(), inside.y, right, Role::Dim);
}

/// The top of an outlined hexagon that has no cell above it.
pub(super) fn top_edge(canvas: &mut Canvas, grid: &Grid, origin: Origin) {
    let span = grid.span(origin, 0);
    if let Some(y) = (grid.area.y + origin.top / 2).checked_sub(1) {
        canvas.tile(Rect::new(grid.area.x + span.start, y, span.len() as u16, 1), '_', Role::Dim);
    }
}
