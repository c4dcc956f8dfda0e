//! A word that can be played, with its hint.

use super::letters::{Script, is_apostrophe, is_letter, is_punctuation, normalised};
use crate::text::clean;

pub const MIN_LETTERS: usize = 2;
pub const MAX_CHARACTERS: usize = 40;
const MAX_HINT_CHARACTERS: usize = 200;

/// Why a text cannot be played. The messages never quote it, since it may be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum EntryError {
    #[error("a word needs at least {MIN_LETTERS} letters")]
    TooShort,
    #[error("a word may have at most {MAX_CHARACTERS} characters")]
    TooLong,
    #[error("a word may not hold digits")]
    Digits,
    #[error("a word may hold only letters, spaces, hyphens and apostrophes")]
    Signs,
    #[error("a word may not mix scripts, such as Latin and Cyrillic")]
    MixedScripts,
    #[error("a single word may not end in 's")]
    Possessive,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    word: Box<str>,
    hint: Box<str>,
}

impl Entry {
    pub fn new(word: &str, hint: &str) -> Result<Self, EntryError> {
        let word = word.trim();
        // Rejects huge input before normalising it. Even with combining accents, a valid word is far shorter.
        if word.len() > MAX_CHARACTERS * 16 {
            return Err(EntryError::TooLong);
        }
        let word = normalised(word);
        check(&word)?;
        let mut entry = Self { word: word.into(), hint: Box::default() };
        entry.offer_hint(hint);
        Ok(entry)
    }

    /// Takes `word` as it is. It stands in for a word that is only partly known.
    pub(super) fn unchecked(word: String, hint: &str) -> Self {
        let mut entry = Self { word: word.into(), hint: Box::default() };
        entry.offer_hint(hint);
        entry
    }

    pub fn word(&self) -> &str {
        &self.word
    }

    pub fn hint(&self) -> Option<&str> {
        Some(&*self.hint).filter(|hint| !hint.is_empty())
    }

    /// Control characters are removed, and a long hint is truncated.
    pub fn offer_hint(&mut self, hint: &str) {
        if self.hint.is_empty() && !hint.is_empty() {
            let hint = clean(hint);
            let mut letters = hint.trim().chars();
            let start: String = letters.by_ref().take(MAX_HINT_CHARACTERS - 1).collect();
            let end = if letters.clone().count() > 1 { "…" } else { letters.as_str() };
            self.hint = (start + end).into();
        }
    }

    pub fn is_punctuated(&self) -> bool {
        self.word.contains(is_punctuation)
    }
}

fn check(word: &str) -> Result<(), EntryError> {
    let (mut letters, mut script) = (0, None);
    for c in word.chars().filter(|&c| !is_punctuation(c)) {
        if !is_letter(c) {
            return Err(if c.is_numeric() { EntryError::Digits } else { EntryError::Signs });
        }
        if *script.get_or_insert(Script::of(c)) != Script::of(c) {
            return Err(EntryError::MixedScripts);
        }
        letters += 1;
    }
    if is_possessive(word) {
        Err(EntryError::Possessive)
    } else if letters < MIN_LETTERS {
        Err(EntryError::TooShort)
    } else if word.chars().count() > MAX_CHARACTERS {
        Err(EntryError::TooLong)
    } else {
        Ok(())
    }
}

fn is_possessive(word: &str) -> bool {
    word.strip_suffix(['s', 'S']).is_some_and(|stem| stem.ends_with(is_apostrophe) && !stem.contains(' '))
}
