//! A word that can be played, with its hint.

use super::letters::{Script, is_apostrophe, is_letter, is_punctuation, normalised};
use crate::text::clean;

const FEWEST_LETTERS: usize = 2;
const MAX_CHARACTERS: usize = 40;
const LONGEST_HINT: usize = 200;

/// Why a text cannot be played. The messages never quote it, since it may be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Flaw {
    #[error("a word needs at least {FEWEST_LETTERS} letters")]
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
    pub fn new(word: &str, hint: &str) -> Result<Self, Flaw> {
        let word = word.trim();
        // Even as separate accents, a playable word is far shorter than this.
        if word.len() > MAX_CHARACTERS * 16 {
            return Err(Flaw::TooLong);
        }
        let word = normalised(word);
        check(&word)?;
        let mut entry = Self { word: word.into(), hint: Box::default() };
        entry.offer_hint(hint);
        Ok(entry)
    }

    pub fn word(&self) -> &str {
        &self.word
    }

    pub fn hint(&self) -> Option<&str> {
        Some(&*self.hint).filter(|hint| !hint.is_empty())
    }

    /// Takes `hint` unless there is one already.
    pub fn offer_hint(&mut self, hint: &str) {
        if self.hint.is_empty() && !hint.is_empty() {
            let hint = clean(hint);
            let mut letters = hint.trim().chars();
            let start: String = letters.by_ref().take(LONGEST_HINT - 1).collect();
            let end = if letters.clone().count() > 1 { "…" } else { letters.as_str() };
            self.hint = (start + end).into();
        }
    }

    pub fn is_punctuated(&self) -> bool {
        self.word.contains(is_punctuation)
    }
}

fn check(word: &str) -> Result<(), Flaw> {
    let (mut letters, mut script) = (0, None);
    for c in word.chars().filter(|&c| !is_punctuation(c)) {
        if !is_letter(c) {
            return Err(if c.is_numeric() { Flaw::Digits } else { Flaw::Signs });
        }
        if *script.get_or_insert(Script::of(c)) != Script::of(c) {
            return Err(Flaw::MixedScripts);
        }
        letters += 1;
    }
    if is_possessive(word) {
        Err(Flaw::Possessive)
    } else if letters < FEWEST_LETTERS {
        Err(Flaw::TooShort)
    } else if word.chars().count() > MAX_CHARACTERS {
        Err(Flaw::TooLong)
    } else {
        Ok(())
    }
}

fn is_possessive(word: &str) -> bool {
    word.strip_suffix(['s', 'S']).is_some_and(|stem| stem.ends_with(is_apostrophe) && !stem.contains(' '))
}
