//! The word that dodges every guess but never lies.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::letters::Language;

/// The words that fit every answer given so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidates {
    /// In code-point order, with spaces between. One string keeps 100,000 of them quick to copy and save.
    words: String,
    /// How many there were at the start, and after each guess.
    counts: Vec<usize>,
}

/// The places that a key takes in a word: bit 0 is the first letter.
type Places = u64;
const MISS: Places = 0;

impl Candidates {
    /// `words` are of one length and have no punctuation.
    pub fn new(mut words: Vec<&str>) -> Self {
        words.sort_unstable();
        Self { words: words.join(" "), counts: vec![words.len()] }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.split(' ')
    }

    pub fn first(&self) -> &str {
        self.words().next().unwrap_or_default()
    }

    pub fn counts(&self) -> &[usize] {
        &self.counts
    }

    /// Keeps the largest group of words that have `key` in the same places.
    pub(super) fn dodge_letter(&mut self, key: char, language: Language, is_last_attempt: bool) {
        let mut groups = BTreeMap::<Places, Vec<&str>>::new();
        for word in self.words.split(' ') {
            groups.entry(places(key, word, language)).or_default().push(word);
        }
        // Among as many places, reversed bits are greatest for the list of places that sorts first.
        let kept = groups.into_iter().max_by_key(|(places, words)| {
            let ends_the_round = is_last_attempt && *places == MISS;
            (ends_the_round, words.len(), Reverse(places.count_ones()), places.reverse_bits())
        });
        let kept = kept.map(|(_, words)| words).unwrap_or_default();
        self.counts.push(kept.len());
        self.words = kept.join(" ");
    }

    /// Drops the word with these keys, unless it is the only one left.
    pub(super) fn dodge_word(&mut self, keys: &str, language: Language) {
        let others: Vec<_> = self.words().filter(|word| !language.keys(word).eq(keys.chars())).collect();
        let count = others.len().max(1);
        if !others.is_empty() {
            self.words = others.join(" ");
        }
        self.counts.push(count);
    }
}

fn places(key: char, word: &str, language: Language) -> Places {
    let bits = (0..Places::BITS).zip(language.keys(word));
    bits.filter(|&(_, other)| other == key).map(|(place, _)| 1 << place).sum()
}
