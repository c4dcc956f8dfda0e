//! Clicking and dragging.

use ratatui::layout::Position as Point;

use super::{Action, FIRST_MOVE_ITEM, Play};
use crate::game::Context;
use crate::games::chess::rules::{Cell, Cursor};
use crate::games::chess::table::Entry;
use crate::games::chess::view::Drag;
use crate::ui::{Pointer, PointerKind};

/// A piece while the button is down on it.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    cell: Cell,
    /// Where it has been dragged to, if anywhere.
    pointer: Option<Point>,
    /// It had been picked up before, so a plain click puts it down.
    is_second_click: bool,
}

impl Grip {
    pub fn drag(self) -> Option<Drag> {
        self.pointer.map(|pointer| Drag { from: self.cell, pointer })
    }
}

impl Play {
    pub(super) fn point(&mut self, pointer: Pointer, cx: &mut Context) {
        let cell = self.layout(cx.area).grid.cell_at(self.variant().board(), self.view(), pointer.position);
        match pointer.kind {
            _ if self.is_modal() => {}
            PointerKind::Down => cell.into_iter().for_each(|cell| self.press(cell, cx)),
            PointerKind::Drag => {
                if let Some(grip) = &mut self.grip {
                    grip.pointer = Some(pointer.position);
                    self.cursor = cell.map_or(self.cursor, Cursor::at);
                }
            }
            PointerKind::Up => self.release(cell, cx),
            PointerKind::RightClick => (self.desk.entry, self.grip) = (Entry::default(), None),
            PointerKind::WheelUp => self.perform(Action::Back, cx),
            PointerKind::WheelDown => self.perform(Action::Forward, cx),
        }
    }

    pub(super) fn click_item(&mut self, item: usize, cx: &mut Context) {
        self.message = None;
        match item.checked_sub(FIRST_MOVE_ITEM) {
            Some(ply) => self.browse(ply),
            None => self.click_answer(item, cx),
        }
    }

    /// Where the piece that is being moved stands on the screen.
    fn cell_in_hand(&self) -> Option<Cell> {
        self.desk.entry.legs().last().map(|leg| leg.to).or(self.desk.entry.piece())
    }

    fn press(&mut self, cell: Cell, cx: &mut Context) {
        (self.cursor, self.message) = (Cursor::at(cell), None);
        let is_second_click = self.cell_in_hand() == Some(cell);
        if !is_second_click {
            self.choose(cell, cx);
        }
        let is_held = self.cell_in_hand() == Some(cell) && !self.is_modal();
        self.grip = is_held.then_some(Grip { cell, pointer: None, is_second_click });
    }

    fn release(&mut self, cell: Option<Cell>, cx: &mut Context) {
        let Some((grip, cell)) = self.grip.take().zip(cell) else { return };
        let entry = &self.desk.entry;
        if cell == grip.cell {
            if grip.is_second_click && (entry.legs().is_empty() || entry.leads_to(cell)) {
                self.choose(cell, cx);
            }
            return;
        }
        self.cursor = Cursor::at(cell);
        // Dropping a piece on a friend is a refused move, where a click would pick the friend up.
        if entry.legs().is_empty() && !entry.leads_to(cell) {
            self.refuse(self.variant().why_illegal(self.table().position(), grip.cell, cell));
        } else {
            self.choose(cell, cx);
        }
    }
}
