//! Two players at one keyboard: their names, their score and the points that win.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::Status;
use crate::text;

pub const MAX_FIRST_TO: u32 = 20;
pub const DEFAULT_NAMES: [&str; 2] = ["Player 1", "Player 2"];
const MAX_NAME_WIDTH: u16 = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    /// Every round gives one point and swaps the roles, so the points also say whose turn it is.
    pub points: [u32; 2],
    /// As they were typed. Either may be empty.
    #[serde(default)]
    pub names: [String; 2],
    /// Without it they play on for as long as they like.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_to: Option<u32>,
}

impl Players {
    /// Safe to show, and short enough for a panel's title.
    pub fn name(&self, player: usize) -> String {
        match text::clean(&self.names[player]).trim() {
            "" => DEFAULT_NAMES[player].into(),
            name => text::truncate(name, MAX_NAME_WIDTH),
        }
    }

    pub fn setter(&self) -> usize {
        ((self.points[0] ^ self.points[1]) & 1) as usize
    }

    pub fn guesser(&self) -> usize {
        1 - self.setter()
    }

    pub fn scorer(&self, status: Status) -> Option<usize> {
        match status {
            Status::Playing => None,
            Status::Won => Some(self.guesser()),
            Status::Lost => Some(self.setter()),
        }
    }

    pub fn after(&self, status: Status) -> Self {
        let mut next = self.clone();
        if let Some(scorer) = self.scorer(status) {
            next.points[scorer] = next.points[scorer].saturating_add(1);
        }
        next
    }

    pub fn winner(&self) -> Option<usize> {
        self.points.iter().position(|&points| self.first_to.is_some_and(|needed| points >= needed))
    }

    /// "5:2", whoever has the five.
    pub fn winners_score(&self) -> String {
        let [first, second] = self.points;
        format!("{}:{}", first.max(second), first.min(second))
    }

    /// Each name with its points.
    pub fn figures(&self) -> Vec<(String, String)> {
        (0..2).map(|player| (self.name(player), self.points[player].to_string())).collect()
    }

    /// "Ana 2:1 Ben", or "Score 2:1" if neither has a name.
    pub fn standing(&self) -> String {
        if self.names.iter().all(String::is_empty) {
            format!("Score {self}")
        } else {
            format!("{} {self} {}", self.name(0), self.name(1))
        }
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.points[0], self.points[1])
    }
}
