//! A game as the reader collects it: its tags and movetext, not yet checked against any rules.

use std::ops::Range;

use super::annotations::Nag;
use super::tags::Tags;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Element {
    /// The range is in the game's text, as is a comment's.
    Move(Range<usize>),
    NullMove,
    Nag(Nag),
    Comment(Range<usize>),
    Open,
    Close,
}

#[derive(Default)]
pub struct RawGame {
    pub tags: Tags,
    /// Each element with its line.
    pub movetext: Vec<(Element, u64)>,
    /// The termination marker.
    pub result: Option<String>,
    pub has_foreign_letters: bool,
    /// The texts of all moves and comments, in one buffer to save an allocation for each.
    text: String,
}

impl RawGame {
    pub fn store(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }

    pub fn text(&self, range: &Range<usize>) -> &str {
        &self.text[range.clone()]
    }

    pub fn first_move(&self) -> Option<&str> {
        self.line_from(0).next()
    }

    pub fn has_moves(&self) -> bool {
        self.movetext.iter().any(|(element, _)| matches!(element, Element::Move(_) | Element::NullMove))
    }

    /// The moves from the element at `index` on, without variations, up to a null move or the line's end.
    pub fn line_from(&self, index: usize) -> impl Iterator<Item = &str> {
        let mut depth = 0usize;
        let moves = self.movetext[index..].iter().map_while(move |(element, _)| {
            match element {
                Element::Move(range) if depth == 0 => return Some(Some(self.text(range))),
                Element::NullMove | Element::Close if depth == 0 => return None,
                Element::Open => depth += 1,
                Element::Close => depth -= 1,
                _ => {}
            }
            Some(None)
        });
        moves.flatten()
    }
}
