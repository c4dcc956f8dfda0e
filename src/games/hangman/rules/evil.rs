//! Evil hangman: no word is chosen, and each guess keeps a large word family that fits every answer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::letters::Language;
use crate::rng::SeededRng;

/// Any family of at least this share of the largest may be kept, so that the same guesses end on different words.
const MIN_FAMILY_PERCENT: usize = 75;

/// The words that fit every answer given so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidates {
    /// Separated by spaces, since one string keeps 100,000 of them quick to copy and save. The first is the
    /// one that a loss reveals.
    words: String,
    /// How many there were at the start, and after each guess.
    counts: Vec<usize>,
    /// Seeds the random choices, so that a resumed round goes on as it would have.
    #[serde(default)]
    seed: u64,
}

/// The positions of a key in a word, as a bit set. Bit 0 is the first letter.
type Pattern = u64;
const MISS: Pattern = 0;

impl Candidates {
    /// `words` are of one length and have no punctuation.
    pub fn new(words: &[&str], seed: u64) -> Self {
        Self { words: words.join(" "), counts: vec![words.len()], seed }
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

    /// Keeps one of the largest families of words that have `key` in the same positions.
    pub(super) fn narrow_by_letter(&mut self, key: char, language: Language, is_last_attempt: bool) {
        self.narrow(|words, rng| {
            let mut families = BTreeMap::<Pattern, Vec<&str>>::new();
            for word in words {
                families.entry(pattern(key, word, language)).or_default().push(word);
            }
            let largest = families.values().map(Vec::len).max().unwrap_or(0);
            // A miss is best when it ends the round, or when every answer would leave a single word.
            if let Some(misses) = families.get(&MISS).filter(|_| is_last_attempt || largest == 1) {
                return misses.clone();
            }
            let is_large = |family: &Vec<_>| 100 * family.len() >= MIN_FAMILY_PERCENT * largest;
            let mut large: Vec<_> = families.into_values().filter(is_large).collect();
            large.swap_remove(rng.below(large.len()))
        });
    }

    /// Drops the word with these keys, unless it is the only one left.
    pub(super) fn narrow_by_word(&mut self, keys: &str, language: Language) {
        self.narrow(|words, _| {
            let is_other = |word: &&str| !language.keys(word).eq(keys.chars());
            let others: Vec<_> = words.iter().copied().filter(is_other).collect();
            if others.is_empty() { words } else { others }
        });
    }

    /// Keeps the words that `choose` returns, which must not be none, and puts a random one first.
    fn narrow(&mut self, choose: impl for<'a> FnOnce(Vec<&'a str>, &mut SeededRng) -> Vec<&'a str>) {
        let mut rng = SeededRng::new(self.seed.wrapping_add(self.counts.len() as u64));
        let mut kept = choose(self.words.split(' ').collect(), &mut rng);
        let revealed = rng.below(kept.len());
        kept.swap(0, revealed);
        self.counts.push(kept.len());
        self.words = kept.join(" ");
    }
}

fn pattern(key: char, word: &str, language: Language) -> Pattern {
    let bits = (0..Pattern::BITS).zip(language.keys(word));
    bits.filter(|&(_, other)| other == key).map(|(index, _)| 1 << index).sum()
}
