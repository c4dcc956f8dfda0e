//! The on-screen alphabet. A key is a lower-case letter that also stands for its accented forms.

use std::iter;

use super::letters::{Language, Script, is_letter};

/// The largest alphabet (32) plus the longest word (40). This many keys still fit on the screen.
pub const MAX_KEYS: usize = 72;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// Decides which letters share a key.
    pub language: Language,
    keys: Vec<char>,
}

impl Alphabet {
    /// The alphabet for `word`, from a list that uses `list_keys`, the commonest first.
    /// It holds the whole list's keys, so that an unusual one does not give the word away.
    pub fn covering(word: &str, list_keys: &[char], language: Language) -> Self {
        let script = language.keys(word).next().map(Script::of);
        let related = list_keys.iter().copied().filter(|&key| Some(Script::of(key)) == script);
        let mut needed = Vec::new();
        for key in language.keys(word).chain(related) {
            if needed.len() < MAX_KEYS && !needed.contains(&key) {
                needed.push(key);
            }
        }
        let mut keys: Vec<_> = nearest_alphabet(&needed, language).chars().collect();
        needed.retain(|key| !keys.contains(key));
        needed.truncate(MAX_KEYS - keys.len());
        needed.sort_unstable();
        keys.append(&mut needed);
        Self { language, keys }
    }

    /// Reads a stored alphabet. Returns `None` for repeated or invalid keys, or too many.
    pub fn from_keys(text: &str, language: Language) -> Option<Self> {
        let keys: Vec<_> = text.chars().take(MAX_KEYS + 1).collect();
        let is_valid = |(index, &key): (usize, &char)| {
            is_letter(key) && language.key(key) == key && !keys[..index].contains(&key)
        };
        (keys.len() <= MAX_KEYS && keys.iter().enumerate().all(is_valid)).then_some(Self { language, keys })
    }

    pub fn keys(&self) -> &[char] {
        &self.keys
    }

    pub fn script(&self) -> Script {
        self.keys.first().map_or(Script::Other, |&key| Script::of(key))
    }

    pub fn spells(&self, word: &str) -> bool {
        self.language.keys(word).all(|key| self.keys.contains(&key))
    }
}

/// The alphabet that has most of `keys`, or nothing if none has any.
fn nearest_alphabet(keys: &[char], chosen: Language) -> &'static str {
    let covered = |alphabet: &&str| keys.iter().filter(|&&key| alphabet.contains(key)).count();
    let by_preference = iter::once(chosen).chain(Language::ALL).map(Language::alphabet);
    // `max_by_key` keeps the last of equal elements, so the order is reversed.
    by_preference.rev().max_by_key(covered).filter(|alphabet| covered(alphabet) > 0).unwrap_or_default()
}
