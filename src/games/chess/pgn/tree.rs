//! A recorded game: its tags, its moves, and the variations and notes around them.

use std::iter::successors;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::annotations::Annotations;
use super::symbol::UNFINISHED;
use super::tags::Tags;
use crate::games::chess::rules::{Game, Move, Player, Position, Reason, Variant};

/// A move in a [`GameTree`], and so the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The starting position, before any move.
    pub const START: Self = Self(0);
}

/// Nodes live in an arena and link by index, so no operation recurses, not even drop.
#[derive(Clone, Debug)]
struct Node {
    played: Move,
    parent: Option<NodeId>,
    next: Option<NodeId>,
    /// The moves that could be played instead of `next`.
    variations: Vec<NodeId>,
    annotations: Option<Box<Annotations>>,
}

impl Node {
    fn new(played: Move, parent: Option<NodeId>) -> Self {
        Self { played, parent, next: None, variations: Vec::new(), annotations: None }
    }
}

/// `to_string` gives its PGN, or PDN in checkers.
#[derive(Clone, Debug)]
pub struct GameTree {
    /// The writer takes the variant, the start position and the result from the game, not from these.
    pub tags: Tags,
    /// As in `1-0`, or `*`.
    pub result: String,
    variant: Arc<Variant>,
    start: Position,
    nodes: Vec<Node>,
}

impl GameTree {
    pub fn new(variant: Arc<Variant>, start: Position) -> Self {
        let nodes = vec![Node::new(Move::PASS, None)];
        Self { tags: Tags::default(), result: UNFINISHED.into(), variant, start, nodes }
    }

    /// A game that was played here, with its result and how that came about.
    pub fn of(game: &Game) -> Self {
        let mut tree = Self::new(Arc::clone(game.variant()), *game.start());
        game.moves().iter().fold(NodeId::START, |last, &played| tree.push(last, played));
        tree.result = game.result_text();
        if let Some(ending) = game.ending() {
            let on_time = matches!(ending.reason, Reason::Time(_) | Reason::TimeWithoutMaterial(_));
            tree.tags.set("Termination", if on_time { "time forfeit" } else { "normal" });
        }
        tree
    }

    pub fn set_player(&mut self, player: Player, name: &str) {
        self.tags.set(self.variant.player_name(player), name);
    }

    pub fn player(&self, player: Player) -> Option<&str> {
        self.tags.known(self.variant.player_name(player))
    }

    pub fn set_date(&mut self, date: Date) {
        self.tags.set("Date", &date.strftime("%Y.%m.%d").to_string());
    }

    /// Sets the time control, and the mover's time left after each move of the main line.
    pub fn set_clocks(
        &mut self,
        base: Duration,
        increment: Duration,
        left: impl IntoIterator<Item = Duration>,
    ) {
        self.tags.set("TimeControl", &format!("{}+{}", base.as_secs(), increment.as_secs()));
        for (node, time) in self.main_line().into_iter().zip(left) {
            self.annotations_mut(node).clock = Some(time);
        }
    }

    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The number of moves, variations included.
    pub fn size(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Adds a legal or null move after `parent`: as its continuation, or else as one more variation.
    pub fn push(&mut self, parent: NodeId, played: Move) -> NodeId {
        let added = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(played, Some(parent)));
        let parent = &mut self.nodes[parent.0 as usize];
        match parent.next {
            None => parent.next = Some(added),
            Some(_) => parent.variations.push(added),
        }
        added
    }

    pub fn played(&self, node: NodeId) -> Move {
        self.node(node).played
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next
    }

    /// The first moves of the variations that replace the move after `node`.
    pub fn variations(&self, node: NodeId) -> &[NodeId] {
        &self.node(node).variations
    }

    pub fn annotations(&self, node: NodeId) -> &Annotations {
        self.node(node).annotations.as_deref().unwrap_or(Annotations::NONE)
    }

    pub fn annotations_mut(&mut self, node: NodeId) -> &mut Annotations {
        self.nodes[node.0 as usize].annotations.get_or_insert_default()
    }

    pub fn main_line(&self) -> Vec<NodeId> {
        self.line_through(NodeId::START)
    }

    /// The moves that lead to `node`, and on from it to the end of its line.
    pub fn line_through(&self, node: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        line.pop();
        line.reverse();
        line.extend(successors(self.next(node), |&node| self.next(node)));
        line
    }

    /// The main line as a game to play on from.
    pub fn main_game(&self) -> Game {
        self.game_along(&self.main_line())
    }

    /// The first moves of a line as a game. No game holds a null move, so it starts after the last one.
    pub fn game_along(&self, line: &[NodeId]) -> Game {
        let mut game = Game::new(Arc::clone(&self.variant), self.start);
        for played in line.iter().map(|&node| self.played(node)) {
            if game.play_past_draws(played).is_err() {
                game = Game::new(Arc::clone(&self.variant), self.variant.after(game.position(), played));
            }
        }
        game
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }
}
