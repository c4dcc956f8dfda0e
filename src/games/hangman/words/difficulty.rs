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

/// The distinct keys of every word in a list. Tables here are indexed by code point, for speed.
pub(super) struct Spellings {
    /// One word's after another's.
    keys: Vec<char>,
    ends: Vec<usize>,
    /// How many words have each key.
    counts: Vec<usize>,
}

impl Spellings {
    pub fn of<'a>(words: impl Iterator<Item = &'a str>, language: Language) -> Self {
        let (mut keys, mut ends, mut counts) = (Vec::new(), Vec::new(), Vec::new());
        // The number, from 1, of the last word that had each key.
        let mut seen_in = Vec::new();
        for (number, word) in (1usize..).zip(words) {
            for key in language.keys(word) {
                let code = key as usize;
                if code >= counts.len() {
                    counts.resize(code + 1, 0);
                    seen_in.resize(code + 1, 0);
                }
                if std::mem::replace(&mut seen_in[code], number) != number {
                    counts[code] += 1;
                    keys.push(key);
                }
            }
            ends.push(keys.len());
        }
        Self { keys, ends, counts }
    }

    /// The keys by how many words contain them, and then by code point.
    pub fn ranked_keys(&self) -> Vec<char> {
        let used = (0..).zip(&self.counts).filter(|&(_, &count)| count > 0);
        let mut keys: Vec<_> = used.filter_map(|(code, _)| char::from_u32(code)).collect();
        keys.sort_by_key(|&key| Reverse(self.counts[key as usize]));
        keys
    }

    /// For each word, the misses of a guesser who tries keys in this order until it is complete.
    pub fn misses(&self, order: &[char]) -> impl Iterator<Item = usize> {
        let mut tries = vec![0; self.counts.len()];
        for (number, &key) in (1usize..).zip(order) {
            if let Some(tries) = tries.get_mut(key as usize) {
                *tries = number;
            }
        }
        self.ends.iter().scan(0, move |start, &end| {
            let keys = &self.keys[std::mem::replace(start, end)..end];
            let last_try = keys.iter().fold(0, |last, &key| tries[key as usize].max(last));
            Some(last_try.saturating_sub(keys.len()))
        })
    }
}
