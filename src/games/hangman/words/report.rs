//! What was loaded from a player's list and what was skipped. It gives line numbers, since words are secrets.

use std::collections::BTreeMap;

use crate::games::hangman::rules::EntryError;
use crate::text;

const MAX_LINES_LISTED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Heading,
    Invalid(EntryError),
    ControlCharacters,
    Name,
    Duplicate,
}

impl Reason {
    /// Why one line was skipped.
    pub fn explain(self) -> String {
        match self {
            Self::Heading => "a heading".into(),
            Self::Invalid(error) => error.to_string(),
            Self::ControlCharacters => "it holds control characters".into(),
            Self::Name => "a name".into(),
            Self::Duplicate => "a duplicate".into(),
        }
    }

    fn describe(self, count: usize) -> String {
        match self {
            Self::Heading => text::count(count, "heading"),
            Self::Invalid(EntryError::TooShort) => format!("{count} too short"),
            Self::Invalid(EntryError::TooLong) => format!("{count} too long"),
            Self::Invalid(EntryError::Digits) => format!("{count} with digits"),
            Self::Invalid(EntryError::Signs) => format!("{count} with signs"),
            Self::Invalid(EntryError::MixedScripts) => format!("{count} in mixed scripts"),
            Self::Invalid(EntryError::Possessive) => text::count(count, "possessive"),
            Self::ControlCharacters => format!("{count} with control characters"),
            Self::Name => text::count(count, "name"),
            Self::Duplicate => text::count(count, "duplicate"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Skipped {
    count: usize,
    first_lines: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(super) encoding: &'static str,
    pub(super) loaded: usize,
    /// The number of the words' column, if an earlier column has words too.
    pub(super) column: Option<usize>,
    skipped: BTreeMap<Reason, Skipped>,
}

impl Report {
    pub(super) fn new(encoding: &'static str) -> Self {
        Self { encoding, ..Self::default() }
    }

    pub(super) fn skip(&mut self, line: usize, reason: Reason) {
        let skipped = self.skipped.entry(reason).or_default();
        skipped.count += 1;
        if skipped.first_lines.len() < MAX_LINES_LISTED {
            skipped.first_lines.push(line);
        }
    }

    /// A few lines of a binary file may be words by chance, so those must outnumber the unreadable ones.
    pub(super) fn is_playable(&self) -> bool {
        self.loaded > 0 && self.loaded >= self.count(Reason::ControlCharacters)
    }

    /// Why the list is not playable.
    pub(super) fn failure(&self) -> String {
        match (self.count(Reason::ControlCharacters), self.skipped().join("; ")) {
            (0, skipped) if skipped.is_empty() => "there is no usable word in it".into(),
            (0, skipped) => format!("there is no usable word in it (skipped {skipped})"),
            _ => "its lines hold control characters instead of words; save it as UTF-8 text or CSV".into(),
        }
    }

    fn count(&self, reason: Reason) -> usize {
        self.skipped.get(&reason).map_or(0, |skipped| skipped.count)
    }

    /// For example, "12 words loaded (UTF-8)".
    pub fn summary(&self) -> String {
        let column = self.column.map(|number| format!(" from column {number}")).unwrap_or_default();
        format!("{} loaded{column} ({})", text::count(self.loaded, "word"), self.encoding)
    }

    /// The whole report, as sentences without full stops.
    pub fn lines(&self) -> Vec<String> {
        let skipped = self.skipped().into_iter().map(|reason| format!("Skipped {reason}"));
        [self.summary()].into_iter().chain(skipped).collect()
    }

    /// One line for each reason, such as "2 with digits: lines 4, 9".
    pub fn skipped(&self) -> Vec<String> {
        let describe = |(reason, skipped): (&Reason, &Skipped)| {
            let numbers: Vec<_> = skipped.first_lines.iter().map(usize::to_string).collect();
            let lines = if skipped.count == 1 { "line" } else { "lines" };
            let more = if skipped.count > MAX_LINES_LISTED { "..." } else { "" };
            format!("{}: {lines} {}{more}", reason.describe(skipped.count), numbers.join(", "))
        };
        self.skipped.iter().map(describe).collect()
    }
}
