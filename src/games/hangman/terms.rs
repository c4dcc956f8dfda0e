//! What kind of round is being played, and what it counts towards.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::options::{CLASSIC, DAILY, EVIL, TWO_PLAYERS};
use super::rules::{Language, Status};
use super::words::Level;
use crate::game::Aid;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub kind: Kind,
    pub language: Language,
    pub attempts: u32,
    /// The word's category, which for a player's list is its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    #[serde(default)]
    pub own_list: bool,
    /// A chosen word or seed, which keeps the round out of the streak.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aid: Option<Aid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Classic(Option<Level>),
    TwoPlayers(Duel),
    Evil,
    Daily(Date),
}

impl Terms {
    pub fn mode(&self) -> &'static str {
        match self.kind {
            Kind::Classic(_) => CLASSIC,
            Kind::TwoPlayers(_) => TWO_PLAYERS,
            Kind::Evil => EVIL,
            Kind::Daily(_) => DAILY,
        }
    }

    pub fn mode_name(&self) -> &'static str {
        super::INFO.mode(self.mode()).map_or("", |mode| mode.name)
    }

    /// The name of its score table and of its streak. Files hold it, so it never changes.
    pub fn table(&self) -> String {
        match self.kind {
            Kind::TwoPlayers(_) => self.mode_name().into(),
            _ if self.own_list => format!("{}, own list", self.mode_name()),
            _ => format!("{}, {}", self.mode_name(), self.language.name()),
        }
    }

    /// For the heading: "Classic, English, normal".
    pub fn title(&self) -> String {
        match self.kind {
            Kind::Classic(_) if self.aid == Some(Aid::ChosenWord) => "Classic, a chosen word".into(),
            Kind::Classic(Some(level)) => format!("{}, {}", self.table(), level.name()),
            Kind::Daily(date) => format!("{}, {date}", self.table()),
            _ => self.table(),
        }
    }

    pub fn has_streak(&self) -> bool {
        self.aid.is_none() && self.duel().is_none()
    }

    pub fn duel(&self) -> Option<Duel> {
        if let Kind::TwoPlayers(duel) = self.kind { Some(duel) } else { None }
    }

    pub fn date(&self) -> Option<Date> {
        if let Kind::Daily(date) = self.kind { Some(date) } else { None }
    }
}

/// Two players' score. Every round gives one point and swaps the roles, so it also says whose turn it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub points: [u32; 2],
}

impl Duel {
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

    pub fn score(self) -> String {
        format!("{}:{}", self.points[0], self.points[1])
    }
}
