//! How a game ended: what the results show and the scores keep.

use std::time::Duration;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::text;
use crate::ui::widgets::Chart;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Heads the results: "Game Over", "Checkmate".
    pub title: String,
    /// A sentence under the title, or nothing.
    pub message: String,
    /// Label and value, most important first. The app adds the best result.
    pub figures: Vec<(String, String)>,
    /// Shown if there is room under the figures.
    pub chart: Option<Chart>,
    /// The score table that it belongs in, by its name on the screen: "Novice", "Puzzle, hard".
    /// Stored scores are grouped by this, so it never changes.
    pub table: String,
    /// Its line in the list of games, at most 30 columns: "340 points, 12 lines".
    pub summary: String,
    pub verdict: Verdict,
    /// What ranks it in its table, if anything does. Of equal scores the quicker game is the better.
    /// The verdict is not considered, so a race that was lost must have no score.
    pub score: Option<Score>,
    /// The time played, by the game's own clock.
    pub time: Duration,
    /// The label of the button that starts the next game, if there can be one.
    pub again: Option<&'static str>,
    /// Any of these bars it from setting a record.
    pub aids: Vec<Aid>,
}

impl Outcome {
    pub const NEW_GAME: Option<&'static str> = Some("New game");
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
    /// Over without a win or loss for the player: a game for points, or between two people.
    Played,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    #[display("{}", text::count(*_0, "point"))]
    Points(u64),
    /// In hundredths of a percent.
    #[display("{}.{:02}%", _0 / 100, _0 % 100)]
    Percent(u64),
    /// Lower is better.
    #[display("{}", text::stopwatch(Duration::from_millis(*_0)))]
    Milliseconds(u64),
    #[display("{_0} in a row")]
    Streak(u64),
}

impl Score {
    pub fn value(self) -> u64 {
        let (Self::Points(value) | Self::Percent(value) | Self::Milliseconds(value) | Self::Streak(value)) =
            self;
        value
    }

    /// Greater for the better score.
    pub fn sort_key(self) -> u64 {
        if let Self::Milliseconds(time) = self { u64::MAX - time } else { self.value() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    #[display("a chosen seed")]
    ChosenSeed,
    #[display("a chosen word")]
    ChosenWord,
    #[display("a chosen position")]
    ChosenPosition,
    #[display("undo")]
    Undo,
    #[display("hints")]
    Hints,
    /// A daily game that was already played on its date.
    #[display("a second try")]
    Repeat,
}

impl Aid {
    /// Whether the player could know the game beforehand, as opposed to getting help during it.
    pub fn is_known_in_advance(self) -> bool {
        !matches!(self, Self::Undo | Self::Hints)
    }

    /// Why a game with these aids is not among the best, or nothing if there are none.
    pub fn remark(aids: &[Self]) -> String {
        let names: Vec<_> = aids.iter().map(ToString::to_string).collect();
        if aids.is_empty() { String::new() } else { format!("Not ranked: {}.", names.join(" and ")) }
    }
}
