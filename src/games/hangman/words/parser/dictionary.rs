//! Recognises a system dictionary, in which capitals mark names and abbreviations.

use crate::games::hangman::rules::is_letter;

/// A longer list that is mostly in lower case is a dictionary.
const MIN_DICTIONARY_LINES: usize = 10_000;
const GERMAN_NOUN_ENDINGS: [&str; 6] = ["ung", "ungen", "heit", "keit", "schaft", "chen"];
/// A dictionary is German if one in this many of its capitalised words has such an ending.
const GERMAN_NOUN_RATIO: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameRule {
    /// An ordinary list may use any case.
    NoNames,
    AnyCapital,
    /// German capitalises its nouns, so only abbreviations such as `GmbH` can be told apart.
    InnerCapital,
}

impl NameRule {
    pub fn of(text: &str) -> Self {
        let (mut words, mut capitalised, mut german_nouns) = (0, 0, 0);
        for line in text.lines().filter_map(|line| line.find(is_letter).map(|start| &line[start..])) {
            words += 1;
            if line.starts_with(char::is_uppercase) {
                let word = line.split(|c| !is_letter(c)).next().unwrap_or(line);
                capitalised += 1;
                german_nouns += usize::from(GERMAN_NOUN_ENDINGS.iter().any(|ending| word.ends_with(ending)));
            }
        }
        if words <= MIN_DICTIONARY_LINES || 2 * capitalised >= words {
            Self::NoNames
        } else if german_nouns * GERMAN_NOUN_RATIO > capitalised {
            Self::InnerCapital
        } else {
            Self::AnyCapital
        }
    }

    pub fn is_name(self, word: &str) -> bool {
        match self {
            Self::NoNames => false,
            Self::AnyCapital => word.contains(is_capital),
            Self::InnerCapital => word.chars().skip(1).any(is_capital),
        }
    }
}

/// Small Cyrillic letters are ruled out first, since looking each one up is slow in a long list.
fn is_capital(c: char) -> bool {
    !matches!(c, 'а'..='я') && c.is_uppercase()
}
