//! Plays a game's moves and variations into a tree, through the rules.

use std::mem;

use super::annotations::{Nag, append_words};
use super::errors::{GameError, GameErrorKind};
use super::symbol::MoveToken;
use super::{GameTree, MAX_MOVES, MAX_VARIATION_DEPTH, NodeId, move_number};
use crate::games::chess::rules::{Move, Position};
use crate::text::quoted;

/// The end of the main line, or of a variation that is still open.
#[derive(Clone)]
struct Line {
    last: NodeId,
    position: Position,
    /// The position before `last`, once this line has a move of its own.
    before: Option<Position>,
    /// After an illegal move, the rest of a variation is skipped.
    is_skipped: bool,
}

impl Line {
    fn from(last: NodeId, position: Position) -> Self {
        Self { last, position, before: None, is_skipped: false }
    }
}

pub struct TreeBuilder {
    pub tree: GameTree,
    /// The first error that cut a variation short.
    pub warning: Option<GameError>,
    line: Line,
    /// The lines around the current one, the main line first.
    outer: Vec<Line>,
    /// The comment before a variation's first move, held until that move is read.
    starting_comment: String,
}

impl TreeBuilder {
    pub fn new(tree: GameTree) -> Self {
        let line = Line::from(NodeId::START, *tree.start());
        Self { tree, warning: None, line, outer: Vec::new(), starting_comment: String::new() }
    }

    /// The last position of the main line so far.
    pub fn end(&self) -> Position {
        self.outer.first().unwrap_or(&self.line).position
    }

    pub fn play(&mut self, played: MoveToken, line_number: u64) -> Result<(), GameErrorKind> {
        if self.line.is_skipped {
            return Ok(());
        }
        if self.tree.size() >= MAX_MOVES {
            return Err(GameErrorKind::TooManyMoves);
        }
        match self.legal(played) {
            Ok(played) => self.push(played),
            Err(kind) if self.outer.is_empty() => return Err(kind),
            Err(kind) => self.skip_variation(kind.at(line_number)),
        }
        Ok(())
    }

    fn legal(&self, played: MoveToken) -> Result<Move, GameErrorKind> {
        let (variant, position) = (self.tree.variant(), &self.line.position);
        let number = || move_number(variant, position);
        match played {
            MoveToken::Null if variant.is_in_check(position, position.turn()) => {
                Err(GameErrorKind::PassInCheck { number: number() })
            }
            MoveToken::Null => Ok(Move::PASS),
            MoveToken::Text(text) => variant
                .read_recorded_move(position, text)
                .map_err(|cause| GameErrorKind::Move { number: number(), text: quoted(text), cause }),
        }
    }

    fn push(&mut self, played: Move) {
        let line = &mut self.line;
        line.before = Some(line.position);
        self.tree.variant().make_move(&mut line.position, played);
        line.last = self.tree.push(line.last, played);
        if !self.starting_comment.is_empty() {
            self.tree.annotations_mut(line.last).starting_comment = mem::take(&mut self.starting_comment);
        }
    }

    fn skip_variation(&mut self, error: GameError) {
        self.line.is_skipped = true;
        self.warning.get_or_insert(error);
    }

    pub fn open(&mut self, line_number: u64) -> Result<(), GameErrorKind> {
        if self.outer.len() >= MAX_VARIATION_DEPTH {
            return Err(GameErrorKind::TooDeep);
        }
        self.outer.push(self.line.clone());
        match self.tree.parent(self.line.last).zip(self.line.before) {
            _ if self.line.is_skipped => {}
            Some((parent, before)) => self.line = Line::from(parent, before),
            None => self.skip_variation(GameErrorKind::NothingToReplace.at(line_number)),
        }
        Ok(())
    }

    pub fn close(&mut self) {
        if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
        // A variation that had only words, such as `({a remark})`.
        let starting_comment = mem::take(&mut self.starting_comment);
        if !starting_comment.is_empty() {
            self.comment(&starting_comment);
        }
    }

    pub fn comment(&mut self, text: &str) {
        if self.line.is_skipped {
            return;
        }
        if self.line.before.is_none() && !self.outer.is_empty() {
            append_words(&mut self.starting_comment, text);
        } else {
            self.tree.annotations_mut(self.line.last).add_comment(text);
        }
    }

    pub fn nag(&mut self, nag: Nag) {
        if !self.line.is_skipped && self.line.before.is_some() {
            self.tree.annotations_mut(self.line.last).add_nag(nag);
        }
    }
}
