//! Where cells lie on the screen, and how arrow keys move between them.

use super::bitboard::Cell;
use super::board::{Board, Offset, Shape};

/// How the board is rotated on screen. Square boards treat the thirds as upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    #[default]
    Upright,
    Flipped,
    OneThird,
    TwoThirds,
}

/// A cell's column from the left, and its top edge in half cells from the top of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenPosition {
    pub column: u8,
    pub half_row: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Board {
    /// In every orientation the board is `files()` columns wide and `2 * ranks()` half rows high.
    pub fn place(&self, cell: Cell, orientation: Orientation) -> ScreenPosition {
        let (last_file, last_rank) = (self.files() - 1, self.ranks() - 1);
        if self.shape() == Shape::Square {
            let (file, rank) = (self.file(cell), self.rank(cell));
            return match orientation {
                Orientation::Flipped => ScreenPosition { column: last_file - file, half_row: 2 * rank },
                _ => ScreenPosition { column: file, half_row: 2 * (last_rank - rank) },
            };
        }
        let point = self.point(cell);
        let Offset(q, r) = match orientation {
            Orientation::Upright => point,
            Orientation::Flipped => point.reversed(),
            Orientation::OneThird => point.turned_a_third(),
            Orientation::TwoThirds => point.turned_a_third().turned_a_third(),
        };
        ScreenPosition {
            column: (q + last_file as i8 / 2) as u8,
            half_row: (last_rank as i8 - 2 * r - q) as u8,
        }
    }
}

/// A cell chosen by arrow keys. No hexagon lies straight to the left or right of another, so the
/// cursor remembers the height that it aims at, as a text editor remembers a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    cell: Cell,
    height_of: Cell,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, height_of: cell }
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Stays put where no cell lies in that direction.
    #[must_use]
    pub fn stepped(self, board: &Board, orientation: Orientation, arrow: Arrow) -> Self {
        let here = board.place(self.cell, orientation);
        let around = board.neighbours(self.cell).iter().map(|cell| (cell, board.place(cell, orientation)));
        let mut ahead = around.filter(|(_, place)| match arrow {
            Arrow::Up => place.column == here.column && place.half_row < here.half_row,
            Arrow::Down => place.column == here.column && place.half_row > here.half_row,
            Arrow::Left => place.column < here.column,
            Arrow::Right => place.column > here.column,
        });
        if matches!(arrow, Arrow::Up | Arrow::Down) {
            return ahead.next().map_or(self, |(cell, _)| Self::at(cell));
        }
        let (aim, middle) = (board.place(self.height_of, orientation).half_row, board.ranks() - 1);
        ahead
            .min_by_key(|&(_, ScreenPosition { half_row, .. })| {
                (half_row.abs_diff(aim), half_row.abs_diff(middle), half_row)
            })
            .map_or(self, |(cell, _)| Self { cell, ..self })
    }
}
