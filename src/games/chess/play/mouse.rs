//! Clicking and dragging.

use super::{Play, PlayAction};
use crate::game::Context;
use crate::games::chess::components::{Gesture, Premove};
use crate::games::chess::matches::MoveEntry;
use crate::games::chess::rules::Cell;
use crate::ui::{Pointer, PointerKind};

impl Play {
    pub(super) fn handle_pointer(&mut self, pointer: Pointer, cx: &mut Context) {
        if matches!(pointer.kind, PointerKind::Down | PointerKind::WheelUp | PointerKind::WheelDown) {
            self.status.clear();
        }
        match pointer.kind {
            PointerKind::WheelUp => self.perform(PlayAction::Back, cx),
            PointerKind::WheelDown => self.perform(PlayAction::Forward, cx),
            _ => {
                let held = self.held();
                if let Some(gesture) = self.mouse.handle(pointer, &mut self.board, held, cx) {
                    self.follow(gesture, cx);
                }
            }
        }
    }

    fn held(&self) -> Option<Cell> {
        self.controller.entry.current_cell().or(self.premove.held())
    }

    fn follow(&mut self, gesture: Gesture, cx: &mut Context) {
        let entry = &self.controller.entry;
        match gesture {
            Gesture::Press(cell) => {
                self.choose(cell, cx);
                self.board.keep_drag_of(self.held().filter(|_| !self.shows_modal()));
            }
            Gesture::SecondClick(cell) if entry.is_jumping_past(cell) => {}
            Gesture::SecondClick(cell) => self.choose(cell, cx),
            Gesture::Drop { to, .. } if self.premove.held().is_some() => {
                self.choose(to, cx);
                // A drop on a piece of one's own must not pick that one up.
                if self.premove.held().is_some() {
                    self.premove = Premove::None;
                }
            }
            Gesture::Drop { from, to } if entry.refuses_drop_on(to) => {
                self.status.error(self.variant().why_illegal(self.game_match().position(), from, to));
            }
            Gesture::Drop { to, .. } => {
                self.choose(to, cx);
                // The player has already carried the piece there.
                self.board.stop_animation();
            }
            Gesture::Cancel => (self.controller.entry, self.premove) = (MoveEntry::default(), Premove::None),
        }
    }
}
