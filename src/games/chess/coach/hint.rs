//! A hint, told in three steps so that the player can stop as soon as they see the move.

use std::sync::atomic::AtomicBool;

use super::idea::Idea;
use crate::games::chess::computer::Engine;
use crate::games::chess::rules::{Bitboard, Game, Letters, Move, Position, Variant};
use crate::games::chess::view::Marks;

/// For the line that shows what the move is good for.
const EXPLANATION_NODES: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    Idea,
    Piece,
    Move,
}

impl HintStep {
    #[must_use]
    pub fn next(self) -> Self {
        if self == Self::Idea { Self::Piece } else { Self::Move }
    }
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub best: Move,
    /// A sentence that names neither the piece nor the move.
    pub idea: String,
}

impl Hint {
    /// Blocks during a short search.
    pub fn explaining(game: &Game, best: Move, cancel: &AtomicBool) -> Self {
        let line = Engine::search_nodes(game, game.moves().len(), Some(best), EXPLANATION_NODES, cancel);
        Self { best, idea: Idea::of(game, best, &line, cancel).to_string() }
    }

    /// `key` is the name of the key that brings the next step.
    pub fn text(
        &self,
        step: HintStep,
        variant: &Variant,
        position: &Position,
        letters: Letters,
        key: &str,
    ) -> String {
        match step {
            HintStep::Idea => format!("Hint: {} {key} shows the piece.", self.idea),
            HintStep::Piece if !self.best.is_pass() => {
                format!("Hint: Move the {}. {key} shows where.", variant.describe(position, self.best.from))
            }
            _ => format!("Hint: {}. {}", variant.move_text(position, self.best, letters), self.idea),
        }
    }

    pub fn mark(&self, step: HintStep, marks: &mut Marks) {
        match step {
            HintStep::Piece if !self.best.is_pass() => {
                marks.origins_to_choose = Bitboard::from_cell(self.best.from)
            }
            HintStep::Move => marks.hint = Some(self.best),
            HintStep::Idea | HintStep::Piece => {}
        }
    }
}
