//! The options that a GUI can set.

use std::sync::Arc;

use super::command::split_at;
use crate::games::chess::computer::Level;
use crate::games::chess::computer::search::DEFAULT_HASH_MB;
use crate::games::chess::rules::Variant;

const MAX_HASH_MB: i64 = 1_024;

#[derive(Debug, thiserror::Error)]
pub enum OptionError {
    #[error("there is no such option")]
    Unknown,
    #[error("the value is not a number")]
    NotANumber,
    #[error("the value is neither true nor false")]
    NotABoolean,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Options {
    pub hash_mb: usize,
    pub level: Level,
    is_chess960: bool,
}

impl Options {
    pub const DEFAULT: Self = Self { hash_mb: DEFAULT_HASH_MB, level: Level::MAX, is_chess960: false };

    pub fn declarations() -> [String; 3] {
        let [min, max] = [Level::MIN, Level::MAX].map(Level::number);
        [
            format!("option name Hash type spin default {DEFAULT_HASH_MB} min 1 max {MAX_HASH_MB}"),
            format!("option name Skill Level type spin default {max} min {min} max {max}"),
            "option name UCI_Chess960 type check default false".into(),
        ]
    }

    /// Takes the words after `setoption`. A number out of range becomes the nearest one in it.
    pub fn set(&mut self, words: &[&str]) -> Result<(), OptionError> {
        let (name, value) = split_at(split_at(words, "name").1, "value");
        let [name, value] = [name, value].map(|words| words.join(" ").to_lowercase());
        let number = || value.parse::<i64>().map_err(|_| OptionError::NotANumber);
        match name.as_str() {
            "hash" => self.hash_mb = number()?.clamp(1, MAX_HASH_MB) as usize,
            "skill level" => {
                let number = number()?;
                let level = Level::all().find(|level| i64::from(level.number()) >= number);
                self.level = level.unwrap_or(Level::MAX);
            }
            "uci_chess960" => self.is_chess960 = value.parse().map_err(|_| OptionError::NotABoolean)?,
            _ => return Err(OptionError::Unknown),
        }
        Ok(())
    }

    pub fn variant(self) -> Arc<Variant> {
        if self.is_chess960 { Variant::chess960() } else { Variant::standard() }
    }
}
