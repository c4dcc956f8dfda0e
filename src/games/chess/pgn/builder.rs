//! Plays a game's moves and variations into a tree, in one variant and one language.

use std::mem;

use super::errors::GameErrorKind;
use super::languages::Language;
use super::raw_game::{Element, RawGame};
use super::{Annotations, GameError, GameTree, MAX_MOVES, MAX_VARIATION_DEPTH, Nag, NodeId, move_number};
use crate::games::chess::rules::{Move, Position, ReadMoveError};
use crate::text::quoted;

/// How many later moves may settle which of two checkers captures was meant.
const MAX_LOOKAHEAD_PLIES: usize = 100;

/// The end of the main line, or of a variation that is still open.
#[derive(Clone)]
struct Line {
    last: NodeId,
    position: Position,
    /// The position before `last`, once this line has a move of its own.
    before: Option<Position>,
    state: LineState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineState {
    Playing,
    /// The variation follows no move, so it can hold only annotations.
    ReplacesNothing,
    /// The rest of a variation is skipped after an illegal move.
    Skipped,
}

pub struct TreeBuilder<'a> {
    pub tree: GameTree,
    pub language: &'static Language,
    pub error: Option<GameError>,
    /// The first error that cut a variation short.
    pub warning: Option<GameError>,
    /// Every move of the tree, with the index of its element.
    pub moves: Vec<(usize, Move)>,
    raw: &'a RawGame,
    line: Line,
    /// The lines around the current one, the main line first.
    outer: Vec<Line>,
    /// The annotations before a variation's first move, held until that move is read.
    pending_comment: String,
    pending_nags: Vec<Nag>,
}

impl<'a> TreeBuilder<'a> {
    /// Adds the first `length` elements of `raw` to an empty tree, or as many as come before an error.
    pub fn build(tree: GameTree, language: &'static Language, raw: &'a RawGame, length: usize) -> Self {
        let line =
            Line { last: NodeId::START, position: *tree.start(), before: None, state: LineState::Playing };
        let mut builder = Self {
            tree,
            language,
            error: None,
            warning: None,
            moves: Vec::new(),
            raw,
            line,
            outer: Vec::new(),
            pending_comment: String::new(),
            pending_nags: Vec::new(),
        };
        builder.error = (0..length).try_for_each(|index| builder.add(index)).err();
        builder
    }

    /// The last position of the main line.
    pub fn end(&self) -> Position {
        self.outer.first().unwrap_or(&self.line).position
    }

    /// The last position of the line that was being read.
    pub fn position(&self) -> &Position {
        &self.line.position
    }

    fn add(&mut self, index: usize) -> Result<(), GameError> {
        let (element, line_number) = &self.raw.movetext[index];
        match element {
            Element::Open if self.outer.len() >= MAX_VARIATION_DEPTH => {
                return Err(GameErrorKind::TooDeep.at(*line_number));
            }
            Element::Open => self.open(),
            Element::Close => self.close(),
            _ if self.line.state == LineState::Skipped => {}
            Element::Comment(range) if self.awaits_first_move() => {
                self.pending_comment.extend([self.raw.text(range), " "]);
            }
            Element::Nag(nag) if self.awaits_first_move() => self.pending_nags.push(*nag),
            Element::Comment(range) => {
                self.tree.annotations_mut(self.line.last).add_comment(self.raw.text(range))
            }
            Element::Nag(nag) => self.tree.annotations_mut(self.line.last).add_nag(*nag),
            _ if self.tree.size() >= MAX_MOVES => return Err(GameErrorKind::TooManyMoves.at(*line_number)),
            Element::Move(_) | Element::NullMove => match self.read_move(index) {
                Ok(played) => self.push(index, played),
                Err(kind) if self.outer.is_empty() => return Err(kind.at(*line_number)),
                Err(kind) => {
                    self.line.state = LineState::Skipped;
                    self.warning.get_or_insert(kind.at(*line_number));
                }
            },
        }
        Ok(())
    }

    fn awaits_first_move(&self) -> bool {
        self.line.before.is_none() && !self.outer.is_empty()
    }

    fn read_move(&self, index: usize) -> Result<Move, GameErrorKind> {
        let (variant, position) = (self.tree.variant(), &self.line.position);
        let number = || move_number(variant, position);
        let text = match &self.raw.movetext[index].0 {
            _ if self.line.state == LineState::ReplacesNothing => {
                return Err(GameErrorKind::NothingToReplace);
            }
            Element::Move(range) => self.raw.text(range),
            _ if variant.is_in_check(position, position.turn()) && !variant.must_pass(position) => {
                return Err(GameErrorKind::PassInCheck { number: number() });
            }
            _ => return Ok(Move::PASS),
        };
        let english = self.language.translate(text).ok_or_else(|| ReadMoveError::Unreadable(quoted(text)));
        english
            .and_then(|english| variant.read_recorded_move(position, &english))
            .or_else(|cause| self.capture_that_fits(&cause, index).ok_or(cause))
            .map_err(|cause| GameErrorKind::Move { number: number(), text: quoted(text), cause })
    }

    /// Old PDN has short captures that fit two moves. One is taken if the line is legal only after it.
    fn capture_that_fits(&self, error: &ReadMoveError, index: usize) -> Option<Move> {
        let (variant, before) = (self.tree.variant(), &self.line.position);
        let ReadMoveError::Ambiguous { names } = error else { return None };
        let fits = |&capture: &Move| {
            let mut later = self.raw.line_from(index + 1).take(MAX_LOOKAHEAD_PLIES);
            let end = later.try_fold(variant.after(before, capture), |position, text| {
                variant.read_recorded_move(&position, text).map(|played| variant.after(&position, played))
            });
            matches!(end, Ok(_) | Err(ReadMoveError::Ambiguous { .. }))
        };
        let names = names.iter().filter(|_| variant.is_checkers());
        let mut captures =
            names.filter_map(|name| variant.read_recorded_move(before, name).ok()).filter(fits);
        captures.next().filter(|_| captures.next().is_none())
    }

    fn push(&mut self, index: usize, played: Move) {
        let line = &mut self.line;
        line.before = Some(line.position);
        self.tree.variant().make_move(&mut line.position, played);
        line.last = self.tree.push(line.last, played);
        self.moves.push((index, played));
        self.attach_pending(Annotations::add_starting_comment);
    }

    fn open(&mut self) {
        self.outer.push(self.line.clone());
        match self.tree.parent(self.line.last).zip(self.line.before) {
            _ if self.line.state == LineState::Skipped => {}
            Some((last, position)) => {
                self.line = Line { last, position, before: None, state: LineState::Playing }
            }
            None => self.line.state = LineState::ReplacesNothing,
        }
    }

    /// The annotations of a variation without moves, such as `(?)` or `({a remark})`, go to the move before.
    fn close(&mut self) {
        if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
        if !self.awaits_first_move() {
            self.attach_pending(Annotations::add_comment);
        }
    }

    fn attach_pending(&mut self, add_comment: fn(&mut Annotations, &str)) {
        if !self.pending_comment.is_empty() || !self.pending_nags.is_empty() {
            let annotations = self.tree.annotations_mut(self.line.last);
            add_comment(annotations, &mem::take(&mut self.pending_comment));
            self.pending_nags.drain(..).for_each(|nag| annotations.add_nag(nag));
        }
    }
}
