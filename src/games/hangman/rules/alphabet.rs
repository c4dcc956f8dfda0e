//! The on-screen alphabet. A key is a lower-case letter that also stands for its accented forms.

use super::letters::{Language, Script, is_letter};

/// This many keys still fit on the screen.
pub const MAX_KEYS: usize = 72;

const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";
/// The Bulgarian, Russian and Serbian alphabets together.
const CYRILLIC: &str = "абвгдђежзийјклљмнњопрстћуфхцчџшщъыьэюя";
const SERBIAN_LATIN: &str = "abcčćdđefghijklmnopqrsštuvwxyzž";
/// A typed word that needs one of these gets its whole group, which hides which one it is.
const RARE_KEYS: [&str; 2] = ["ßæðđıłøœþ", "ґѓєѕіїќў"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// Decides which letters share a key.
    pub language: Language,
    keys: Vec<char>,
}

impl Alphabet {
    /// The alphabet for `word`, from a list that uses `list_keys`, the commonest first. A typed word has no
    /// list. So that the keys give nothing away, they follow from the script and the list wherever they can.
    pub fn covering(word: &str, list_keys: &[char], language: Language) -> Self {
        let word_keys: Vec<_> = language.keys(word).collect();
        let first = word_keys.first().copied().unwrap_or('a');
        let mut keys = base_keys(first, &word_keys, list_keys, language);
        let missing: Vec<_> = word_keys.iter().copied().filter(|key| !keys.contains(key)).collect();
        if keys.len() + missing.len() > MAX_KEYS {
            keys.clear();
        }
        let is_needed = |group: &&str| list_keys.is_empty() && group.contains(&missing[..]);
        let rare = RARE_KEYS.into_iter().filter(is_needed).flat_map(str::chars);
        let listed = list_keys.iter().copied().filter(|&key| Script::of(key) == Script::of(first));
        let base_length = keys.len();
        for key in word_keys.iter().copied().chain(rare).chain(listed) {
            if keys.len() < MAX_KEYS && !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys[base_length..].sort_unstable();
        Self { language, keys }
    }

    /// The language's own letters, and no others.
    pub fn of(language: Language) -> Self {
        Self { language, keys: language.alphabet().chars().collect() }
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

/// The usual alphabet of the script of the word's `first` key.
fn base_keys(first: char, word_keys: &[char], list_keys: &[char], language: Language) -> Vec<char> {
    let chosen = language.alphabet();
    let alphabet = match Script::of(first) {
        Script::Latin if language == Language::Serbian => SERBIAN_LATIN,
        Script::Latin => Language::English.alphabet(),
        Script::Greek => GREEK,
        Script::Cyrillic if !list_keys.is_empty() => nearest_cyrillic_alphabet(list_keys, language),
        Script::Cyrillic if word_keys.iter().all(|&key| chosen.contains(key)) => chosen,
        Script::Cyrillic => CYRILLIC,
        Script::Other => return neighbouring_keys(first, language),
    };
    alphabet.chars().collect()
}

/// The alphabet that has most of `keys`. Bulgarian is a part of Russian, so it is used only when chosen.
fn nearest_cyrillic_alphabet(keys: &[char], chosen: Language) -> &'static str {
    let covered = |alphabet: &&str| {
        keys.iter().filter(|&&key| Script::of(key) == Script::Cyrillic && alphabet.contains(key)).count()
    };
    // `max_by_key` keeps the last of equal elements, so the chosen language comes last.
    let languages = [Language::Serbian, Language::Russian, chosen]
        .into_iter()
        .filter(|&known| known != Language::English);
    languages.map(Language::alphabet).max_by_key(covered).unwrap_or(CYRILLIC)
}

/// The unbroken run of letters around `key` in Unicode, which is the alphabet of Hebrew, Armenian or Georgian.
/// For Chinese it is too long to be used.
fn neighbouring_keys(key: char, language: Language) -> Vec<char> {
    let before = ('\0'..=key).rev().take_while(|&c| is_letter(c)).take(MAX_KEYS + 1);
    let run = (before.last().unwrap_or(key)..=char::MAX).take_while(|&c| is_letter(c));
    run.filter(|&c| language.key(c) == c).take(MAX_KEYS + 1).collect()
}
