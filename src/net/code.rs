//! The few words that a host reads out.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Key256;
use crate::text::quoted;

/// 1,024 words in order. None is the start of another, or one letter away from another.
const WORDS: &str = include_str!("words.txt");
const WORD_COUNT: usize = 1024;
const LOCAL_LENGTH: usize = 4;
const INTERNET_LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code(Vec<String>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a code has four or five words, and this has {0}")]
    Length(usize),
    #[error("no code has the word \"{}\"", quoted(.0))]
    UnknownWord(String),
    #[error("no code has the word \"{}\"; is it \"{likely}\"?", quoted(typed))]
    Misspelt { typed: String, likely: &'static str },
}

impl Code {
    pub fn from_random(random: Key256, is_for_internet: bool) -> Self {
        let word = |pair: &[u8]| {
            WORDS
                .lines()
                .nth(usize::from(u16::from_le_bytes([pair[0], pair[1]])) % WORD_COUNT)
                .map(String::from)
        };
        let length = if is_for_internet { INTERNET_LENGTH } else { LOCAL_LENGTH };
        Self(random.0.chunks(2).filter_map(word).take(length).collect())
    }

    pub fn is_for_internet(&self) -> bool {
        self.0.len() == INTERNET_LENGTH
    }

    pub fn words(&self) -> &[String] {
        &self.0
    }

    /// The first mistake in a code that is still being typed.
    pub fn check_start(text: &str) -> Result<(), CodeError> {
        let mut words = split(text);
        if text.ends_with(char::is_alphanumeric) {
            words.pop_if(|last| WORDS.lines().any(|word| word.starts_with(last.as_str())));
        }
        words.iter().try_for_each(|word| check_word(word))?;
        if words.len() > INTERNET_LENGTH { Err(CodeError::Length(words.len())) } else { Ok(()) }
    }
}

fn split(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn check_word(typed: &str) -> Result<(), CodeError> {
    if WORDS.lines().any(|word| word == typed) {
        return Ok(());
    }
    let near = WORDS.lines().filter(|word| word.len().abs_diff(typed.len()) <= 1);
    Err(match near.into_iter().find(|word| strsim::osa_distance(word, typed) == 1) {
        Some(likely) => CodeError::Misspelt { typed: typed.into(), likely },
        None => CodeError::UnknownWord(typed.into()),
    })
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut words = split(text);
        // The host's whole first line may be pasted.
        if words.first().is_some_and(|first| first == "code") {
            words.remove(0);
        }
        words.iter().take(INTERNET_LENGTH).try_for_each(|word| check_word(word))?;
        match words.len() {
            LOCAL_LENGTH | INTERNET_LENGTH => Ok(Self(words)),
            length => Err(CodeError::Length(length)),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.join("-"))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::SeededRng;

    #[test]
    fn the_words_are_frozen_since_both_sides_and_every_save_need_them() {
        let words: Vec<_> = WORDS.lines().collect();
        assert_eq!(words.len(), WORD_COUNT);
        assert!(words.windows(2).all(|pair| pair[0] < pair[1] && !pair[1].starts_with(pair[0])));
        assert_eq!(crc32fast::hash(words.join(" ").as_bytes()), 15214936);
    }

    #[test]
    fn a_code_is_read_in_any_case_with_any_separator() {
        let code: Code = "acorn-banjo-cactus-dragon".parse().unwrap();
        for text in ["Acorn BANJO  cactus\tdragon\n", "code: acorn, banjo, cactus – dragon."] {
            assert_eq!(text.parse(), Ok(code.clone()));
        }
        assert!(!code.is_for_internet());
    }

    #[test]
    fn a_mistake_is_named() {
        let error = |text: &str| text.parse::<Code>().unwrap_err().to_string();
        assert_eq!(error("acorn banjo"), "a code has four or five words, and this has 2");
        assert_eq!(error("acorn bnajo cactus dragon"), "no code has the word \"bnajo\"; is it \"banjo\"?");
        assert_eq!(error("acorn qqq cactus dragon"), "no code has the word \"qqq\"");
    }

    #[test]
    fn a_word_is_refused_as_soon_as_it_cannot_become_one_of_the_list() {
        assert_eq!(Code::check_start("acorn ban"), Ok(()));
        assert!(Code::check_start("acorn ban ").is_err());
        assert!(Code::check_start("acorn bxq").is_err());
    }

    #[test]
    fn random_codes_read_back_and_random_text_never_panics() {
        let mut rng = SeededRng::new(1);
        for round in 0..200 {
            let bytes: [u8; 32] = std::array::from_fn(|_| rng.below(256) as u8);
            let code = Code::from_random(Key256(bytes), round % 2 == 0);
            assert_eq!(code.to_string().parse(), Ok(code.clone()));
            assert_eq!(code.is_for_internet(), round % 2 == 0);
            assert!(String::from_utf8_lossy(&bytes).parse::<Code>().is_err());
        }
    }
}
