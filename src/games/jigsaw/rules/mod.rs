//! The rules of every mode, as plain data and functions.

pub mod blocks;
pub mod catalogue;
mod cells;
pub mod classic;
pub mod daily;
mod grid;
pub mod puzzle;
mod shape;

pub use cells::{Cell, Cells};
pub use grid::{Grid, Refusal};
pub use shape::{Placement, Shape};

/// The side of the board of Classic and Blocks, and the longest of any.
pub const SIDE: i16 = 9;
/// The side of one of that board's nine boxes.
pub const BOX: i16 = 3;

/// Where pieces come from.
pub trait Dealer {
    /// The next pieces for this board: at least one.
    fn deal(&mut self, grid: Grid) -> Vec<Shape>;
}
