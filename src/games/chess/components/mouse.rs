//! Turns presses, drags and releases on a board into the steps of a move.

use super::BoardPane;
use crate::game::Context;
use crate::games::chess::rules::Cell;
use crate::ui::{Pointer, PointerKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A press on any cell but the held piece's. Follow it with [`BoardPane::keep_drag_of`].
    Press(Cell),
    /// A click on the piece that was held already.
    SecondClick(Cell),
    Drop {
        from: Cell,
        to: Cell,
    },
    Cancel,
}

#[derive(Default)]
pub struct Mouse {
    /// Whether the piece under the held button was selected before, so that a plain click deselects it.
    is_second_click: bool,
}

impl Mouse {
    /// Moves the cursor and the dragged piece. `held` is the cell of the piece that has been picked up.
    pub fn handle(
        &mut self,
        pointer: Pointer,
        board: &mut BoardPane,
        held: Option<Cell>,
        cx: &Context,
    ) -> Option<Gesture> {
        let cell = board.cell_at(pointer.position, cx);
        match pointer.kind {
            PointerKind::Down => {
                let cell = cell?;
                board.set_cursor(cell);
                board.start_drag(cell);
                self.is_second_click = held == Some(cell);
                (!self.is_second_click).then_some(Gesture::Press(cell))
            }
            PointerKind::Drag => {
                board.drag_to(pointer.position, cx);
                None
            }
            PointerKind::Up => {
                let (from, to) = (board.drag.take()?.from, cell?);
                board.set_cursor(to);
                if from == to {
                    return self.is_second_click.then_some(Gesture::SecondClick(to));
                }
                Some(Gesture::Drop { from, to })
            }
            PointerKind::RightClick => {
                board.drag = None;
                Some(Gesture::Cancel)
            }
            PointerKind::WheelUp | PointerKind::WheelDown => None,
        }
    }
}
