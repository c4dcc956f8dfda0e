//! The letters and numbers round a board. Those of the cursor's cell stand out.

use ratatui::layout::Position as Point;

use super::grid::Grid;
use crate::games::chess::rules::{Board, Cell, Shape, View};
use crate::ui::{Canvas, Ink, Role, text};

pub(super) struct Coordinates<'a> {
    pub board: &'a Board,
    pub grid: &'a Grid,
    pub view: View,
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
    fn draw_hexagonal(&self, canvas: &mut Canvas) {
        let board = self.board;
        let middle = board.files() / 2;
        let is_flipped = self.view == View::Flipped;
        for file in 0..board.files() {
            let top = board.ranks() - 1 - file.abs_diff(middle);
            let (end, inner) = if is_flipped { (top, top - 1) } else { (0, 1) };
            if let (Some(end), Some(inner)) = (board.at(file, end), board.at(file, inner)) {
                self.file(canvas, end, self.beyond(inner, end));
            }
        }
        for rank in 0..board.ranks() {
            let first = rank.saturating_sub(middle);
            let end = board.at(if is_flipped { board.files() - 1 - first } else { first }, rank);
            let Some(end) = end else { continue };
            // The highest rank is a single cell, so its direction is taken from the lowest.
            let along = if is_flipped { [board.files() - 2, board.files() - 1] } else { [1, 0] };
            if let [Some(inner), Some(outer)] = along.map(|file| board.at(file, 0)) {
                self.rank(canvas, end, self.beside(end, self.centre(inner), self.centre(outer)));
            }
        }
    }

    fn beyond(&self, inner: Cell, end: Cell) -> Point {
        self.beside(end, self.centre(inner), self.centre(end))
    }

    /// The first free place outside `cell`, in the direction that leads `from` one point `to` another.
    fn beside(&self, cell: Cell, from: Point, to: Point) -> Point {
        let (scale, centre) = (self.grid.scale, self.centre(cell));
        let towards = |from: u16, to: u16| to.cmp(&from) as i16;
        let (right, down) = (towards(from.x, to.x), towards(from.y, to.y));
        let (x, y) = if right == 0 {
            (0, down * (scale.height as i16 / 4 + 1))
        } else {
            let x = centre.x.saturating_add_signed(right * (scale.width() as i16 / 2 + 2));
            let is_past_the_side = !(self.grid.area.left()..self.grid.area.right()).contains(&x);
            (right * (scale.width() as i16 / 2 + 2), if is_past_the_side { 0 } else { down })
        };
        let last_row = self.grid.area.bottom();
        Point::new(centre.x.saturating_add_signed(x), centre.y.saturating_add_signed(y).min(last_row))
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
    let ink: Ink = if is_lit { canvas.accent.bold() } else { Role::Dim.into() };
    canvas.text((at.x + 1).saturating_sub(text::width(name)), at.y, name, ink);
}
