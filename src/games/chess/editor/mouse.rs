//! The editor by mouse: clicking, dragging, and the things in its panels that can be clicked.

use ratatui::layout::Position as Point;

use super::Editor;
use crate::game::Context;
use crate::games::chess::rules::{Bitboard, Cell, Cursor, Piece, Player};
use crate::games::chess::view::Layout;
use crate::ui::{Pointer, PointerKind};

/// What the held button is doing.
#[derive(Clone, Copy, Debug)]
pub enum Grip {
    /// Carrying a piece of the board. It has no pointer until it has moved.
    Piece { from: Cell, pointer: Option<Point> },
    /// Bringing the brush's piece from the palette.
    Fresh,
    /// Filling the empty cells that it passes.
    Painting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Brush(Piece),
    Turn(Player),
    Castling(Cell),
    EnPassant(Option<Cell>),
}

impl Editor {
    /// Everything in the panels that can be chosen. A click's item is an index into this.
    pub(super) fn choices(&self) -> Vec<Choice> {
        let variant = self.variant();
        let mut choices: Vec<_> = self.palette().into_iter().map(Choice::Brush).collect();
        choices.extend(variant.players().iter().copied().map(Choice::Turn));
        choices.extend(self.draft.setup.possible_castling(variant).iter().map(Choice::Castling));
        choices.extend(self.draft.en_passant_choices().into_iter().map(Choice::EnPassant));
        choices
    }

    pub(super) fn choose(&mut self, item: usize) {
        match self.choices().get(item) {
            Some(&Choice::Brush(piece)) => (self.brush, self.grip) = (piece, Some(Grip::Fresh)),
            Some(&Choice::Turn(player)) => self.draft.set_turn(player),
            Some(&Choice::Castling(rook)) => self.draft.toggle_castling(Bitboard::from_cell(rook)),
            Some(&Choice::EnPassant(skipped)) => self.draft.set_en_passant(skipped),
            None => {}
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer, cx: &Context) {
        let board = self.variant().board();
        let cell = Layout::new(cx.area, &cx.look, board).grid.cell_at(board, self.view, pointer.position);
        match (pointer.kind, cell) {
            (PointerKind::WheelUp, _) => return self.turn_palette(-1),
            (PointerKind::WheelDown, _) => return self.turn_palette(1),
            (PointerKind::RightClick, Some(cell)) => self.remove(cell),
            (PointerKind::Down, Some(cell)) => self.grasp(cell),
            (PointerKind::Down | PointerKind::RightClick, None) => self.grip = None,
            (PointerKind::Drag, _) => self.carry(cell, pointer.position),
            (PointerKind::Up, _) => self.release(cell),
        }
        self.cursor = cell.map_or(self.cursor, Cursor::at);
    }

    fn grasp(&mut self, cell: Cell) {
        if self.draft.setup.piece_at(cell).is_some() {
            self.grip = Some(Grip::Piece { from: cell, pointer: None });
        } else {
            self.grip = Some(Grip::Painting);
            self.put(cell);
        }
    }

    fn carry(&mut self, cell: Option<Cell>, point: Point) {
        match (&mut self.grip, cell) {
            (Some(Grip::Piece { pointer, .. }), _) => *pointer = Some(point),
            // A stroke passes over the cells that cannot hold its piece.
            (Some(Grip::Painting), Some(cell)) if self.draft.setup.piece_at(cell).is_none() => {
                _ = self.draft.put(cell, self.brush);
            }
            _ => {}
        }
    }

    fn release(&mut self, cell: Option<Cell>) {
        match (self.grip.take(), cell) {
            (Some(Grip::Fresh), Some(cell)) => self.put(cell),
            (Some(Grip::Piece { from, pointer: None }), Some(to)) if from == to => self.stamp(to),
            (Some(Grip::Piece { from, .. }), Some(to)) => {
                if let Err(refusal) = self.draft.shift(from, to) {
                    self.refuse(refusal);
                }
            }
            (Some(Grip::Piece { from, .. }), None) => self.draft.remove(from),
            _ => {}
        }
    }
}
