//! Lists of words, and choosing from them.

pub mod built_in;
mod difficulty;
pub mod folder;
mod order;
mod own;
mod report;

use std::collections::BTreeMap;

use jiff::civil::{Date, date};

pub use difficulty::Level;
use difficulty::Spellings;
pub use report::Report;

use super::rules::{Alphabet, Candidates, Entry, Language};
use crate::rng::SeededRng;

/// Evil plays only lengths with this many words, if the list has any.
const ROOM_TO_DODGE: usize = 20;
const FIRST_DAY: Date = date(2000, 1, 1);
/// Fixes the order of the dailies for good.
const DAILY_SEED: u64 = 20_000_101;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    pub id: String,
    pub title: String,
}

impl Category {
    /// By its id or its title, in any case.
    pub fn is_named(&self, name: &str) -> bool {
        [&self.id, &self.title].iter().any(|own| own.to_lowercase() == name.trim().to_lowercase())
    }
}

/// An entry in its place in a list.
#[derive(Clone, Debug)]
pub struct Listed {
    pub entry: Entry,
    category: usize,
    /// The misses of a guesser who tries the list's commonest keys first.
    score: usize,
}

#[derive(Debug)]
pub struct WordList {
    pub language: Language,
    pub categories: Vec<Category>,
    /// How reading went, if it is a player's own.
    pub report: Option<Report>,
    /// Sorted by word.
    words: Vec<Listed>,
    /// Every key that it uses, the commonest first.
    keys: Vec<char>,
}

impl WordList {
    /// Each entry comes with the index of its category.
    fn new(language: Language, categories: Vec<Category>, entries: Vec<(Entry, usize)>) -> Self {
        let spellings = Spellings::of(entries.iter().map(|(entry, _)| entry.word()), language);
        let keys = spellings.ranked_keys();
        let order = order::alphabetical(&entries.iter().map(|(entry, _)| entry.word()).collect::<Vec<_>>());
        let list = |((entry, category), score)| Some(Listed { entry, category, score });
        let mut unsorted: Vec<_> = entries.into_iter().zip(spellings.misses(&keys)).map(list).collect();
        let words = order.into_iter().filter_map(|place| unsorted[place].take()).collect();
        Self { language, categories, report: None, words, keys }
    }

    pub fn find_category(&self, name: &str) -> Option<usize> {
        self.categories.iter().position(|category| category.is_named(name))
    }

    pub fn category_of(&self, word: &Listed) -> &str {
        &self.categories[word.category].title
    }

    pub fn alphabet_for(&self, word: &str) -> Alphabet {
        Alphabet::covering(word, &self.keys, self.language)
    }

    /// The words of one category or all, and of one level or all.
    pub fn pool(&self, category: Option<usize>, level: Option<Level>) -> Vec<&Listed> {
        let wanted = |word: &&Listed| category.is_none_or(|category| word.category == category);
        let mut pool: Vec<_> = self.words.iter().filter(wanted).collect();
        let Some(level) = level else { return pool };
        pool.sort_by_key(|word| word.score);
        pool[level.share_of(pool.len())].to_vec()
    }

    /// The same word for everybody on this date.
    pub fn daily(&self, date: Date) -> Option<&Listed> {
        let mut order = self.pool(None, None);
        SeededRng::new(DAILY_SEED).shuffle(&mut order);
        let days = date.duration_since(FIRST_DAY).as_hours() / 24;
        order.get(days.checked_rem_euclid(order.len() as i64)? as usize).copied()
    }

    /// The unpunctuated words of a random length, with their alphabet; `None` if there are none.
    pub fn evil(&self, rng: &mut SeededRng) -> Option<(Candidates, Alphabet)> {
        let alphabet = self.alphabet_for(&self.keys.first()?.to_string());
        let spells_all = self.keys.iter().all(|key| alphabet.keys().contains(key));
        let mut by_length = BTreeMap::<usize, Vec<&str>>::new();
        for word in self.words.iter().filter(|word| !word.entry.is_punctuated()).map(|word| word.entry.word())
        {
            if spells_all || alphabet.spells(word) {
                by_length.entry(word.chars().count()).or_default().push(word);
            }
        }
        let roomy: Vec<_> = by_length.values().filter(|words| words.len() >= ROOM_TO_DODGE).collect();
        let commonest = || by_length.values().max_by_key(|words| words.len());
        let words = rng.pick(&roomy).copied().or_else(commonest)?;
        Some((Candidates::new(words.clone()), alphabet))
    }
}

#[cfg(test)]
mod tests;
