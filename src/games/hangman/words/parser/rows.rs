//! Splits a list into rows of cells, and makes an entry of a row.

use std::io::Cursor;

use csv::{Position, ReaderBuilder, StringRecord};

use super::format::{Format, is_comment};
use super::{SAMPLE_ROWS, cell};
use crate::games::hangman::rules::{Entry, EntryError};

/// Further columns are ignored.
pub const MAX_COLUMNS: usize = 64;
/// A single line with this many words is a list, rather than a word and its hint.
const MIN_WORDS_IN_LINE: usize = 3;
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
        {
            // The only cell with text is a typed line, which may use any separator.
            let (word, hint) = cell::split_hint(cell::strip_marker(last.trim(), format.has_markers));
            if !hint.is_empty() {
                let (word, hint) = (word.to_owned(), hint.to_owned());
                *last = word;
                cells.push(hint);
            }
        }
        Self { line, text, cells, follows_blank: false }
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
        let mut word = cell::strip_marker(self.cell(column), format.has_markers);
        let mut typed_hint = "";
        if !self.text.starts_with('"') {
            (word, typed_hint) = cell::split_hint(word);
        }
        if let Some((before, remark)) = cell::split_bracket(word).filter(|_| format.has_brackets) {
            (word, typed_hint) = (before, if typed_hint.is_empty() { remark } else { typed_hint });
        }
        if format.has_counts {
            word = cell::before_count(word).unwrap_or(word);
        }
        if format.has_markers {
            word = word.trim_end_matches('.');
        }
        let others = hint_columns.iter().map_while(|&column| self.cells.get(column)).map(String::as_str);
        let hint = self.join([typed_hint].into_iter().chain(others), format.delimiter);
        let in_brackets = hint.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        Entry::new(cell::unquote(word), cell::unquote(in_brackets.unwrap_or(hint.trim())))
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

    /// If this one row is a list of words, a row for each of them.
    pub fn words(&self) -> Option<impl Iterator<Item = Row<'a>> + use<'a>> {
        // A title may lead the line, as in `Animals: cow, hen, pig`.
        let has_title = self.text.matches(':').count() == 1;
        let title_end = cell::separators(self.text).next().filter(|(sign, _)| *sign == ':' && has_title);
        let (title, list) = self.text.split_at(title_end.map_or(0, |(_, at)| at.end));
        let delimiter = [';', '\t', ',', ' '].into_iter().find(|&sign| list.contains(sign))?;
        let items = list
            .trim_end_matches('.')
            .split(delimiter)
            .map(str::trim)
            .filter(move |item| !item.is_empty() && (delimiter != ' ' || cell::has_letters(item)));

        let sample: Vec<_> = items.clone().take(SAMPLE_ROWS).map(cell::split_hint).collect();
        let is_word = |text: &str| !text.contains(' ') && Entry::new(cell::unquote(text), "").is_ok();
        let words = sample.iter().filter(|(word, _)| is_word(word)).count();
        let is_list = match delimiter {
            // Quizlet can export its cards on one line, with semicolons between them.
            ';' if sample.len() > 1 && sample.iter().all(|(_, hint)| !hint.is_empty()) => true,
            // A phrase is short or has short words, and a typed hint follows a separator.
            ' ' => {
                words == sample.len()
                    && words > MIN_WORDS_IN_LINE
                    && !has_title
                    && (Entry::new(list, "").is_err()
                        || sample.iter().all(|(word, _)| word.chars().count() > 2))
            }
            _ => 2 * words > sample.len() && sample.len() >= MIN_WORDS_IN_LINE && !self.text.contains('\n'),
        };
        let line = self.line;
        let row = move |item: &'a str| Row::new(line, item, [item].into_iter(), &Format::default());
        is_list.then(|| Some(title).filter(|title| !title.is_empty()).into_iter().chain(items).map(row))
    }
}

pub struct Rows<'a, 'f> {
    text: &'a str,
    format: &'f Format,
    reader: csv::Reader<Cursor<&'a str>>,
    record: StringRecord,
    /// The number of the line at the reader's position.
    line: usize,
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
        Self { text, format, reader, record: StringRecord::new(), line: 1 }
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
                return Some(Row { follows_blank, ..Row::new(line, text, self.record.iter(), self.format) });
            }
        }
    }
}
