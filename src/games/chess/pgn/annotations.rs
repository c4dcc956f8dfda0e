//! A move's annotations: comments, NAGs and clock times.

use std::time::Duration;

use crate::text::clean;

/// The suffix annotations that stand for NAGs 1 to 6.
const SUFFIXES: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
const MAX_NAGS: usize = 8;
const MAX_TIME: Duration = Duration::from_secs(1_000_000 * 3600);

/// A Numeric Annotation Glyph (NAG), as in `$2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nag(pub u8);

impl Nag {
    pub const MISTAKE: Self = Self(2);
    pub const BLUNDER: Self = Self(4);
    pub const DUBIOUS: Self = Self(6);

    /// The NAG that the `!` and `?` in `signs` stand for.
    pub(super) fn from_suffix(signs: &str) -> Option<Self> {
        let marks = signs.trim_matches(|sign| sign != '!' && sign != '?');
        let marks = marks.get(..2).unwrap_or(marks);
        (1..).zip(SUFFIXES).find(|&(_, known)| known == marks).map(|(number, _)| Self(number))
    }

    /// The suffix annotation for this NAG, such as `!` or `??`.
    pub fn suffix(self) -> Option<&'static str> {
        SUFFIXES.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    /// In words, for the glyphs that annotators really use.
    pub fn meaning(self) -> Option<&'static str> {
        Some(match self.0 {
            1 => "good move",
            2 => "mistake",
            3 => "brilliant move",
            4 => "blunder",
            5 => "interesting move",
            6 => "inaccuracy",
            7 | 8 => "only move",
            10..=12 => "equal",
            13 => "unclear",
            14 => "White is slightly better",
            15 => "Black is slightly better",
            16 => "White is better",
            17 => "Black is better",
            18 | 20 => "White is winning",
            19 | 21 => "Black is winning",
            22 | 23 => "zugzwang",
            32 | 33 => "lead in development",
            36 | 37 => "initiative",
            40 | 41 => "attack",
            44 | 45 => "compensation",
            132 | 133 => "counterplay",
            136..=139 => "time trouble",
            146 => "novelty",
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// A comment that opens a variation, before its first move.
    pub starting_comment: String,
    pub comment: String,
    pub nags: Vec<Nag>,
    /// The mover's time left after the move.
    pub clock: Option<Duration>,
    pub time_spent: Option<Duration>,
}

impl Annotations {
    pub const NONE: &Self = &Self {
        starting_comment: String::new(),
        comment: String::new(),
        nags: Vec::new(),
        clock: None,
        time_spent: None,
    };

    pub fn add_nag(&mut self, nag: Nag) {
        if self.nags.len() < MAX_NAGS && !self.nags.contains(&nag) {
            self.nags.push(nag);
        }
    }

    pub fn assessment(&self) -> Option<Nag> {
        self.nags.iter().copied().find(|nag| nag.suffix().is_some())
    }

    /// Whether the comment says more than commands for programs, such as `[%eval 0.3]`.
    pub fn has_text(&self) -> bool {
        self.comment.split_inclusive(']').any(|part| !part.trim_start().starts_with("[%"))
    }

    /// Appends to the comment, and takes any clock times out of it.
    pub fn add_comment(&mut self, text: &str) {
        let mut text = text.to_owned();
        self.clock = take_time(&mut text, "[%clk").or(self.clock);
        self.time_spent = take_time(&mut text, "[%emt").or(self.time_spent);
        append_words(&mut self.comment, &text);
    }

    /// The comment as it stands between braces.
    pub(super) fn full_comment(&self) -> String {
        let mut text = self.comment.clone();
        for (command, time) in [("clk", self.clock), ("emt", self.time_spent)] {
            if let Some(time) = time {
                append_words(&mut text, &format!("[%{command} {}]", time_text(time)));
            }
        }
        text
    }
}

/// Adds `text` as one line that is safe to show and cannot close a comment.
pub(super) fn append_words(line: &mut String, text: &str) {
    for word in clean(text).split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line.extend(word.chars().map(|letter| if letter == '}' { ')' } else { letter }));
    }
}

/// Removes the last `command` from `text`, if it holds a time.
fn take_time(text: &mut String, command: &str) -> Option<Duration> {
    let start = text.rfind(command)?;
    let end = start + text[start..].find(']')?;
    let time = read_time(text[start + command.len()..end].trim())?;
    text.replace_range(start..=end, " ");
    Some(time)
}

fn read_time(text: &str) -> Option<Duration> {
    let mut parts = text.split(':').map(|part| part.parse::<f64>().ok().filter(|&number| number >= 0.0));
    let seconds = parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part?))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64)).filter(|&time| time < MAX_TIME)
}

/// `0:02:59.9`.
fn time_text(time: Duration) -> String {
    let (seconds, thousandths) = (time.as_secs(), time.subsec_millis());
    let text = format!("{}:{:02}:{:02}.{thousandths:03}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    text.trim_end_matches('0').trim_end_matches('.').into()
}
