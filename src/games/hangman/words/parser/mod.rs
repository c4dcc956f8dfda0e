//! Parses a player's list: whatever a teacher typed, or a spreadsheet or flashcard program exported.
//!
//! The first rows decide the [`Format`] and the [`Columns`]. The rest is streamed, so memory grows only with
//! the file and the number of distinct words.

mod cell;
mod columns;
mod dictionary;
mod format;
mod headings;
mod rows;

use std::collections::HashMap;
use std::iter;

use self::columns::Columns;
use self::dictionary::NameRule;
use self::format::Format;
use self::headings::Headings;
use self::rows::{Row, Rows};
use super::own_list::{Column, OwnList, ParsedLine};
use super::report::{Reason, Report};
use super::{Category, WordList};
use crate::files::Decoded;
use crate::games::hangman::rules::{Entry, Language};

/// How many rows decide the format and the columns, and are kept for the player to look at.
const SAMPLE_ROWS: usize = 200;
/// Soft hyphens, zero-width spaces, direction marks, byte order marks and DOS's end-of-file mark.
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}', '\u{1a}'];

/// Reads `file` as one category. If it is not playable, the report says why.
pub(super) fn parse(title: &str, file: &Decoded, language: Language) -> Result<OwnList, Report> {
    let mut text = file.text.replace(INVISIBLE, "").replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let format = Format::detect(&text);
    if let Some(delimiter) = format.delimiter {
        // The CSV reader sees a quote only at the very start of a field.
        text = text.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    }
    let parser = Parser::new(&text, format);
    let Columns { likeliest, alternatives, .. } = &parser.columns;
    let read = |&column: &usize| {
        let mut report = Report::new(file.encoding);
        report.column =
            alternatives.iter().any(|&other| other.min(*likeliest) < column).then_some(column + 1);
        let entries = merge_duplicates(parser.lines(column), language, &mut report);
        if !report.is_playable() {
            return Err(report);
        }
        let category = Category { id: title.to_lowercase(), title: title.into() };
        Ok(Column {
            number: column + 1,
            name: parser.columns.name(column),
            words: WordList::new(language, vec![category], entries),
            report,
            sample: parser.lines(column).take(SAMPLE_ROWS).collect(),
        })
    };
    let preferred = read(likeliest)?;
    let mut columns: Vec<_> = alternatives.iter().flat_map(read).collect();
    let likeliest = columns.partition_point(|column| column.number < preferred.number);
    columns.insert(likeliest, preferred);
    Ok(OwnList { columns, likeliest })
}

struct Parser<'a> {
    text: &'a str,
    format: Format,
    headings: Headings,
    columns: Columns,
    names: NameRule,
    /// The last row, if it holds the whole list.
    word_line: Option<Row<'a>>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, format: Format) -> Self {
        let mut sample: Vec<_> = Rows::new(text, &format).take(SAMPLE_ROWS).collect();
        let mut headings = Headings::find(&sample, &format);
        let is_under_titles = headings.names.is_empty()
            && sample.len() <= 3
            && sample.iter().rev().skip(1).all(Row::could_be_title);
        let word_line = sample.pop_if(|last| is_under_titles && last.words().is_some());
        if let Some(row) = &word_line {
            headings.rows = sample.len();
            sample.extend(row.words().into_iter().flatten().take(SAMPLE_ROWS));
        }
        let columns = Columns::choose(&sample[headings.rows..], &headings.names, &format);
        Self { text, headings, columns, names: NameRule::of(text), word_line, format }
    }

    fn lines(&self, column: usize) -> impl Iterator<Item = ParsedLine> {
        let table_rows = if self.word_line.is_some() { self.headings.rows } else { usize::MAX };
        let words = self.word_line.iter().filter_map(Row::words).flatten();
        let mut rows =
            Rows::new(self.text, &self.format).take(table_rows).chain(words).enumerate().peekable();
        let hint_columns = self.columns.hints_for(column);
        iter::from_fn(move || {
            let (index, row) = rows.next()?;
            let next = rows.peek().map(|(_, next)| next);
            if index < self.headings.rows || self.headings.is_subheading(&row, next, &self.format) {
                return Some((row.line, Err(Reason::Heading)));
            }
            let entry = match row.entry(column, &hint_columns, &self.format) {
                Ok(entry) if self.names.is_name(entry.word()) => Err(Reason::Name),
                Err(_) if row.text.contains(cell::is_control) => Err(Reason::ControlCharacters),
                entry => entry.map_err(Reason::Invalid),
            };
            Some((row.line, entry))
        })
    }
}

/// Merges entries that have the same keys, puts them all in the first category, and reports the rest.
fn merge_duplicates(
    lines: impl Iterator<Item = ParsedLine>,
    language: Language,
    report: &mut Report,
) -> Vec<(Entry, usize)> {
    let (mut entries, mut indices) = (Vec::new(), HashMap::new());
    for (line, parsed) in lines {
        let Ok(entry) = parsed.map_err(|reason| report.skip(line, reason)) else { continue };
        let mut keys = String::with_capacity(entry.word().len());
        keys.extend(language.keys(entry.word()));
        let index = *indices.entry(keys.into_boxed_str()).or_insert(entries.len());
        match entries.get_mut(index) {
            None => entries.push((entry, 0)),
            Some((first, _)) => {
                first.offer_hint(entry.hint().unwrap_or_default());
                report.skip(line, Reason::Duplicate);
            }
        }
    }
    report.loaded = entries.len();
    entries
}

#[cfg(test)]
mod tests;
