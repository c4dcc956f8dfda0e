//! The order of a list's games.

use std::cmp::Ordering;

use super::columns::Column;
use super::entry::GameEntry;
use super::filter_list::folded;
use super::query::numbers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    pub column: Column,
    pub is_descending: bool,
}

/// A game's value in the column that is sorted by, worked out once.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SortKey {
    Number(u64),
    Text(Box<str>),
}

impl Sort {
    /// Names go from A to Z, and figures and dates from the highest down.
    pub fn by(column: Column) -> Self {
        let is_descending =
            matches!(column, Column::Rating | Column::Moves | Column::Accuracy | Column::Date);
        Self { column, is_descending }
    }

    #[must_use]
    pub fn reversed(self) -> Self {
        Self { is_descending: !self.is_descending, ..self }
    }

    /// `None` if the game has nothing in the column.
    pub fn key(self, index: usize, game: &GameEntry) -> Option<SortKey> {
        let text = |text: &str| (!text.is_empty()).then(|| SortKey::Text(folded(text).into()));
        let number = match self.column {
            Column::White => return text(if game.title.is_empty() { &game.white } else { &game.title }),
            Column::Black => return text(&game.black),
            Column::Eco => return text(&game.eco),
            Column::Event => return text(&game.event),
            Column::Number => index as u64,
            Column::Rating => game.rating()?.into(),
            Column::Result => game.my_result().or(game.results[0])? as u64,
            Column::Moves => game.moves.into(),
            Column::Accuracy => game.accuracy?.into(),
            Column::Date => date_number(&game.date)?,
        };
        Some(SortKey::Number(number))
    }

    /// Games without a key come last in either direction.
    pub fn compare(self, one: &Option<SortKey>, other: &Option<SortKey>) -> Ordering {
        match (one, other) {
            (Some(one), Some(other)) if self.is_descending => other.cmp(one),
            (Some(one), Some(other)) => one.cmp(other),
            _ => one.is_none().cmp(&other.is_none()),
        }
    }
}

/// 20240315 for `2024.03.15` or `2024-3-15`, and 20240000 for `2024`.
fn date_number(date: &str) -> Option<u64> {
    let mut parts = numbers(date).map(|part| part.min(9999));
    Some(parts.next()? * 10_000 + parts.next().unwrap_or(0) * 100 + parts.next().unwrap_or(0))
}
