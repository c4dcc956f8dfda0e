//! Cells, and bitboards of them.

use std::ops::{Add, Sub};

use derive_more::{BitAnd, BitOr};
use serde::{Deserialize, Serialize};

use super::SIDE;

/// A row and a column from 0 at the top left. It may lie off the board, as part of a dragged piece does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Cell {
    pub row: i16,
    pub column: i16,
}

impl Cell {
    pub const fn new(row: i16, column: i16) -> Self {
        Self { row, column }
    }

    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }
}

impl From<[i16; 2]> for Cell {
    fn from([row, column]: [i16; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [i16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.row.saturating_add(other.row), self.column.saturating_add(other.column))
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.row.saturating_sub(other.row), self.column.saturating_sub(other.column))
    }
}

/// One more than the widest board, so that a step sideways never wraps into the next row.
const STRIDE: i16 = SIDE + 1;

/// A bitboard: a set of cells of a board of up to 9x9, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BitAnd, BitOr)]
pub struct CellSet(u128);

impl CellSet {
    pub const NONE: Self = Self(0);
    /// The length of a table that is indexed by [`Self::first_index`].
    pub const INDICES: usize = (SIDE * STRIDE) as usize;

    /// Just `cell`, or nothing if it is on no board.
    pub fn of(cell: Cell) -> Self {
        let on_board = (0..SIDE).contains(&cell.row) && (0..SIDE).contains(&cell.column);
        if on_board { Self(1 << (cell.row * STRIDE + cell.column)) } else { Self::NONE }
    }

    pub fn rectangle(corner: Cell, height: i16, width: i16) -> Self {
        (0..height).flat_map(|row| (0..width).map(move |column| corner + Cell::new(row, column))).collect()
    }

    /// The `#`s of a picture whose rows are split by `/` or white space.
    pub fn from_picture(picture: &str) -> Self {
        let rows = (0..SIDE).zip(picture.split(['/', ' ', '\n']).filter(|row| !row.is_empty()));
        rows.flat_map(|(row, line)| {
            let marked = (0..SIDE).zip(line.chars()).filter(|&(_, mark)| mark == '#');
            marked.map(move |(column, _)| Cell::new(row, column))
        })
        .collect()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.intersects(Self::of(cell))
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_superset(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// A number for the first cell, to index tables by.
    pub fn first_index(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The set of just the first cell.
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let index = (!self.is_empty()).then(|| self.first_index() as i16)?;
            self = self - self.first();
            Some(Cell::new(index / STRIDE, index % STRIDE))
        })
    }

    /// The cells of `within` that share an edge with one of these.
    pub fn neighbours(self, within: Self) -> Self {
        Self(self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE) & within
    }

    /// Flood fill: the cells that are connected to the first one by edges.
    pub fn first_region(self) -> Self {
        let mut region = self.first();
        loop {
            let grown = region | region.neighbours(self);
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    pub fn is_connected(self) -> bool {
        self.first_region() == self
    }

    /// Moves the cells down and right. The caller must know that they stay on the board.
    pub(super) fn shifted(self, by: Cell) -> Self {
        Self(self.0 << (by.row * STRIDE + by.column))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::of).collect()
    }
}

impl FromIterator<Self> for CellSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, |union, set| union | set)
    }
}

/// Set difference.
impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_a_row_does_not_touch_the_start_of_the_next() {
        assert!(!CellSet::from_picture("........#/#........").is_connected());
        assert!(CellSet::from_picture("........#/.......##").is_connected());
    }

    #[test]
    fn cells_off_every_board_are_in_no_set() {
        for cell in [Cell::new(-1, 0), Cell::new(0, 9), Cell::new(9, 0), Cell::new(i16::MAX, i16::MIN)] {
            assert!(CellSet::of(cell).is_empty());
        }
    }

    #[test]
    fn a_set_is_walked_in_reading_order() {
        let cells: Vec<_> = CellSet::from_picture(".#/##").iter().collect();
        assert_eq!(cells, [Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)]);
    }
}
