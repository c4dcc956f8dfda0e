//! The facts about a round that its rules do not need: its mode, its category and its score table.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mode::GameMode;
use super::rules::{Language, Status};
use super::words::Level;
use crate::game::Aid;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundInfo {
    pub kind: RoundKind,
    pub language: Language,
    pub attempts: u32,
    /// The word's category, which for a player's list is its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    #[serde(default, rename = "own_list")]
    pub is_own_list: bool,
    /// A chosen word or seed, which keeps the round out of the streak.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aid: Option<Aid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoundKind {
    Classic(Option<Level>),
    TwoPlayers(MatchScore),
    Evil,
    Daily(Date),
}

impl RoundInfo {
    pub fn mode(&self) -> GameMode {
        match self.kind {
            RoundKind::Classic(_) => GameMode::Classic,
            RoundKind::TwoPlayers(_) => GameMode::TwoPlayers,
            RoundKind::Evil => GameMode::Evil,
            RoundKind::Daily(_) => GameMode::Daily,
        }
    }

    /// The name of its score table and of its streak. It is stored in files, so it never changes.
    pub fn score_table(&self) -> String {
        match self.kind {
            RoundKind::TwoPlayers(_) => self.mode().name().into(),
            _ if self.is_own_list => format!("{}, own list", self.mode().name()),
            _ => format!("{}, {}", self.mode().name(), self.language.name()),
        }
    }

    /// For the heading: "Classic, English, normal".
    pub fn title(&self) -> String {
        match self.kind {
            RoundKind::Classic(_) if self.aid == Some(Aid::ChosenWord) => "Classic, a chosen word".into(),
            RoundKind::Classic(Some(level)) => format!("{}, {}", self.score_table(), level.name()),
            RoundKind::Daily(date) => format!("{}, {date}", self.score_table()),
            _ => self.score_table(),
        }
    }

    pub fn has_streak(&self) -> bool {
        self.aid.is_none() && self.match_score().is_none()
    }

    pub fn match_score(&self) -> Option<MatchScore> {
        if let RoundKind::TwoPlayers(score) = self.kind { Some(score) } else { None }
    }

    pub fn date(&self) -> Option<Date> {
        if let RoundKind::Daily(date) = self.kind { Some(date) } else { None }
    }
}

/// Two players' score. Every round gives one point and swaps the roles, so it also says whose turn it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    pub points: [u32; 2],
}

impl MatchScore {
    pub const NAMES: [&str; 2] = ["Player 1", "Player 2"];

    pub fn setter(self) -> usize {
        ((self.points[0] ^ self.points[1]) & 1) as usize
    }

    pub fn guesser(self) -> usize {
        1 - self.setter()
    }

    pub fn scorer(self, status: Status) -> Option<usize> {
        match status {
            Status::Playing => None,
            Status::Won => Some(self.guesser()),
            Status::Lost => Some(self.setter()),
        }
    }

    pub fn after(mut self, status: Status) -> Self {
        if let Some(scorer) = self.scorer(status) {
            self.points[scorer] = self.points[scorer].saturating_add(1);
        }
        self
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.points[0], self.points[1])
    }
}
