//! What became of the lines of a player's list. It names lines, never words, which would spoil them.

use std::collections::BTreeMap;

use crate::games::hangman::rules::Flaw;
use crate::text;

const LINES_NAMED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Heading,
    Flawed(Flaw),
    Name,
    Duplicate,
}

impl Reason {
    fn describe(self, count: usize) -> String {
        match self {
            Self::Heading => text::count(count, "heading"),
            Self::Flawed(Flaw::TooShort) => format!("{count} too short"),
            Self::Flawed(Flaw::TooLong) => format!("{count} too long"),
            Self::Flawed(Flaw::Digits) => format!("{count} with digits"),
            Self::Flawed(Flaw::Signs) => format!("{count} with signs"),
            Self::Flawed(Flaw::MixedScripts) => format!("{count} in mixed scripts"),
            Self::Flawed(Flaw::Possessive) => text::count(count, "possessive"),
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
    skipped: BTreeMap<Reason, Skipped>,
}

impl Report {
    pub(super) fn new(encoding: &'static str) -> Self {
        Self { encoding, ..Self::default() }
    }

    pub(super) fn skip(&mut self, line: usize, reason: Reason) {
        let skipped = self.skipped.entry(reason).or_default();
        skipped.count += 1;
        if skipped.first_lines.len() < LINES_NAMED {
            skipped.first_lines.push(line);
        }
    }

    /// "12 words loaded (UTF-8)".
    pub fn summary(&self) -> String {
        format!("{} loaded ({})", text::count(self.loaded, "word"), self.encoding)
    }

    /// All of it, as sentences without their full stops.
    pub fn lines(&self) -> Vec<String> {
        let skipped = self.skipped().into_iter().map(|reason| format!("Skipped {reason}"));
        [self.summary()].into_iter().chain(skipped).collect()
    }

    /// For each reason, such as "2 with digits: lines 4, 9".
    pub fn skipped(&self) -> Vec<String> {
        let describe = |(reason, skipped): (&Reason, &Skipped)| {
            let numbers: Vec<_> = skipped.first_lines.iter().map(usize::to_string).collect();
            let lines = if skipped.count == 1 { "line" } else { "lines" };
            let more = if skipped.count > LINES_NAMED { "..." } else { "" };
            format!("{}: {lines} {}{more}", reason.describe(skipped.count), numbers.join(", "))
        };
        self.skipped.iter().map(describe).collect()
    }
}
