//! Parses a player's list, as saved by Notepad or a spreadsheet, or a system dictionary.

use std::borrow::Cow;
use std::collections::HashMap;
use std::iter;

use super::report::{Reason, Report};
use super::{Category, WordList};
use crate::files::Decoded;
use crate::games::hangman::rules::{Entry, Language};

const SEPARATORS: [char; 3] = ['\t', ';', ','];
const HEADER_WORDS: [&str; 5] = ["word", "words", "дума", "слово", "реч"];
/// In a header, one of these before the word says that the columns are the other way round.
const HEADER_HINTS: [&str; 5] = ["hint", "clue", "definition", "meaning", "подсказка"];
/// A header is looked for in this many rows.
const HEADER_ROWS: usize = 3;
/// A longer list in lower case is a dictionary, where capitals mark names.
const DICTIONARY_LINES: usize = 10_000;

/// A line that is neither blank nor a comment.
#[derive(Clone)]
struct Row<'a> {
    line: usize,
    word: Cow<'a, str>,
    hint: Cow<'a, str>,
}

impl Row<'_> {
    fn is_reversed_header(&self) -> bool {
        is_among(&self.word, &HEADER_HINTS) && is_among(&self.hint, &HEADER_WORDS)
    }

    fn reversed(self) -> Self {
        Self { word: self.hint, hint: self.word, ..self }
    }
}

fn is_among(field: &str, names: &[&str]) -> bool {
    names.contains(&field.to_lowercase().as_str())
}

/// The list in `file`, as one category. If no word is usable, the report says why.
pub(super) fn parse(title: &str, file: &Decoded, language: Language) -> Result<WordList, Report> {
    let mut report = Report::new(file.encoding);
    let is_reversed = rows(&file.text).take(HEADER_ROWS).any(|row| row.is_reversed_header());
    let rows = rows(&file.text).map(|row| if is_reversed { row.reversed() } else { row });
    let headings = heading_rows(rows.clone());
    let mut usable = Vec::new();
    let (mut row_count, mut capitalised) = (0, 0);
    for row in rows {
        row_count += 1;
        capitalised += usize::from(has_capitals(&row.word));
        match Entry::new(&row.word, &row.hint) {
            _ if row_count <= headings => report.skip(row.line, Reason::Heading),
            Err(_) if [&row.word, &row.hint].iter().any(|text| text.contains(is_binary)) => {
                report.skip(row.line, Reason::ControlCharacters);
            }
            Err(error) => report.skip(row.line, Reason::Invalid(error)),
            Ok(entry) => usable.push((row.line, entry)),
        }
    }
    if row_count > DICTIONARY_LINES && 2 * capitalised < row_count {
        let names = usable.extract_if(.., |(_, entry)| has_capitals(entry.word()));
        names.for_each(|(line, _)| report.skip(line, Reason::Name));
    }
    let entries = merge_duplicates(usable, language, &mut report);
    report.loaded = entries.len();
    if !report.is_playable() {
        return Err(report);
    }
    let category = Category { id: title.to_lowercase(), title: title.into() };
    Ok(WordList { report: Some(report), ..WordList::new(language, vec![category], entries) })
}

/// Merges entries that have the same keys, and puts them all in the first category.
fn merge_duplicates(
    usable: Vec<(usize, Entry)>,
    language: Language,
    report: &mut Report,
) -> Vec<(Entry, usize)> {
    let (mut entries, mut indices) = (Vec::new(), HashMap::new());
    for (line, entry) in usable {
        let keys: String = language.keys(entry.word()).collect();
        let index = *indices.entry(keys).or_insert(entries.len());
        match entries.get_mut(index) {
            None => entries.push((entry, 0)),
            Some((first, _)) => {
                first.offer_hint(entry.hint().unwrap_or_default());
                report.skip(line, Reason::Duplicate);
            }
        }
    }
    entries
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    let names_separator = |line: &str| {
        let line = line.trim_matches('"');
        line.len() <= "sep=;".len() && line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
    };
    (1..)
        .zip(lines(text))
        .map(|(number, line)| (number, line.trim()))
        .skip_while(move |(_, line)| line.is_empty() || names_separator(line))
        .filter(move |(_, line)| !is_comment(line))
        .map(|(number, line)| row(number, line))
        .filter(|row| !row.word.is_empty() || !row.hint.is_empty())
}

fn row(line: usize, text: &str) -> Row<'_> {
    let Some(end) = find_unquoted(text, &SEPARATORS) else {
        return Row { line, word: unquoted(text), hint: Cow::default() };
    };
    let separator = char::from(text.as_bytes()[end]);
    Row { line, word: unquoted(&text[..end]), hint: hint(&text[end + 1..], separator).into() }
}

/// The columns after the word, as one text.
fn hint(columns: &str, separator: char) -> String {
    let mut rest = Some(columns);
    let fields = iter::from_fn(|| {
        let text = rest?;
        let end = find_unquoted(text, &[separator]);
        rest = end.map(|end| &text[end + 1..]);
        Some(unquoted(&text[..end.unwrap_or(text.len())]))
    });
    let fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
    let is_prose = separator != '\t' && !columns.contains('"');
    if is_prose {
        columns.trim_matches(|c: char| c == separator || c.is_whitespace()).into()
    } else if separator == '\t' {
        fields.join(" ")
    } else {
        fields.join(&format!("{separator} "))
    }
}

fn find_unquoted(text: &str, separators: &[char]) -> Option<usize> {
    let mut in_quotes = false;
    text.bytes().position(|byte| {
        in_quotes ^= byte == b'"';
        !in_quotes && separators.contains(&char::from(byte))
    })
}

fn unquoted(field: &str) -> Cow<'_, str> {
    let field = field.trim();
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) => inside.trim().replace("\"\"", "\"").into(),
        None => field.into(),
    }
}

/// How many rows at the top are a header and the title above it.
fn heading_rows<'a>(rows: impl Iterator<Item = Row<'a>>) -> usize {
    let is_header = |(index, row): &(usize, Row)| {
        is_among(&row.word, &HEADER_WORDS) && (*index == 0 || !row.hint.is_empty())
    };
    let headers: Vec<_> = rows.take(HEADER_ROWS).enumerate().filter(is_header).collect();
    // A first row of "Words" alone may be the title of a header with columns.
    let header = headers.iter().find(|(_, row)| !row.hint.is_empty()).or(headers.first());
    header.map_or(0, |(index, _)| index + 1)
}

fn is_binary(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

fn has_capitals(word: &str) -> bool {
    word.chars().any(|c| !matches!(c, 'a'..='z' | 'а'..='я') && c.is_uppercase())
}
