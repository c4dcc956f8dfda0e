//! What the chess screens draw with. Everything here takes plain data and knows no variant by name.
//!
//! A screen makes one [`Layout`] from its area, fills in a [`BoardPicture`] and draws it on the layout's
//! [`Grid`], which also tells the cell under the mouse. The side column takes the other parts.

mod coordinates;
mod diagrams;
mod evaluation;
mod figurine;
mod grid;
mod layout;
mod marks;
mod move_list;
mod picture;
mod seats;
mod sprites;
mod squares;
#[cfg(test)]
mod tests;

pub use diagrams::Diagrams;
pub use evaluation::EvaluationBar;
pub use figurine::Figurine;
pub use grid::{Grid, Scale};
pub use layout::{Layout, Tone};
pub use marks::Marks;
pub use move_list::{MoveList, MoveMark, MoveTarget, Scroll};
pub use picture::{BoardPicture, Drag};
pub use seats::{SeatPanel, draw_seats};
