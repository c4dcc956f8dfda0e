//! Splits a list into rows of cells, and makes an entry of a row.

use std::io::Cursor;
use std::mem;

use csv::{Position, ReaderBuilder, StringRecord};

use super::cell;
use super::format::{Format, is_comment};
use crate::games::hangman::rules::{Entry, EntryError};

/// Further columns are ignored.
pub const MAX_COLUMNS: usize = 64;
/// A line with more words than this may be the hint for a shorter one above it.
const MAX_WORDS_IN_TERM: usize = 2;
/// Stands in for the delimiter of a list that has none.
const UNIT_SEPARATOR: char = '\u{1f}';

/// A record that is neither blank nor a comment.
pub struct Row<'a> {
    pub line: usize,
    /// As it is in the file, but trimmed.
    pub text: &'a str,
    /// Without quotes and markup. They are not trimmed, so that joining them gives a typed hint back.
    cells: Vec<String>,
    pub follows_blank: bool,
    pub is_first: bool,
}

impl<'a> Row<'a> {
    fn new<'b>(line: usize, text: &'a str, fields: impl Iterator<Item = &'b str>, format: &Format) -> Self {
        let clean = |field| cell::strip_markup(field, format.is_html).into_owned();
        let mut cells: Vec<_> = fields.take(MAX_COLUMNS).map(clean).collect();
        while cells.pop_if(|last| last.trim().is_empty()).is_some() {}
        if format.is_hunspell {
            cells.truncate(1);
            cells.iter_mut().for_each(|word| word.truncate(word.find(['/', '\t']).unwrap_or(word.len())));
        } else if let Some((last, before)) = cells.split_last_mut()
            && !before.iter().any(|text| cell::has_letters(text))
            && !cell::is_bare_word(last)
        {
            // The only cell with text is a typed line, which may use any separator.
            let (word, hint) = cell::split_hint(cell::strip_marker(last.trim(), format.has_markers));
            if !hint.is_empty() {
                let (word, hint) = (word.to_owned(), hint.to_owned());
                *last = word;
                cells.push(hint);
            }
        }
        Self { line, text, cells, follows_blank: false, is_first: false }
    }

    /// One item of a line that holds several words.
    pub fn of_item(line: usize, item: &'a str) -> Self {
        Self::new(line, item, [item].into_iter(), &Format::default())
    }

    /// The trimmed cell, which is empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |text| text.trim())
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|text| text.trim())
    }

    pub fn has_one_cell(&self) -> bool {
        self.cells().filter(|text| !text.is_empty()).count() == 1
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.trim_start_matches('"').starts_with(char::is_uppercase)
    }

    pub fn could_be_title(&self) -> bool {
        self.has_one_cell() && self.is_capitalised()
    }

    /// Whether it starts with a number or a bullet, as opposed to the `№` or `|` of a header.
    pub fn is_list_item(&self) -> bool {
        cell::after_marker(self.text).is_some() && !self.text.starts_with(['№', '#', '|', ',', ';'])
    }

    /// Takes the word from `column`, and the hint from those of `hint_columns` that hold text.
    pub fn entry(&self, column: usize, hint_columns: &[usize], format: &Format) -> Result<Entry, EntryError> {
        let (word, typed_hint) = self.word_and_hint(column, format);
        if typed_hint.is_empty() && self.cells.len() == 1 {
            return Entry::new(word, "");
        }
        let others = hint_columns.iter().map_while(|&column| self.cells.get(column)).map(String::as_str);
        let hint = self.join([typed_hint].into_iter().chain(others), format.delimiter);
        let in_brackets = hint.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        Entry::new(word, cell::unquote(in_brackets.unwrap_or(hint.trim())))
    }

    /// The word in a cell, and any hint that was typed after it.
    fn word_and_hint(&self, column: usize, format: &Format) -> (&str, &str) {
        let text = self.cell(column);
        if cell::is_bare_word(text) {
            return (text, "");
        }
        let (mut word, mut hint) = (cell::strip_marker(text, format.has_markers), "");
        if !self.text.starts_with('"') {
            (word, hint) = cell::split_hint(word);
        }
        if format.has_remarks
            && let Some((before, remark)) = cell::split_remark(word)
        {
            (word, hint) = (before, if hint.is_empty() { remark } else { hint });
        }
        if format.has_counts {
            word = cell::before_count(word).unwrap_or(word);
        }
        if format.has_markers || format.has_full_stops {
            word = word.trim_end_matches('.');
        }
        (cell::unquote(word), hint)
    }

    /// Joins cells into a hint, as they were typed. A number is no hint.
    fn join<'b>(&self, cells: impl Iterator<Item = &'b str>, delimiter: Option<char>) -> String {
        let cells = cells.filter(|text| !text.trim().is_empty() && !cell::is_number(text));
        let (glue, trim) = match (delimiter, self.text.contains('"')) {
            (Some(','), false) => (",", false),
            (Some(';'), false) => (";", false),
            (Some(','), true) => (", ", true),
            (Some(';'), true) => ("; ", true),
            _ => (" ", true),
        };
        cells.map(|text| if trim { text.trim() } else { text }).collect::<Vec<_>>().join(glue)
    }

    /// Whether it could define or translate the lone word in the row `above`.
    pub fn could_be_hint_for(&self, above: &Row) -> bool {
        let is_term = |row: &Row| {
            cell::strip_marker(row.text, true).split_whitespace().nth(MAX_WORDS_IN_TERM).is_none()
        };
        let is_translation =
            cell::script(self.text).zip(cell::script(above.text)).is_some_and(|(a, b)| a != b);
        above.has_one_cell()
            && cell::has_letters(above.text)
            && is_term(above)
            && !self.follows_blank
            && !self.text.starts_with(char::is_numeric)
            && (is_translation || !is_term(self))
    }
}

