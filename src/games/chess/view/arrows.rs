//! Arrows and circles on a board. In text an arrow is a trail of small ones, from its first cell to its last.

use super::board::BoardView;
use super::grid::Grid;
use crate::games::chess::rules::Cell;
use crate::ui::Role;

/// How far from an arrow's line a cell's centre may be to lie on it, as a share of a cell's height.
const MAX_OFFSET: f32 = 0.2;
/// A step this much shorter than the other one does not make an arrow diagonal.
const MIN_SLANT: f32 = 0.4;

/// An arrow, or a circle if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrowMark {
    pub from: Cell,
    pub to: Cell,
    pub colour: Role,
}

/// The way of the first arrow that starts on `cell` or passes over it, as the signs of a step right and one down.
pub(super) fn direction_at(view: &BoardView, grid: &Grid, cell: Cell) -> Option<(i32, i32)> {
    view.marks.arrows().filter(|arrow| arrow.from != arrow.to && arrow.to != cell).find_map(|arrow| {
        let [from, to, here] = [arrow.from, arrow.to, cell].map(|cell| view.centre(grid, cell));
        let ((right, down), (x, y)) = ((to.0 - from.0, to.1 - from.1), (here.0 - from.0, here.1 - from.1));
        let length = right.hypot(down);
        let (along, offset) = ((x * right + y * down) / length, (x * down - y * right).abs() / length);
        let sign = |step: f32, other: f32| {
            if step.abs() < MIN_SLANT * other.abs() { 0 } else { step.signum() as i32 }
        };
        let is_on_line = (0.0..length).contains(&along) && offset < MAX_OFFSET * grid.scale.height;
        is_on_line.then(|| (sign(right, down), sign(down, right)))
    })
}
