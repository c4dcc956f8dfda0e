//! Detects how a list is written, from its directives and its first lines.

use super::{SAMPLE_ROWS, cell};

/// Where two are equally common, the earlier one separates the columns.
const SEPARATORS: [char; 7] = ['\t', ';', '|', ',', '-', ':', '='];
/// These separate the columns of a table. The others only separate a word from its hint.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
const HTML_SIGNS: [&str; 5] = ["</", "<br", "<img", "&nbsp;", "&amp;"];

#[derive(Debug, Default)]
pub struct Format {
    /// The column delimiter, which is ASCII. A typed list has none.
    pub delimiter: Option<char>,
    /// Whether most lines start with a bullet or a number.
    pub has_markers: bool,
    /// Whether most lines are a word, a space and a count.
    pub has_counts: bool,
    /// Whether most words are followed by a remark that no separator sets off, such as one in brackets.
    pub has_remarks: bool,
    /// Whether most lines end in a full stop.
    pub has_full_stops: bool,
    /// Whether a colon is the usual separator before a hint.
    pub has_colons: bool,
    pub is_html: bool,
    /// A Hunspell dictionary: the number of words, and then lines of `word/FLAGS`.
    pub is_hunspell: bool,
    /// The columns that Anki declares to hold a deck, a note type, tags or an id.
    pub metadata_columns: Vec<usize>,
    /// The names in Anki's `#columns:` directive.
    pub column_names: Vec<String>,
}

impl Format {
    pub fn detect(text: &str) -> Self {
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let sample: Vec<_> = lines().filter(|line| !is_comment(line)).take(SAMPLE_ROWS).collect();
        let most = |test: fn(&str) -> bool| {
            let count = sample.iter().filter(|line| test(line)).count();
            2 * count >= sample.len() && count >= sample.len().min(2)
        };
        let starts_with_count = sample.first().is_some_and(|line| line.parse::<u32>().is_ok());
        let is_hunspell =
            most(has_affix_flags) || (starts_with_count && sample.iter().any(|line| line.contains('/')));
        // A tab after a bullet separates no columns.
        let items: Vec<_> = sample.iter().map(|line| cell::strip_marker(line, false)).collect();
        let separator = commonest_separator(&items).filter(|_| !is_hunspell);
        let delimiter = separator.filter(|separator| DELIMITERS.contains(separator));
        let mut format = Self {
            delimiter,
            has_markers: most(|line| cell::after_marker(line).is_some()),
            has_counts: most(|line| {
                cell::before_count(line).is_some() && cell::separators(line).next().is_none()
            }),
            has_remarks: most(|line| {
                cell::split_remark(cell::split_hint(cell::strip_marker(line, true)).0).is_some()
            }),
            has_full_stops: most(|line| line.ends_with('.')),
            has_colons: separator == Some(':') && sample.len() > 1 && most(|line| line.contains(':')),
            is_html: sample.iter().any(|line| HTML_SIGNS.iter().any(|sign| line.contains(sign))),
            is_hunspell,
            ..Self::default()
        };
        lines()
            .take_while(|line| is_comment(line))
            .take(SAMPLE_ROWS)
            .for_each(|line| format.apply_directive(line));
        // A file that was saved again may keep a directive for another delimiter.
        if format.delimiter.is_some_and(|declared| !sample.iter().any(|line| line.contains(declared))) {
            format.delimiter = delimiter;
        }
        format
    }

    /// Applies Excel's `sep=;`, or one of Anki's `#key:value` lines.
    fn apply_directive(&mut self, line: &str) {
        let directive = line.strip_prefix('#').and_then(|directive| directive.split_once(':'));
        let Some((key, value)) = directive.or(excel_separator(line).map(|value| ("separator", value))) else {
            return;
        };
        match (key, value.trim()) {
            ("separator", name) => self.delimiter = delimiter_named(name).or(self.delimiter),
            ("html", value) => self.is_html = value.eq_ignore_ascii_case("true"),
            ("columns", names) => {
                self.column_names = names.split(self.delimiter.unwrap_or('\t')).map(String::from).collect();
            }
            ("notetype column" | "deck column" | "tags column" | "guid column", number) => {
                self.metadata_columns
                    .extend(number.parse::<usize>().ok().and_then(|number| number.checked_sub(1)));
            }
            _ => {}
        }
    }
}

/// Whether a trimmed line is a comment or a directive.
pub fn is_comment(line: &str) -> bool {
    // A spreadsheet may head its column of row numbers with a `#`.
    let is_header = |rest: &str| rest.starts_with(DELIMITERS) && rest.matches(DELIMITERS).nth(1).is_some();
    line.strip_prefix('#').is_some_and(|rest| !is_header(rest))
        || line.starts_with("//")
        || excel_separator(line).is_some()
}

fn excel_separator(line: &str) -> Option<&str> {
    let (key, value) = line.trim_matches('"').split_at_checked("sep=".len())?;
    (key.eq_ignore_ascii_case("sep=") && !cell::has_letters(value)).then_some(value)
}

fn delimiter_named(name: &str) -> Option<char> {
    let known =
        [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];
    let is_meant = |&(word, sign): &(&str, char)| name.eq_ignore_ascii_case(word) || name.starts_with(sign);
    known.into_iter().find(is_meant).map(|(_, sign)| sign)
}

/// The separator that is on the most lines. Among equals it is a tab, or else the one that usually comes first.
fn commonest_separator(lines: &[&str]) -> Option<char> {
    let votes = |&wanted: &char| {
        let is_wanted = |(separator, _)| separator == wanted;
        let anywhere = lines.iter().filter(|line| cell::separators(line).any(is_wanted)).count();
        let first = lines.iter().filter(|line| cell::separators(line).next().is_some_and(is_wanted)).count();
        (anywhere, wanted == '\t', first)
    };
    SEPARATORS.into_iter().rev().max_by_key(votes).filter(|separator| votes(separator).0 > 0)
}

fn has_affix_flags(line: &str) -> bool {
    line.split_once('/').is_some_and(|(word, flags)| {
        word.chars().all(char::is_alphabetic)
            && flags.starts_with(|c: char| c.is_uppercase() || c.is_numeric())
    })
}
