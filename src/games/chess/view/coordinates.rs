//! The letters and numbers round a board. Those of the cursor's cell stand out.

use ratatui::layout::Position as Point;

use super::grid::Grid;
use crate::games::chess::rules::{Board, Cell, Orientation, Shape};
use crate::text;
use crate::ui::{Canvas, Role, Style};

pub(super) struct Coordinates<'a> {
    pub board: &'a Board,
    pub grid: &'a Grid,
    pub view: Orientation,
    pub cursor: Option<Cell>,
}

impl Coordinates<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        match self.board.shape() {
            Shape::Square if self.board.is_numbered() => self.draw_numbers(canvas),
            Shape::Square => self.draw_square(canvas),
            Shape::Hexagonal => self.draw_hexagonal(canvas),
        }
    }

    fn draw_square(&self, canvas: &mut Canvas) {
        let (board, area) = (self.board, self.grid.area);
        for cell in (0..board.files()).filter_map(|file| board.at(file, 0)) {
            self.file(canvas, cell, Point::new(self.centre(cell).x, area.bottom()));
        }
        for cell in (0..board.ranks()).filter_map(|rank| board.at(0, rank)) {
            self.rank(canvas, cell, Point::new(area.x.saturating_sub(2), self.centre(cell).y));
        }
    }

    /// As in printed diagrams: the number of each row's first cell, and those of the lowest row.
    fn draw_numbers(&self, canvas: &mut Canvas) {
        let (board, area) = (self.board, self.grid.area);
        for cell in board.playable() {
            let (place, centre) = (board.place(cell, self.view), self.centre(cell));
            let is_lit = self.cursor == Some(cell);
            if place.column < 2 {
                label(canvas, &board.name(cell), Point::new(area.x.saturating_sub(2), centre.y), is_lit);
            }
            if place.half_row / 2 + 1 == board.ranks() {
                label(canvas, &board.name(cell), Point::new(centre.x + 1, area.bottom()), is_lit);
            }
        }
    }

    /// A label stands where its file or rank would have one more cell, so it turns with the board.
    /// Each line has two ends. The one is taken that keeps the two-digit ranks off the right side.
    fn draw_hexagonal(&self, canvas: &mut Canvas) {
        let board = self.board;
        let (middle, last) = (board.files() / 2, board.files() - 1);
        for file in 0..=last {
            let top = last - file.abs_diff(middle);
            let ranks = if self.view == Orientation::Flipped { [top - 1, top] } else { [1, 0] };
            if let [Some(inner), Some(end)] = ranks.map(|rank| board.at(file, rank)) {
                self.file(canvas, end, self.beside(end, inner, end));
            }
        }
        let is_mirrored = matches!(self.view, Orientation::Flipped | Orientation::TwoThirds);
        let at = |file, rank| board.at(if is_mirrored { last - file } else { file }, rank);
        for rank in 0..=last {
            // The highest rank is a single cell, so every direction is taken from the lowest.
            if let (Some(end), Some(inner), Some(outer)) =
                (at(rank.saturating_sub(middle), rank), at(1, 0), at(0, 0))
            {
                self.rank(canvas, end, self.beside(end, inner, outer));
            }
        }
    }

    /// The nearest free place outside `cell`, in the direction that leads `from` one cell `to` another.
    fn beside(&self, cell: Cell, from: Cell, to: Cell) -> Point {
        let (grid, centre) = (self.grid, self.centre(cell));
        let [from, to] = [from, to].map(|cell| self.board.place(cell, self.view));
        let top = grid.origin(self.board, self.view, cell).top;
        let below = grid.area.y + (top + grid.scale.height).div_ceil(2);
        let above = (grid.area.y + top / 2).saturating_sub(1);
        let is_down = to.half_row > from.half_row;
        if from.column == to.column {
            return Point::new(centre.x, if is_down { below } else { above });
        }
        let reach = grid.scale.width() / 2 + 2;
        let x = if to.column > from.column { centre.x + reach } else { centre.x.saturating_sub(reach) };
        let y = match is_down {
            _ if !(grid.area.left()..grid.area.right()).contains(&x) => centre.y,
            true => centre.y + grid.scale.height.div_ceil(8),
            false => centre.y.saturating_sub(1),
        };
        Point::new(x, y)
    }

    fn centre(&self, cell: Cell) -> Point {
        self.grid.centre(self.board, self.view, cell)
    }

    fn file(&self, canvas: &mut Canvas, cell: Cell, at: Point) {
        let file = self.board.file(cell);
        let is_lit = self.cursor.is_some_and(|cursor| self.board.file(cursor) == file);
        label(canvas, &self.board.file_label(file).to_string(), at, is_lit);
    }

    fn rank(&self, canvas: &mut Canvas, cell: Cell, at: Point) {
        let rank = self.board.rank(cell);
        let is_lit = self.cursor.is_some_and(|cursor| self.board.rank(cursor) == rank);
        label(canvas, &self.board.rank_label(rank), at, is_lit);
    }
}

/// Writes a label that ends at `at`.
fn label(canvas: &mut Canvas, name: &str, at: Point, is_lit: bool) {
    let style: Style = if is_lit { canvas.accent.bold() } else { Role::Dim.into() };
    canvas.text((at.x + 1).saturating_sub(text::width(name)), at.y, name, style);
}
