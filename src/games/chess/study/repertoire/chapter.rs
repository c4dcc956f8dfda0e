//! One game of a repertoire, as the moves that the player has to know and the lines that lead through them.

use super::schedule::CardId;
use crate::games::chess::pgn::{GameTree, Nag, NodeId};
use crate::games::chess::rules::{Player, Position};

/// Each move of `tree` with the position before it, every line before the variations that branch from it. A move
/// that is not `included` is left out with all that follows it, and so is a null move.
pub fn walk(
    tree: &GameTree,
    included: impl Fn(NodeId, &Position) -> bool,
) -> impl Iterator<Item = (NodeId, Position)> {
    let children = move |node, position: Position| {
        let kept =
            tree.children(node).filter(|&child| !tree.played(child).is_pass() && included(child, &position));
        kept.map(|child| (child, position)).collect::<Vec<_>>().into_iter().rev()
    };
    let mut stack: Vec<_> = children(NodeId::START, *tree.start()).collect();
    std::iter::from_fn(move || {
        let (node, before) = stack.pop()?;
        stack.extend(children(node, tree.variant().after(&before, tree.played(node))));
        Some((node, before))
    })
}

pub fn is_mistake(tree: &GameTree, node: NodeId) -> bool {
    matches!(tree.annotations(node).assessment(), Some(Nag::MISTAKE | Nag::BLUNDER))
}

/// One of the player's moves.
#[derive(Clone, Copy, Debug)]
pub struct OwnMove {
    pub node: NodeId,
    pub card: CardId,
    /// The plies before it.
    depth: usize,
    /// The plies that its line shares with that of the own move before it in the chapter.
    branch_depth: usize,
}

pub struct Chapter {
    pub name: String,
    pub player: Player,
    pub tree: GameTree,
    /// In the order of [`walk`], so those that follow a move come right after it.
    pub own_moves: Vec<OwnMove>,
}

impl Chapter {
    /// The player's own mistakes are there as warnings, and are not learned.
    pub fn new(name: String, player: Player, tree: GameTree) -> Self {
        let (mut own_moves, mut path) = (Vec::new(), vec![NodeId::START]);
        let mut shallowest = 0;
        for (node, before) in walk(&tree, |node, before| before.turn() != player || !is_mistake(&tree, node))
        {
            while path.pop_if(|last| Some(*last) != tree.parent(node)).is_some() {}
            shallowest = (path.len() - 1).min(shallowest);
            if before.turn() == player {
                let card = CardId::of(tree.variant(), &before, tree.played(node));
                own_moves.push(OwnMove { node, card, depth: path.len() - 1, branch_depth: shallowest });
                shallowest = usize::MAX;
            }
            path.push(node);
        }
        Self { name, player, tree, own_moves }
    }

    /// Follows one line from the own move at `index` for as long as `needed` moves come, and returns the last.
    pub fn last_needed_after(&self, index: usize, needed: impl Fn(CardId) -> bool) -> usize {
        let mut last = index;
        for (later, own) in self.own_moves.iter().enumerate().skip(index + 1) {
            if own.branch_depth <= self.own_moves[last].depth {
                break;
            }
            last = if needed(own.card) { later } else { last };
        }
        last
    }

    /// The moves from the start up to and including the own move at `index`.
    pub fn line_to(&self, index: usize) -> Vec<NodeId> {
        let OwnMove { node, depth, .. } = self.own_moves[index];
        self.tree.line_through(node).into_iter().take(depth + 1).collect()
    }

    /// The moves that all of its lines begin with, up to `max_plies`.
    pub fn trunk(&self, max_plies: usize) -> Vec<NodeId> {
        let is_shared = |&node: &NodeId| {
            self.tree.parent(node).is_some_and(|parent| self.tree.variations(parent).is_empty())
        };
        self.tree.main_line().into_iter().take_while(is_shared).take(max_plies).collect()
    }
}
