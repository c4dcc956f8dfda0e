//! Lists with several words to a line, and how they differ from tables.

use std::collections::HashSet;

use super::format::Format;
use super::headings::{ColumnRole, role_of};
use super::rows::Row;
use super::{SAMPLE_ROWS, cell};
use crate::games::hangman::rules::Entry;

/// The first of these that a line holds separates its words.
const DELIMITERS: [&str; 8] = [";", "\t", ",", "|", " / ", " • ", "  ", " "];
/// The length of `der`, `the` and `les`.
const MAX_ARTICLE_LETTERS: usize = 3;
/// A line with this many words is a list, rather than a word and its hint.
const MIN_WORDS_IN_LINE: usize = 3;
/// An exported grid of single words with this many columns is more often a word bank than a table.
const MIN_WORD_BANK_COLUMNS: usize = 5;

/// How likely it is that every item of every line is a word to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WordLines {
    No,
    /// Every line is two words. They are read as a phrase, but may be a list in two columns.
    Pairs,
    /// The lines look like lists, but a table is likelier.
    Possibly,
    Probably,
    /// The last row holds the whole list, and any rows above it are titles.
    OneLine,
}

impl WordLines {
    /// `rows` are the first rows below the header, whose cells are `names`.
    pub fn detect(rows: &[Row], names: &[String], format: &Format) -> Self {
        let names_role = |name: &String| role_of(name).is_some_and(|role| role != ColumnRole::Other);
        if names.iter().any(names_role) || !format.metadata_columns.is_empty() {
            return Self::No;
        }
        if let Some((last, above)) = rows.split_last()
            && names.is_empty()
            && above.len() <= 2
            && above.iter().all(|row| row.could_be_title() && !WordLine::of(row).is_list())
            && WordLine::of(last).is_whole_list()
            && (above.is_empty() || !WordLine::of(last).is_sentence())
        {
            return Self::OneLine;
        }
        // Columns such as `Week 1` and `Week 2` hold words of one kind.
        let stem = |name| str::trim_end_matches(name, char::is_numeric);
        if names.len() > 1 && names.iter().all(|name| stem(name) == stem(&names[0])) {
            return Self::Probably;
        }

        let (lists, others): (Vec<_>, Vec<_>) = rows.iter().partition(|row| WordLine::of(row).is_list());
        let lists: Vec<_> = lists.into_iter().map(WordLine::of).collect();
        let untitled = others.iter().filter(|row| !row.could_be_title()).count();
        let items: Vec<_> = lists.iter().flat_map(|list| list.sample().enumerate()).collect();
        // A table's categories and parts of speech repeat themselves down a column.
        let repeats = 10 * items.iter().collect::<HashSet<_>>().len() < 9 * items.len();
        // Only some phrases in a list of phrases happen to look like lists.
        let has_phrases = untitled > 0 && lists.iter().any(|list| list.delimiter == " ");
        if are_pairs(rows) {
            Self::Pairs
        } else if lists.is_empty() || repeats || has_phrases {
            Self::No
        } else if lists.len() >= untitled.max(2) && !is_table(&lists, untitled) {
            Self::Probably
        } else if lists.len() >= untitled || others.iter().all(|row| row.has_one_cell()) {
            Self::Possibly
        } else {
            Self::No
        }
    }
}

/// Whether every row is two words of one script. Phrases with an article repeat their first words.
fn are_pairs(rows: &[Row]) -> bool {
    let mut first_words = HashSet::new();
    let mut is_pair = |(first, second)| {
        [first, second].into_iter().all(cell::is_bare_word)
            && cell::script(first) == cell::script(second)
            && first_words.insert(first)
    };
    rows.len() > 1 && rows.iter().all(|row| row.text.split_once(' ').is_some_and(&mut is_pair))
}

/// Whether the lines are a rectangle that is exported or holds definitions, or words with their hints as in `cat: pet, furry, soft`.
fn is_table(lists: &[WordLine], other_rows: usize) -> bool {
    let width = lists[0].sample().count();
    let has_width = |list: &WordLine| list.sample().count() == width;
    let is_rectangle = other_rows == 0 && width < MIN_WORD_BANK_COLUMNS && lists.iter().all(has_width);
    let has_definition = |list: &WordLine| {
        list.sample().skip(1).any(|item| item.split(' ').count() > 2 && !list.is_numbered())
    };
    (is_rectangle && (lists.iter().all(WordLine::is_exported) || lists.iter().any(has_definition)))
        || lists.iter().all(|list| list.label.starts_with(char::is_lowercase))
}

