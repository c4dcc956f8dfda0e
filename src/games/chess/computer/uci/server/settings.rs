//! The options that a host can set.

use std::sync::Arc;

use super::command::split_at;
use crate::games::chess::computer::Level;
use crate::games::chess::computer::search::TABLE_MEGABYTES;
use crate::games::chess::rules::Variant;

const MAX_MEGABYTES: i64 = 1_024;

#[derive(Debug, thiserror::Error)]
pub enum BadOption {
    #[error("there is no such option")]
    Unknown,
    #[error("the value is not a number")]
    NotANumber,
    #[error("the value is neither true nor false")]
    NotATruth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    pub megabytes: usize,
    pub level: Level,
    is_chess960: bool,
}

impl Settings {
    pub const DEFAULT: Self = Self { megabytes: TABLE_MEGABYTES, level: Level::MAX, is_chess960: false };

    pub fn offers() -> [String; 3] {
        let [weakest, strongest] = [Level::MIN, Level::MAX].map(Level::number);
        [
            format!("option name Hash type spin default {TABLE_MEGABYTES} min 1 max {MAX_MEGABYTES}"),
            format!("option name Skill Level type spin default {strongest} min {weakest} max {strongest}"),
            "option name UCI_Chess960 type check default false".into(),
        ]
    }

    /// Takes the words after `setoption`. A number out of range becomes the nearest one in it.
    pub fn set(&mut self, words: &[&str]) -> Result<(), BadOption> {
        let (name, value) = split_at(split_at(words, "name").1, "value");
        let [name, value] = [name, value].map(|words| words.join(" ").to_lowercase());
        let number = || value.parse::<i64>().map_err(|_| BadOption::NotANumber);
        match name.as_str() {
            "hash" => self.megabytes = number()?.clamp(1, MAX_MEGABYTES) as usize,
            "skill level" => {
                let number = number()?;
                self.level =
                    Level::all().find(|level| i64::from(level.number()) >= number).unwrap_or(Level::MAX);
            }
            "uci_chess960" => self.is_chess960 = value.parse().map_err(|_| BadOption::NotATruth)?,
            _ => return Err(BadOption::Unknown),
        }
        Ok(())
    }

    pub fn variant(self) -> Arc<Variant> {
        if self.is_chess960 { Variant::chess960() } else { Variant::standard() }
    }
}
