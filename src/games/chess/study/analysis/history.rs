//! Undo and redo, as whole versions of the game.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::games::chess::pgn::{GameTree, NodeId};

const MAX_VERSIONS: usize = 500;
/// In all versions together, which bounds the memory that a large repertoire takes.
const MAX_MOVES: usize = 500_000;

/// A game, and the move that was shown.
pub struct Version {
    pub tree: Arc<GameTree>,
    pub node: NodeId,
}

#[derive(Default)]
pub struct History {
    earlier: VecDeque<Version>,
    undone: Vec<Version>,
}

impl History {
    /// Notes how things stood before a change.
    pub fn push(&mut self, before: Version) {
        self.undone.clear();
        self.earlier.push_back(before);
        let moves = |versions: &VecDeque<Version>| versions.iter().map(|it| it.tree.size()).sum::<usize>();
        while self.earlier.len() > MAX_VERSIONS || moves(&self.earlier) > MAX_MOVES {
            self.earlier.pop_front();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self, current: Version) -> Option<Version> {
        self.earlier.pop_back().inspect(|_| self.undone.push(current))
    }

    pub fn redo(&mut self, current: Version) -> Option<Version> {
        self.undone.pop().inspect(|_| self.earlier.push_back(current))
    }
}
