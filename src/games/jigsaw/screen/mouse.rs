//! Clicking and dragging, which work alike in every mode.

use ratatui::layout::Position;

use super::controller::MoveResult;
use super::{JigsawScreen, Selection};
use crate::game::Context;
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::rules::Cell;
use crate::games::jigsaw::view::{Areas, Message};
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
    /// The cell of the piece by which it was grabbed.
    pub handle: Cell,
    pub pointer: Position,
    pub has_moved: bool,
}

impl JigsawScreen {
    pub(super) fn on_pointer(&mut self, Pointer { kind, position }: Pointer, cx: &mut Context) -> MoveResult {
        let areas = self.areas(cx.area);
        match kind {
            PointerKind::Down => self.press(position, &areas),
            PointerKind::Drag => self.drag(position, &areas),
            PointerKind::Up => self.release(position, &areas, cx)?,
            PointerKind::RightClick | PointerKind::WheelUp | PointerKind::WheelDown => {
                self.ui.notice = None;
                let selects = kind == PointerKind::RightClick && self.gesture.is_none();
                if selects && self.controller.in_footer(Action::Rotate, self.ui.selection) {
                    self.grab(position, &areas);
                }
                self.rotate(cx)?;
            }
        }
        Ok(())
    }

    /// Ends a drag whose release never came, without making a move.
    pub(super) fn cancel_drag(&mut self) {
        (self.ui.selection, self.gesture) = (self.selection_without_drag(), None);
    }

    /// The selection, or where it came from if it is being dragged somewhere that it cannot stay.
    pub(super) fn selection_without_drag(&self) -> Selection {
        let is_on_board =
            self.ui.selection.placement().is_ok_and(|at| at.is_within(self.controller.layout().side));
        if is_on_board || self.gesture.is_none() { self.ui.selection } else { self.put_back() }
    }

    /// Rotates the selected piece. During a drag the same cell stays under the pointer.
    pub(super) fn rotate(&mut self, cx: &mut Context) -> MoveResult {
        let before = self.ui.selection.shape;
        self.controller.on_action(Action::Rotate, &mut self.ui, cx)?;
        if let Some(Gesture::Drag(drag)) = self.gesture.filter(|_| self.ui.selection.shape != before) {
            self.follow(Drag { handle: before.rotate_cell(drag.handle), ..drag }, &self.areas(cx.area));
        }
        Ok(())
    }

    fn press(&mut self, pointer: Position, areas: &Areas) {
        self.cancel_drag();
        self.ui.notice = None;
        self.gesture = match self.grab(pointer, areas) {
            Some(handle) => Some(Gesture::Drag(Drag { handle, pointer, has_moved: false })),
            None => areas.board_cell_at(pointer).map(Gesture::Press),
        };
    }

    /// Selects the piece at `position`, and returns its own cell that is nearest.
    fn grab(&mut self, position: Position, areas: &Areas) -> Option<Cell> {
        let (cell, selection) = (areas.board_cell_at(position), self.ui.selection);
        let mut pieces = (0..areas.spec.slots).filter_map(|slot| self.controller.piece(slot));
        let piece = match cell {
            Some(cell) if selection.covers(cell) => selection,
            Some(cell) => pieces.find(|piece| piece.slot != selection.slot && piece.covers(cell))?,
            None => self.controller.piece(areas.slot_at(position)?).filter(|piece| piece.corner.is_none())?,
        };
        let piece = if piece.slot == selection.slot { selection } else { piece };
        self.ui.selection = piece;
        Some(piece.shape.nearest(match cell.zip(piece.corner) {
            Some((cell, corner)) => cell - corner,
            None => areas.tray_piece(piece.slot, piece.shape).cell_at(position),
        }))
    }

    fn drag(&mut self, position: Position, areas: &Areas) {
        match self.gesture {
            Some(Gesture::Drag(drag)) if drag.pointer != position => {
                self.follow(Drag { pointer: position, has_moved: true, ..drag }, areas);
            }
            Some(Gesture::Press(cell)) if areas.board_cell_at(position) != Some(cell) => {
                let is_fixed =
                    self.controller.scene(Some(self.ui.selection)).board.grid.filled.contains(cell);
                self.ui.notice = is_fixed.then(|| Message::new("Fixed pieces cannot be moved.", Role::Bad));
                self.gesture = None;
            }
            _ => {}
        }
    }

    fn follow(&mut self, drag: Drag, areas: &Areas) {
        self.ui.selection.corner = areas.board_cell_at(drag.pointer).map(|cell| cell - drag.handle);
        self.gesture = Some(Gesture::Drag(drag));
    }

    fn release(&mut self, position: Position, areas: &Areas, cx: &mut Context) -> MoveResult {
        self.drag(position, areas);
        match self.gesture.take() {
            Some(Gesture::Press(cell)) => self.controller.on_click(cell, &mut self.ui, cx),
            Some(Gesture::Drag(drag)) if drag.has_moved || areas.board_cell_at(position).is_some() => {
                if self.ui.selection.is_off_edge(areas.spec.side) {
                    self.ui.selection.corner = None;
                    self.ui.notice = Some(Message::new("The whole piece must lie on the board.", Role::Bad));
                }
                self.controller.on_drop(&mut self.ui, cx)
            }
            _ => Ok(()),
        }
    }
}
