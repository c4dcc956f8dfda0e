//! Difficulty, measured by how often a guesser of common letters misses.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::games::hangman::rules::Language;

/// A pool of fewer words is not split into levels.
const FEWEST_TO_SPLIT: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// From 1, as on the command line.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// Its third of `count` words that are sorted by score.
    pub(super) fn share_of(self, count: usize) -> Range<usize> {
        if count < FEWEST_TO_SPLIT { 0..count } else { count * self as usize / 3..count * self.number() / 3 }
    }
}

/// A number for each key. Indexing by code point is what lets a whole dictionary load at once.
#[derive(Default)]
struct ByKey(Vec<usize>);

impl ByKey {
    fn at(&mut self, key: char) -> &mut usize {
        let index = key as usize;
        if index >= self.0.len() {
            self.0.resize(index + 1, 0);
        }
        &mut self.0[index]
    }
}

/// Finds the distinct keys of one word after another.
#[derive(Default)]
struct Distinct {
    /// The number of the last word that had each key.
    seen_in: ByKey,
    words: usize,
}

impl Distinct {
    fn keys(&mut self, word: &str, language: Language) -> impl Iterator<Item = char> {
        self.words += 1;
        language.keys(word).filter(|&key| std::mem::replace(self.seen_in.at(key), self.words) != self.words)
    }
}

/// The keys by how many of `words` contain them, and then by code point.
pub(super) fn ranked_keys<'a>(words: impl Iterator<Item = &'a str>, language: Language) -> Vec<char> {
    let (mut counts, mut distinct) = (ByKey::default(), Distinct::default());
    for word in words {
        distinct.keys(word, language).for_each(|key| *counts.at(key) += 1);
    }
    let used = (0..).zip(&counts.0).filter(|&(_, &count)| count > 0);
    let mut keys: Vec<_> = used.filter_map(|(code, _)| char::from_u32(code)).collect();
    keys.sort_by_key(|&key| Reverse(counts.0[key as usize]));
    keys
}

/// Tries keys in a fixed order until the word is complete.
pub(super) struct Guesser {
    /// On which try, from 1, each key comes.
    tries: ByKey,
    distinct: Distinct,
    language: Language,
}

impl Guesser {
    pub(super) fn new(order: &[char], language: Language) -> Self {
        let mut tries = ByKey::default();
        for (number, &key) in (1..).zip(order) {
            *tries.at(key) = number;
        }
        Self { tries, distinct: Distinct::default(), language }
    }

    pub(super) fn misses(&mut self, word: &str) -> usize {
        let (mut tries, mut hits) = (0, 0);
        for key in self.distinct.keys(word, self.language) {
            tries = tries.max(*self.tries.at(key));
            hits += 1;
        }
        tries.saturating_sub(hits)
    }
}
