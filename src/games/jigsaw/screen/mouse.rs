//! Clicking and dragging, alike in every mode.

use ratatui::layout::Position;

use super::JigsawScreen;
use super::mode::{Mode, Reply};
use crate::game::Context;
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::rules::{Cell, Refusal};
use crate::games::jigsaw::view::{Layout, Message};
use crate::ui::{Pointer, PointerKind, Role};

/// What the left button is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// It went down on a cell with nothing to pick up.
    Press(Cell),
    Drag(Drag),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    /// The piece's own cell by which it is held.
    pub handle: Cell,
    pub pointer: Position,
    pub has_moved: bool,
}

impl<M: Mode> JigsawScreen<M> {
    pub(super) fn point(&mut self, Pointer { kind, position }: Pointer, cx: &mut Context) -> Reply {
        let layout = self.layout(cx.area);
        match kind {
            PointerKind::Down => self.press(position, &layout),
            PointerKind::Drag => {
                self.drag(position, &layout);
                Ok(())
            }
            PointerKind::Up => self.release(position, &layout, cx),
            PointerKind::RightClick | PointerKind::WheelUp | PointerKind::WheelDown => {
                self.table.notice = None;
                let aims = kind == PointerKind::RightClick && self.gesture.is_none();
                if aims && self.mode.offers(Action::Turn, self.table.hand) {
                    self.grab(position, &layout)?;
                }
                self.turn(cx)
            }
        }
    }

    /// Ends a drag whose release never came, without making a move.
    pub(super) fn let_go(&mut self) {
        self.table.hand = self.hand_at_rest();
        self.gesture = None;
    }

    /// Turns the piece, and keeps hold of the same cell if it is being dragged.
    pub(super) fn turn(&mut self, cx: &mut Context) -> Reply {
        let before = self.table.hand.shape;
        self.mode.act(Action::Turn, &mut self.table, cx)?;
        if let Some(Gesture::Drag(drag)) = self.gesture.filter(|_| self.table.hand.shape != before) {
            self.follow(Drag { handle: before.turn_cell(drag.handle), ..drag }, &self.layout(cx.area));
        }
        Ok(())
    }

    fn press(&mut self, position: Position, layout: &Layout) -> Reply {
        self.let_go();
        self.table.notice = None;
        self.gesture = match self.grab(position, layout)? {
            Some(handle) => Some(Gesture::Drag(Drag { handle, pointer: position, has_moved: false })),
            None => layout.board_cell_at(position).map(Gesture::Press),
        };
        Ok(())
    }

    /// Takes the piece at `position` into the hand, and returns its own cell that is nearest.
    fn grab(&mut self, position: Position, layout: &Layout) -> Result<Option<Cell>, Refusal> {
        let cell = layout.board_cell_at(position);
        let is_waiting = |&slot: &usize| matches!(self.mode.tray().get(slot), Some(Some(_)));
        let slot = match cell {
            Some(cell) if self.table.hand.covers(cell) => Some(self.table.hand.slot),
            Some(cell) => self.mode.slot_on(cell).filter(|&slot| slot != self.table.hand.slot),
            None => layout.slot_at(position).filter(is_waiting),
        };
        let Some(slot) = slot else { return Ok(None) };
        if slot != self.table.hand.slot {
            self.table.hand = self.mode.take(slot).ok_or(Refusal::NoSuchPiece)?;
        }
        let hand = self.table.hand;
        let own = match cell.zip(hand.corner) {
            Some((cell, corner)) => cell - corner,
            None => layout.waiting(slot, hand.shape).cell_at(position),
        };
        Ok(Some(hand.shape.nearest(own)))
    }

    fn drag(&mut self, position: Position, layout: &Layout) {
        match self.gesture {
            Some(Gesture::Drag(drag)) if drag.pointer != position => {
                self.follow(Drag { pointer: position, has_moved: true, ..drag }, layout);
            }
            Some(Gesture::Press(cell)) if layout.board_cell_at(position) != Some(cell) => {
                let is_fixed = self.mode.board(Some(self.table.hand)).grid.filled.contains(cell);
                self.table.notice =
                    is_fixed.then(|| Message::new("Fixed pieces cannot be moved.", Role::Bad));
                self.gesture = None;
            }
            _ => {}
        }
    }

    fn follow(&mut self, drag: Drag, layout: &Layout) {
        self.table.hand.corner = layout.board_cell_at(drag.pointer).map(|cell| cell - drag.handle);
        self.gesture = Some(Gesture::Drag(drag));
    }

    fn release(&mut self, position: Position, layout: &Layout, cx: &mut Context) -> Reply {
        self.drag(position, layout);
        match self.gesture.take() {
            Some(Gesture::Press(cell)) => self.mode.clicked(cell, &mut self.table, cx),
            Some(Gesture::Drag(drag)) if drag.has_moved || layout.board_cell_at(position).is_some() => {
                if self.table.hand.hangs_over(layout.plan.side) {
                    self.table.hand.corner = None;
                    self.table.notice =
                        Some(Message::new("The whole piece must lie on the board.", Role::Bad));
                }
                self.mode.dropped(&mut self.table, cx)
            }
            _ => Ok(()),
        }
    }
}
