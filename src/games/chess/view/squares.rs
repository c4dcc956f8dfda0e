//! The empty board in text: cells of half blocks, or of whole characters where those are missing.

use ratatui::layout::Rect;

use super::board::BoardView;
use super::grid::Grid;
use super::marks::Surface;
use crate::games::chess::rules::{Cell, Shade, Shape};
use crate::ui::widgets::Pixels;
use crate::ui::{Canvas, Colour, Look, Role};

pub(super) fn draw_in_half_blocks(view: &BoardView, canvas: &mut Canvas, grid: &Grid) {
    let mut pixels = Pixels::new(grid.area.width.into(), 2 * usize::from(grid.area.height));
    for cell in view.cells {
        let (centre, colour) = (view.centre(grid, cell), colour(view, cell, canvas.look));
        for at in grid.characters_around(centre).intersection(grid.area).positions() {
            let (x, y) = (usize::from(at.x - grid.area.x), 2 * usize::from(at.y - grid.area.y));
            for (half, down) in [(0, 0.25), (1, 0.75)] {
                if grid.covers(centre, grid.pixel_in(at, down)) {
                    pixels.fill(x, y + half, 1, 1, colour);
                }
            }
        }
    }
    pixels.draw(canvas, grid.area.x, grid.area.y);
}

pub(super) fn draw_in_characters(view: &BoardView, canvas: &mut Canvas, grid: &Grid) {
    let areas = || view.cells.iter().map(|cell| (cell, grid.characters_around(view.centre(grid, cell))));
    if grid.scale.is_hexagonal() {
        areas().for_each(|(_, area)| draw_hexagon_top(canvas, area));
    }
    for (cell, area) in areas() {
        let bg = colour(view, cell, canvas.look);
        if grid.scale.is_hexagonal() {
            draw_hexagon(canvas, area, bg);
        } else if canvas.look.monochrome() && view.board.shade(cell) == Shade::Dark {
            canvas.tile(area, '░', Role::Dim);
        } else {
            canvas.fill(area, bg);
        }
    }
}

pub(super) fn colour(view: &BoardView, cell: Cell, look: &Look) -> Colour {
    let shade = match view.board.shade(cell) {
        // The Linux console has no bright backgrounds, so there the light and the dark shade are one colour.
        Shade::Dark if look.ascii && look.few_colours() && view.board.shape() == Shape::Square => {
            Shade::Medium
        }
        shade => shade,
    };
    Surface::light(look).colour(shade, view.marks.tint_in_text(cell))
}

/// Draws the sides and the bottom. A hexagon's top is the bottom of the cell above it.
fn draw_hexagon(canvas: &mut Canvas, area: Rect, bg: Colour) {
    for (row, index) in area.rows().zip(0..) {
        let is_upper = index < area.height / 2;
        let (inside, [left, right]) = if is_upper {
            (inset(row, area.height / 2 - index), ["/", "\\"])
        } else {
            (inset(row, index + 1 - area.height / 2), ["\\", "/"])
        };
        canvas.tile(inside, if row.bottom() == area.bottom() { '_' } else { ' ' }, Role::ArmyBlack.on(bg));
        canvas.text(inside.x - 1, row.y, left, Role::Dim);
        canvas.text(inside.right(), row.y, right, Role::Dim);
    }
}

/// It stays visible only where no cell lies above.
fn draw_hexagon_top(canvas: &mut Canvas, area: Rect) {
    if let Some(y) = area.y.checked_sub(1) {
        canvas.tile(inset(Rect { y, height: 1, ..area }, area.height / 2), '_', Role::Dim);
    }
}

fn inset(row: Rect, columns: u16) -> Rect {
    Rect { x: row.x + columns, width: row.width.saturating_sub(2 * columns), ..row }
}
