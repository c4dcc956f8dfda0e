//! The tags as a player edits them.

use super::GameTree;
use crate::games::chess::pgn::symbol::{self, UNFINISHED};
use crate::games::chess::pgn::tags::SEVEN_TAG_ROSTER;
use crate::games::chess::pgn::variants::VARIANT_TAGS;
use crate::text::quoted;

const RESULT: &str = "Result";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TagError {
    #[error("\"{0}\" is no name for a tag; use Latin letters and digits, as in WhiteElo")]
    Name(String),
    #[error("the {0} tag follows from the game itself, and cannot be changed")]
    Fixed(String),
    #[error("\"{0}\" is no result; use one such as 1-0 or 1/2-1/2, or * if there is none")]
    Result(String),
}

impl GameTree {
    /// The seven standard tags, blank where unknown, and then the others that [`Self::edit_tag`] takes.
    pub fn editable_tags(&self) -> Vec<(&str, &str)> {
        let value = |name| if name == RESULT { &self.result } else { self.tags.known(name).unwrap_or("") };
        let standard = SEVEN_TAG_ROSTER.map(|(name, _)| name);
        let others =
            self.tags.iter().filter(|(name, _)| !is_among(&standard, name) && !is_among(&VARIANT_TAGS, name));
        standard.map(|name| (name, value(name))).into_iter().chain(others).collect()
    }

    /// A blank value removes the tag.
    pub fn edit_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        let value = value.trim();
        let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        if name.eq_ignore_ascii_case(RESULT) {
            let result = symbol::result(if value.is_empty() { UNFINISHED } else { value });
            self.result = result.ok_or_else(|| TagError::Result(quoted(value)))?;
            self.tags.remove(RESULT);
        } else if is_among(&VARIANT_TAGS, name) {
            return Err(TagError::Fixed(name.into()));
        } else if value.is_empty() {
            self.tags.remove(name);
        } else if self.tags.get(name).is_some()
            || (name.starts_with(char::is_alphabetic) && name.chars().all(is_in_name))
        {
            self.tags.set(name, value);
        } else {
            return Err(TagError::Name(quoted(name)));
        }
        Ok(())
    }
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}