pub struct Rows<'a, 'f> {
    text: &'a str,
    format: &'f Format,
    reader: csv::Reader<Cursor<&'a str>>,
    record: StringRecord,
    /// The number of the line at the reader's position.
    line: usize,
    is_first: bool,
}

impl<'a, 'f> Rows<'a, 'f> {
    /// `text` has `\n` line ends.
    pub fn new(text: &'a str, format: &'f Format) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(format.delimiter.unwrap_or(UNIT_SEPARATOR) as u8)
            .quoting(format.delimiter.is_some())
            .has_headers(false)
            .flexible(true)
            .from_reader(Cursor::new(text));
        Self { text, format, reader, record: StringRecord::new(), line: 1, is_first: true }
    }

    /// Reads the next record, and returns the number of empty lines before it and its text.
    fn read_record(&mut self) -> Option<(usize, &'a str)> {
        let start = self.reader.position().byte() as usize;
        self.reader.read_record(&mut self.record).ok().filter(|&has_record| has_record)?;
        let raw = self.text.get(start..self.reader.position().byte() as usize)?;
        let record = raw.trim_start_matches('\n');
        let empty_lines = raw.len() - record.len();
        // A stray quote would swallow the lines after it, so then only the first line is taken.
        let is_quoted = |field: &str| record.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
        let is_closed = |field: &str| is_quoted(field) || is_quoted(field.trim_end_matches(' '));
        let is_stray = |field: &str| field.contains('\n') && (is_comment(record) || !is_closed(field));
        let Some(end) = record.find('\n').filter(|_| self.record.iter().take(MAX_COLUMNS).any(is_stray))
        else {
            return Some((empty_lines, record));
        };
        let first_line = &record[..=end];
        self.record = first_line.trim_end().split(self.format.delimiter.unwrap_or(UNIT_SEPARATOR)).collect();
        let mut next_line = Position::new();
        next_line.set_byte((start + empty_lines + first_line.len()) as u64);
        self.reader.seek(next_line).ok()?;
        Some((empty_lines, first_line))
    }
}

impl<'a> Iterator for Rows<'a, '_> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut follows_blank = false;
        loop {
            let (empty_lines, record) = self.read_record()?;
            let (line, text) = (self.line + empty_lines, record.trim());
            self.line = line + record.bytes().filter(|&byte| byte == b'\n').count();
            // Empty cells and a title's underline count as a blank line.
            let is_blank = text.chars().all(|c| c.is_whitespace() || ",;|\"-=_".contains(c));
            follows_blank |= is_blank || empty_lines > 0;
            // A spreadsheet quotes a comment that holds a delimiter, and Anki an id that starts with `#`.
            let unquoted =
                if self.format.metadata_columns.is_empty() { text.trim_start_matches('"') } else { text };
            let is_hunspell_comment = self.format.is_hunspell && record.starts_with('\t');
            if !is_blank && !is_comment(unquoted) && !is_hunspell_comment {
                let is_first = mem::take(&mut self.is_first);
                return Some(Row {
                    follows_blank,
                    is_first,
                    ..Row::new(line, text, self.record.iter(), self.format)
                });
            }
        }
    }
}
