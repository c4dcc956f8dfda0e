//! Plays a game's moves and variations into a tree, through the rules.

use std::mem;

use super::errors::{Fault, GameError};
use super::notes::{Nag, append_words};
use super::tree::{GameTree, NodeId};
use super::words::Played;
use super::write::move_number;
use super::{DEEPEST_VARIATION, MAX_MOVES};
use crate::games::chess::rules::{Move, Position};
use crate::text::quoted;

/// The end of the main line, or of a variation that is still open.
#[derive(Clone)]
struct Line {
    last: NodeId,
    position: Position,
    /// The position before `last`, once this line has a move of its own.
    before: Option<Position>,
    /// After a bad move, the rest of a variation is passed over.
    is_spoilt: bool,
}

impl Line {
    fn from(last: NodeId, position: Position) -> Self {
        Self { last, position, before: None, is_spoilt: false }
    }
}

pub struct Builder {
    pub tree: GameTree,
    /// The first fault that cost a variation.
    pub warning: Option<GameError>,
    line: Line,
    /// The lines around the current one, the main line first.
    outer: Vec<Line>,
    /// Waits for a variation's first move.
    starting_comment: String,
}

impl Builder {
    pub fn new(tree: GameTree) -> Self {
        let line = Line::from(NodeId::START, *tree.start());
        Self { tree, warning: None, line, outer: Vec::new(), starting_comment: String::new() }
    }

    /// Where the main line has got to.
    pub fn end(&self) -> Position {
        self.outer.first().unwrap_or(&self.line).position
    }

    pub fn play(&mut self, played: Played, line_number: u64) -> Result<(), Fault> {
        if self.line.is_spoilt {
            return Ok(());
        }
        if self.tree.size() >= MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
        match self.legal(played) {
            Ok(played) => self.push(played),
            Err(fault) if self.outer.is_empty() => return Err(fault),
            Err(fault) => self.spoil(fault.at(line_number)),
        }
        Ok(())
    }

    fn legal(&self, played: Played) -> Result<Move, Fault> {
        let (variant, position) = (self.tree.variant(), &self.line.position);
        let number = || move_number(variant, position);
        match played {
            Played::Null if variant.is_in_check(position, position.turn()) => {
                Err(Fault::PassInCheck { number: number() })
            }
            Played::Null => Ok(Move::PASS),
            Played::Written(text) => variant
                .read_recorded_move(position, text)
                .map_err(|cause| Fault::Move { number: number(), text: quoted(text), cause }),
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

    fn spoil(&mut self, error: GameError) {
        self.line.is_spoilt = true;
        self.warning.get_or_insert(error);
    }

    pub fn open(&mut self, line_number: u64) -> Result<(), Fault> {
        if self.outer.len() >= DEEPEST_VARIATION {
            return Err(Fault::TooDeep);
        }
        self.outer.push(self.line.clone());
        match self.tree.parent(self.line.last).zip(self.line.before) {
            _ if self.line.is_spoilt => {}
            Some((parent, before)) => self.line = Line::from(parent, before),
            None => self.spoil(Fault::NothingToReplace.at(line_number)),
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
        if self.line.is_spoilt {
            return;
        }
        if self.line.before.is_none() && !self.outer.is_empty() {
            append_words(&mut self.starting_comment, text);
        } else {
            self.tree.annotations_mut(self.line.last).add_comment(text);
        }
    }

    pub fn nag(&mut self, nag: Nag) {
        if !self.line.is_spoilt && self.line.before.is_some() {
            self.tree.annotations_mut(self.line.last).add_nag(nag);
        }
    }
}
