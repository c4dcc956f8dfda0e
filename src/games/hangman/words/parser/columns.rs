//! Chooses the column that holds the words, and those that hold the hints.

use std::collections::HashSet;

use super::format::Format;
use super::headings::{ColumnRole, role_of};
use super::rows::{MAX_COLUMNS, Row};
use crate::text::quoted;

/// More would not fit on the screen.
const MAX_ALTERNATIVES: usize = 7;

pub struct Columns {
    pub likeliest: usize,
    /// The other columns in which the first rows have any playable word.
    pub alternatives: Vec<usize>,
    /// A column of single words, if no header decides and the likeliest column holds long phrases.
    pub rival: Option<usize>,
    /// The header's cells, if there is one.
    names: Vec<String>,
    /// The columns that hold neither words nor hints.
    ignored: Vec<usize>,
    width: usize,
}

impl Columns {
    /// `rows` are the first rows below the headings.
    pub fn choose(rows: &[Row], names: &[String], format: &Format) -> Self {
        let role = |column: usize| names.get(column).and_then(|name| role_of(name));
        let distinct_words = |column| {
            let entries = rows.iter().filter_map(|row| row.entry(column, &[], format).ok());
            entries.map(|entry| entry.word().to_owned()).collect::<HashSet<_>>().len()
        };
        let width = rows.iter().map(|row| row.cells().count()).max().unwrap_or(0);
        let counts: Vec<_> = (0..width).map(distinct_words).collect();
        let with_words = (0..width).filter(|&column| counts[column] > 0);
        let is_ignored = |column: &usize| {
            format.metadata_columns.contains(column) || role(*column) == Some(ColumnRole::Other)
        };

        // A column of decks or categories repeats itself, whereas most words differ.
        let rank = |column: &usize| {
            let is_named = role(*column) == Some(ColumnRole::Word);
            let is_plausible = !is_ignored(column) && role(*column) != Some(ColumnRole::Hint);
            (is_named, is_plausible, counts[*column].min(rows.len() / 2 + 1))
        };
        // `max_by_key` keeps the last of equal elements, so the order is reversed.
        let likeliest = with_words.clone().rev().max_by_key(rank).unwrap_or(0);
        let alternatives: Vec<_> =
            with_words.filter(|&column| column != likeliest).take(MAX_ALTERNATIVES).collect();
        let is_constant = |&column: &usize| {
            column < likeliest
                && rows.len() > 1
                && rows.iter().all(|row| row.cell(column) == rows[0].cell(column))
        };
        let ignored = (0..width).filter(|column| is_ignored(column) || is_constant(column)).collect();
        let is_mostly = |column: usize, test: fn(usize) -> bool| {
            2 * rows.iter().filter(|row| test(row.cell(column).split_whitespace().count())).count()
                > rows.len()
        };
        let has_phrases = role(likeliest).is_none() && is_mostly(likeliest, |words| words > 2);
        let rival =
            alternatives.iter().copied().find(|&column| has_phrases && is_mostly(column, |words| words == 1));
        Self { likeliest, alternatives, rival, names: names.to_vec(), ignored, width }
    }

    /// The columns that make up the hint, in ascending order, when the words come from `word_column`.
    pub fn hints_for(&self, word_column: usize) -> Vec<usize> {
        let is_usable = |column: &usize| *column != word_column && !self.ignored.contains(column);
        let is_named = |&column: &usize| role_of(&self.names[column]) == Some(ColumnRole::Hint);
        if let Some(named) = (0..self.names.len()).filter(is_usable).find(is_named) {
            // Unquoted delimiters in the last column spill into further cells.
            let end = if named + 1 == self.names.len() { MAX_COLUMNS } else { named + 1 };
            (named..end).filter(is_usable).collect()
        } else if word_column != self.likeliest {
            vec![self.likeliest]
        } else if word_column > 0 && word_column + 1 == self.width {
            (0..word_column).filter(is_usable).collect()
        } else {
            (word_column + 1..MAX_COLUMNS).filter(is_usable).collect()
        }
    }

    pub fn name(&self, column: usize) -> String {
        let name = self.names.get(column).filter(|name| !name.is_empty());
        name.map_or_else(|| format!("Column {}", column + 1), |name| quoted(name))
    }
}
