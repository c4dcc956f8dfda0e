//! The drawings of pieces and marks. Nothing here knows a board or a position.

pub mod markers;
pub mod pieces;
mod sprites;

pub use sprites::Sprite;

use crate::ui::picture::Drawing;

/// Pieces and markers are drawn in a square of this many units.
const BOX: f32 = 100.0;

pub fn blank() -> Drawing {
    Drawing::new(BOX, BOX)
}
