//! Evil hangman: no word is chosen, and each guess keeps the largest word family that fits every answer.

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

/// The positions of a key in a word, as a bit set. Bit 0 is the first letter.
type Pattern = u64;
const MISS: Pattern = 0;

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

    /// Keeps the largest family of words that have `key` in the same positions.
    pub(super) fn narrow_by_letter(&mut self, key: char, language: Language, is_last_attempt: bool) {
        let mut families = BTreeMap::<Pattern, Vec<&str>>::new();
        for word in self.words.split(' ') {
            families.entry(pattern(key, word, language)).or_default().push(word);
        }
        // Ties go to the family that reveals the fewest letters, and then to the leftmost positions.
        let kept = families.into_iter().max_by_key(|(pattern, words)| {
            let ends_round = is_last_attempt && *pattern == MISS;
            (ends_round, words.len(), Reverse(pattern.count_ones()), pattern.reverse_bits())
        });
        let kept = kept.map(|(_, words)| words).unwrap_or_default();
        self.counts.push(kept.len());
        self.words = kept.join(" ");
    }

    /// Drops the word with these keys, unless it is the only one left.
    pub(super) fn narrow_by_word(&mut self, keys: &str, language: Language) {
        let others: Vec<_> = self.words().filter(|word| !language.keys(word).eq(keys.chars())).collect();
        let count = others.len().max(1);
        if !others.is_empty() {
            self.words = others.join(" ");
        }
        self.counts.push(count);
    }
}

fn pattern(key: char, word: &str, language: Language) -> Pattern {
    let bits = (0..Pattern::BITS).zip(language.keys(word));
    bits.filter(|&(_, other)| other == key).map(|(index, _)| 1 << index).sum()
}
