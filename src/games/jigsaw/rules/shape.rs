//! The shape of a piece (a polyomino), and a shape at a position.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

/// A polyomino, moved to the top left. It is stored as its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shape {
    cells: CellSet,
    height: i16,
    width: i16,
}

impl Shape {
    /// The shape that `cells` have, wherever they lie.
    pub fn of(cells: CellSet) -> Self {
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.column).min().unwrap_or(0);
        let cells: CellSet = cells.iter().map(|cell| cell - Cell::new(top, left)).collect();
        let height = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0);
        let width = cells.iter().map(|cell| cell.column + 1).max().unwrap_or(0);
        Self { cells, height, width }
    }

    pub fn from_picture(picture: &str) -> Self {
        Self::of(CellSet::from_picture(picture))
    }

    pub fn cells(self) -> CellSet {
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

    /// The longer side of its bounding box.
    pub fn span(self) -> i16 {
        self.height.max(self.width)
    }

    /// Where one of its cells goes in [`Self::rotated`].
    pub fn rotate_cell(self, cell: Cell) -> Cell {
        Cell::new(cell.column, self.height - 1 - cell.row)
    }

    /// A quarter turn clockwise.
    pub fn rotated(self) -> Self {
        Self::of(self.cells.iter().map(|cell| self.rotate_cell(cell)).collect())
    }

    /// Its distinct rotations, starting with itself.
    pub fn rotations(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |last| Some(last.rotated()).filter(|&next| next != self))
    }

    /// Its own cell that is nearest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        self.cells.iter().min_by_key(|own| own.distance(cell)).unwrap_or_default()
    }

    /// The middle of its bounding box, rounded up and left.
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
pub struct InvalidShape;

impl TryFrom<String> for Shape {
    type Error = InvalidShape;

    fn try_from(picture: String) -> Result<Self, InvalidShape> {
        let shape = Self::from_picture(&picture);
        let valid = shape.size() > 0 && shape.cells.is_connected() && shape.to_string() == picture;
        valid.then_some(shape).ok_or(InvalidShape)
    }
}

/// A shape with the top left of its bounding box at `corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub shape: Shape,
    pub corner: Cell,
}

impl Placement {
    /// Whether all of it lies on a board with this side.
    pub fn is_within(self, side: i16) -> bool {
        self.clamped(side) == self && self.shape.span() <= side
    }

    /// Shifted just enough to lie on a board with this side.
    pub fn clamped(self, side: i16) -> Self {
        let row = self.corner.row.min(side - self.shape.height).max(0);
        let column = self.corner.column.min(side - self.shape.width).max(0);
        self.shape.at(Cell::new(row, column))
    }

    /// The cells that it covers, without any that lie off the largest board.
    pub fn cells(self) -> CellSet {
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
        let rotations: Vec<_> = Shape::from_picture("#./#./##").rotations().map(String::from).collect();
        assert_eq!(rotations, ["#./#./##", "###/#..", "##/.#/.#", "..#/###"]);
    }

    #[test]
    fn only_a_tidy_picture_of_joined_cells_is_read() {
        assert!(Shape::try_from("##./.##".to_owned()).is_ok());
        for picture in ["", "...", "#.#", "#./.#", "##x", "##########"] {
            assert_eq!(Shape::try_from(picture.to_owned()), Err(InvalidShape), "{picture}");
        }
    }

    #[test]
    fn a_placement_is_shifted_just_enough_to_lie_on_the_board() {
        let bar = Shape::from_picture("###");
        assert_eq!(bar.at(Cell::new(-2, 8)).clamped(9).corner, Cell::new(0, 6));
        assert_eq!(bar.at(Cell::new(0, 8)).cells(), CellSet::from_picture("........#"));
    }
}