/// A row that is read as several words.
#[derive(Clone, Copy)]
pub struct WordLine<'a> {
    /// The title that leads the line, as in `Animals: cow, hen, pig`, or nothing.
    pub label: &'a str,
    list: &'a str,
    delimiter: &'static str,
}

impl<'a> WordLine<'a> {
    pub fn of(row: &Row<'a>) -> Self {
        let has_label = |(sign, _): &_| *sign == ':' && row.text.matches(':').count() == 1;
        let label_end = cell::separators(row.text).next().filter(has_label).map_or(0, |(_, at)| at.end);
        let (label, list) = row.text.split_at(label_end);
        let list = list.trim().trim_end_matches('.');
        let delimiter = DELIMITERS.into_iter().find(|&sign| list.contains(sign)).unwrap_or(" ");
        Self { label, list, delimiter }
    }

    /// The words of the line. Spaces separate them only if it looks like a list, since it may be a phrase.
    pub fn words(self, splits_phrases: bool) -> impl Iterator<Item = &'a str> {
        let is_phrase = self.delimiter == " " && !splits_phrases && !self.is_list();
        Self { delimiter: if is_phrase { "\n" } else { self.delimiter }, ..self }.items()
    }

    fn items(self) -> impl Iterator<Item = &'a str> {
        self.list.split(self.delimiter).map(str::trim).filter(|item| cell::has_letters(item))
    }

    fn sample(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.items().take(SAMPLE_ROWS)
    }

    /// Whether it looks like a list even among other lines, where it could be a row of a table.
    pub fn is_list(&self) -> bool {
        let script = self.sample().next().and_then(cell::script);
        let has_number_column = self.is_exported() && self.list.split(self.delimiter).any(cell::is_number);
        self.is_numbered()
            || (self.has_many_words()
                && !self.is_sentence()
                && !has_number_column
                && self.sample().all(|item| cell::script(item) == script && !has_hint(item)))
    }

    fn is_sentence(&self) -> bool {
        self.delimiter == " "
            && self.list.starts_with(char::is_uppercase)
            && self.sample().any(|word| word.starts_with(char::is_lowercase))
    }

    /// Whether it looks like a list when there is no other line.
    fn is_whole_list(&self) -> bool {
        // Quizlet can export its cards on one line, with semicolons between them.
        let has_cards = self.sample().count() > 1 && self.sample().all(has_hint);
        let starts_with_hint = self.sample().next().is_some_and(has_hint);
        self.is_numbered()
            || (has_cards && self.delimiter == ";")
            || (self.has_many_words() && (has_cards || !starts_with_hint))
    }

    /// Whether it is a row of a list that is printed in columns, such as `1. cat   6. dog`.
    fn is_numbered(&self) -> bool {
        let is_item =
            |item: &str| item.starts_with(char::is_numeric) && cell::strip_marker(item, false) != item;
        self.sample().count() > 1 && self.sample().all(is_item)
    }

    fn has_many_words(&self) -> bool {
        let is_word = |item: &&str| {
            let word = cell::unquote(cell::split_hint(cell::strip_marker(item, false)).0);
            !word.contains(' ') && Entry::new(word, "").is_ok()
        };
        let (items, words) = (self.sample().count(), self.sample().filter(is_word).count());
        if self.delimiter != " " {
            let are_words = 2 * words > items || self.sample().all(has_article);
            return are_words && items >= MIN_WORDS_IN_LINE && !self.list.contains('\n');
        }
        // A phrase is short or has short words.
        words == items
            && words > MIN_WORDS_IN_LINE
            && self.label.is_empty()
            && (Entry::new(self.list, "").is_err() || self.sample().all(|word| word.chars().count() > 2))
    }

    /// Whether a program wrote it. A person types a space after a comma.
    fn is_exported(&self) -> bool {
        let is_typed = self.delimiter.contains(' ') || self.list.contains(", ") || self.list.contains("; ");
        !is_typed && !self.is_numbered()
    }
}

/// Whether it is one word after a very short one, as in `der Hund` and `to run`.
fn has_article(item: &str) -> bool {
    item.split_once(' ')
        .is_some_and(|(first, rest)| first.chars().count() <= MAX_ARTICLE_LETTERS && !rest.contains(' '))
}

fn has_hint(item: &str) -> bool {
    !cell::split_hint(cell::strip_marker(item, false)).1.is_empty()
}
