//! A player's list. A table is read once for each column that could hold the words.

use super::WordList;
use super::report::{Reason, Report};
use crate::games::hangman::rules::Entry;

/// A line number, and the entry on that line or the reason for skipping it.
pub type ParsedLine = (usize, Result<Entry, Reason>);

#[derive(Debug)]
pub struct OwnList {
    /// In the order of the file. There is at least one.
    pub columns: Vec<Column>,
    /// The index in `columns` of the one that is played unless the player picks another.
    pub(super) likeliest: usize,
}

/// The list as it reads with the words taken from one column.
#[derive(Debug)]
pub struct Column {
    /// Its place in the file, from 1.
    pub number: usize,
    pub name: String,
    pub words: WordList,
    pub report: Report,
    /// The first lines, for the player to look at.
    pub sample: Vec<ParsedLine>,
}

impl OwnList {
    /// The index in `columns` of the one with this number. The file may have changed since it was picked.
    pub fn index_of(&self, picked: Option<usize>) -> usize {
        self.columns.iter().position(|column| Some(column.number) == picked).unwrap_or(self.likeliest)
    }

    pub fn column(&self, picked: Option<usize>) -> &Column {
        &self.columns[self.index_of(picked)]
    }
}
