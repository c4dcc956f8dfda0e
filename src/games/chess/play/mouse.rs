//! Clicking and dragging.

use super::{Play, PlayAction};
use crate::game::Context;
use crate::games::chess::matches::MoveEntry;
use crate::games::chess::rules::Cell;
use crate::ui::{Pointer, PointerKind};

impl Play {
    pub(super) fn handle_pointer(&mut self, pointer: Pointer, cx: &mut Context) {
        let cell = self.board.cell_at(pointer.position, cx);
        match pointer.kind {
            PointerKind::Down => cell.into_iter().for_each(|cell| self.press(cell, cx)),
            PointerKind::Drag => self.board.drag_to(pointer.position, cx),
            PointerKind::Up => self.release(cell, cx),
            PointerKind::RightClick => {
                (self.controller.entry, self.board.drag) = (MoveEntry::default(), None)
            }
            PointerKind::WheelUp | PointerKind::WheelDown => {
                let is_up = pointer.kind == PointerKind::WheelUp;
                self.status.clear();
                self.perform(if is_up { PlayAction::Back } else { PlayAction::Forward }, cx);
            }
        }
    }

    fn press(&mut self, cell: Cell, cx: &mut Context) {
        self.status.clear();
        self.board.set_cursor(cell);
        (self.board.drag, self.is_second_click) = (None, self.controller.entry.current_cell() == Some(cell));
        if !self.is_second_click {
            self.choose(cell, cx);
        }
        if self.controller.entry.current_cell() == Some(cell) && !self.shows_modal() {
            self.board.start_drag(cell);
        }
    }

    fn release(&mut self, cell: Option<Cell>, cx: &mut Context) {
        let Some((drag, cell)) = self.board.drag.take().zip(cell) else { return };
        self.board.set_cursor(cell);
        let entry = &self.controller.entry;
        if cell == drag.from {
            if self.is_second_click && (entry.legs().is_empty() || entry.leads_to(cell)) {
                self.choose(cell, cx);
            }
        } else if entry.legs().is_empty() && !entry.leads_to(cell) {
            // Dropping a piece on one of its own colour is an error, whereas a click would select that one.
            self.status.error(self.variant().why_illegal(self.game_match().position(), drag.from, cell));
        } else {
            self.choose(cell, cx);
            // The player has already carried the piece there.
            self.board.stop_animation();
        }
    }
}
