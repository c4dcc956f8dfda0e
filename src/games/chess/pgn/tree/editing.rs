//! Adding, reordering and deleting a tree's lines.

use std::iter::successors;
use std::mem;

use super::{GameTree, Node, NodeId};
use crate::games::chess::pgn::{MAX_MOVES, MAX_VARIATION_DEPTH, UNFINISHED};
use crate::games::chess::rules::Move;

impl GameTree {
    /// Whether `node` is one of this tree's, and has not been deleted.
    pub fn contains(&self, node: NodeId) -> bool {
        node == NodeId::START || self.nodes.get(node.0 as usize).is_some_and(|node| node.parent.is_some())
    }

    /// The first move of the innermost variation that holds `node`; `None` on the main line.
    pub fn variation_start(&self, node: NodeId) -> Option<NodeId> {
        self.variation_starts(node).next()
    }

    /// Whether one more move after `node` leaves the game within the limits of the reader.
    pub fn has_room_after(&self, node: NodeId) -> bool {
        self.size() < MAX_MOVES && self.variation_starts(node).count() < MAX_VARIATION_DEPTH
    }

    /// The node that has `played` after `node`, which is added if there is none.
    ///
    /// The main line of a finished game is the record of what was played, so it never grows. A move after its
    /// end goes into a variation that repeats the last move.
    pub fn add_move(&mut self, mut node: NodeId, played: Move) -> NodeId {
        let ends_game =
            self.result != UNFINISHED && self.next(node).is_none() && self.variation_start(node).is_none();
        if let Some(parent) = self.parent(node).filter(|_| ends_game) {
            let last = self.played(node);
            let repeated = self.variations(parent).iter().copied().find(|&other| self.played(other) == last);
            node = repeated.unwrap_or_else(|| self.push(parent, last));
        }
        self.child(node, played).unwrap_or_else(|| self.push(node, played))
    }

    /// The way from the start to `node`: at each move its index among the [`Self::children`].
    /// Unlike a `NodeId`, it still holds once the game has been written and read again.
    pub fn path_to(&self, node: NodeId) -> Vec<usize> {
        let index = |node| self.children(self.parent(node)?).position(|child| child == node);
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).filter_map(index).collect();
        path.reverse();
        path
    }

    /// Follows `path` as far as it leads.
    pub fn node_at(&self, path: &[usize]) -> NodeId {
        let nodes = path.iter().scan(NodeId::START, |node, &index| {
            *node = self.children(*node).nth(index)?;
            Some(*node)
        });
        nodes.last().unwrap_or(NodeId::START)
    }

    /// Swaps the innermost variation that holds `node` with the line that it replaces, if there is one.
    pub fn promote_variation(&mut self, node: NodeId) {
        self.variation_start(node).into_iter().for_each(|first| self.make_continuation(first));
    }

    /// Promotes every variation that holds `node`.
    pub fn make_main_line(&mut self, node: NodeId) {
        let starts: Vec<_> = self.variation_starts(node).collect();
        starts.into_iter().for_each(|first| self.make_continuation(first));
    }

    /// Deletes a move and all that follows it, and returns how many moves that was.
    /// The first variation takes the place of a deleted continuation.
    pub fn delete(&mut self, node: NodeId) -> usize {
        let Some(parent) = self.parent(node) else { return 0 };
        let heir = self.variations(parent).first().copied().filter(|_| self.next(parent) == Some(node));
        heir.into_iter().for_each(|heir| self.make_continuation(heir));
        let parent = &mut self.nodes[parent.0 as usize];
        parent.next.take_if(|next| *next == node);
        parent.variations.retain(|&variation| variation != node);
        let (mut doomed, before) = (vec![node], self.deleted);
        while let Some(node) = doomed.pop() {
            let empty = Node::new(self.played(node), None);
            let removed = mem::replace(&mut self.nodes[node.0 as usize], empty);
            doomed.extend(removed.next.into_iter().chain(removed.variations));
            self.deleted += 1;
        }
        self.deleted - before
    }

    /// Makes `node` its parent's continuation, and the former continuation the first variation.
    pub(super) fn make_continuation(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node).map(|parent| &mut self.nodes[parent.0 as usize]) else { return };
        if let Some(former) = parent.next.replace(node).filter(|&former| former != node) {
            parent.variations.retain(|&variation| variation != node);
            parent.variations.insert(0, former);
            // In PGN only a variation can open with a comment.
            if let Some(annotations) = &mut self.nodes[node.0 as usize].annotations {
                annotations.merge_starting_comment();
            }
        }
    }

    /// The first moves of the variations that hold `node`, the innermost first.
    fn variation_starts(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let is_variation =
            |&node: &NodeId| self.parent(node).is_some_and(|parent| self.next(parent) != Some(node));
        successors(Some(node), |&node| self.parent(node)).filter(is_variation)
    }
}
