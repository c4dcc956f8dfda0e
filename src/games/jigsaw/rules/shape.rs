//! The form of a piece, and a piece in a place.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Cells};

/// Cells with no empty row above them and no empty column to their left. It is stored as its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shape {
    cells: Cells,
    height: i16,
    width: i16,
}

impl Shape {
    /// The shape that `cells` have, wherever they lie.
    pub fn of(cells: Cells) -> Self {
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.column).min().unwrap_or(0);
        let cells: Cells = cells.iter().map(|cell| cell - Cell::new(top, left)).collect();
        let height = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0);
        let width = cells.iter().map(|cell| cell.column + 1).max().unwrap_or(0);
        Self { cells, height, width }
    }

    pub fn from_picture(picture: &str) -> Self {
        Self::of(Cells::from_picture(picture))
    }

    pub fn cells(self) -> Cells {
        self.cells
    }

    pub fn size(self) -> usize {
        self.cells.len()
    }

    pub fn height(self) -> i16 {
        self.height
    }

    pub fn width(self) -> i16 {
        self.width
    }

    /// The side of the least square that holds it, turned any way.
    pub fn span(self) -> i16 {
        self.height.max(self.width)
    }

    /// Where one of its cells goes in [`Self::turned`].
    pub fn turn_cell(self, cell: Cell) -> Cell {
        Cell::new(cell.column, self.height - 1 - cell.row)
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::of(self.cells.iter().map(|cell| self.turn_cell(cell)).collect())
    }

    /// Itself and each different shape that turning makes of it.
    pub fn turns(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |last| Some(last.turned()).filter(|&next| next != self))
    }

    /// Its own cell that is nearest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        self.cells.iter().min_by_key(|own| own.distance(cell)).unwrap_or_default()
    }

    /// The middle of the rectangle around it, rounded up and left.
    pub fn middle(self) -> Cell {
        Cell::new((self.height - 1) / 2, (self.width - 1) / 2)
    }

    pub fn at(self, corner: Cell) -> Placement {
        Placement { shape: self, corner }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = |row, column| if self.cells.contains(Cell::new(row, column)) { '#' } else { '.' };
        let line = |row| (0..self.width).map(|column| mark(row, column)).collect::<String>();
        f.write_str(&(0..self.height).map(line).collect::<Vec<_>>().join("/"))
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.to_string()
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a piece must be a picture of joined cells, such as \"##./.##\"")]
pub struct BadPicture;

impl TryFrom<String> for Shape {
    type Error = BadPicture;

    fn try_from(picture: String) -> Result<Self, BadPicture> {
        let shape = Self::from_picture(&picture);
        let sound = shape.size() > 0 && shape.cells.is_connected() && shape.to_string() == picture;
        sound.then_some(shape).ok_or(BadPicture)
    }
}

/// A shape with the top left of the rectangle around it at `corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub shape: Shape,
    pub corner: Cell,
}

impl Placement {
    /// Whether all of it lies on a board with this side.
    pub fn is_within(self, side: i16) -> bool {
        self.kept_within(side) == self && self.shape.span() <= side
    }

    /// Shifted just enough to lie on a board with this side.
    pub fn kept_within(self, side: i16) -> Self {
        let row = self.corner.row.min(side - self.shape.height).max(0);
        let column = self.corner.column.min(side - self.shape.width).max(0);
        self.shape.at(Cell::new(row, column))
    }

    /// The cells that it covers, without any that lie off the largest board.
    pub fn cells(self) -> Cells {
        if self.is_within(super::SIDE) {
            self.shape.cells.shifted(self.corner)
        } else {
            self.shape.cells.iter().map(|cell| cell + self.corner).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_rows_and_columns_are_no_part_of_a_shape() {
        assert_eq!(Shape::from_picture(".../.#./.##"), Shape::from_picture("#./##"));
    }

    #[test]
    fn turning_goes_clockwise_and_never_mirrors() {
        let turns: Vec<_> = Shape::from_picture("#./#./##").turns().map(String::from).collect();
        assert_eq!(turns, ["#./#./##", "###/#..", "##/.#/.#", "..#/###"]);
    }

    #[test]
    fn only_a_tidy_picture_of_joined_cells_is_read() {
        assert!(Shape::try_from("##./.##".to_owned()).is_ok());
        for picture in ["", "...", "#.#", "#./.#", "##x", "##########"] {
            assert_eq!(Shape::try_from(picture.to_owned()), Err(BadPicture), "{picture}");
        }
    }

    #[test]
    fn a_placement_is_shifted_just_enough_to_lie_on_the_board() {
        let bar = Shape::from_picture("###");
        assert_eq!(bar.at(Cell::new(-2, 8)).kept_within(9).corner, Cell::new(0, 6));
        assert_eq!(bar.at(Cell::new(0, 8)).cells(), Cells::from_picture("........#"));
    }
}
