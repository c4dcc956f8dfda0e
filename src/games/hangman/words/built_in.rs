//! The lists that are compiled in. `[id] Title` opens a category, and a tab separates a word from its hint.

use super::{Category, WordList};
use crate::games::hangman::rules::{Entry, Language};

pub(super) fn text(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("lists/en.txt"),
        Language::Bulgarian => include_str!("lists/bg.txt"),
        Language::Russian => include_str!("lists/ru.txt"),
        Language::Serbian => include_str!("lists/sr.txt"),
    }
}

pub fn categories(language: Language) -> impl Iterator<Item = Category> {
    text(language).lines().filter_map(category)
}

pub fn list(language: Language) -> WordList {
    let (mut categories, mut entries) = (Vec::new(), Vec::new());
    for line in text(language).lines() {
        categories.extend(category(line));
        let entry = line.split_once('\t').and_then(|(word, hint)| Entry::new(word, hint).ok());
        entries.extend(entry.zip(categories.len().checked_sub(1)));
    }
    WordList::new(language, categories, entries)
}

fn category(line: &str) -> Option<Category> {
    let (id, title) = line.strip_prefix('[')?.split_once("] ")?;
    Some(Category { id: id.into(), title: title.into() })
}
