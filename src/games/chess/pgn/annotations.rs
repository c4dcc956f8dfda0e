//! A move's annotations: comments, NAGs, clock times and other embedded commands.

use std::time::Duration;

use crate::text::clean;

/// The suffix annotations that stand for NAGs 1 to 6.
const SUFFIXES: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
/// The signs that books and other programs write for NAGs.
const SIGNS: [(u8, &[&str]); 20] = [
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞", "~"]),
    (14, &["+=", "+/=", "⩲", "²"]),
    (15, &["=+", "=/+", "⩱", "³"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓", "µ"]),
    (18, &["+-", "+--"]),
    (19, &["-+", "-++"]),
    (22, &["⨀", "⊙"]),
    (32, &["⟳"]),
    (36, &["↑"]),
    (40, &["→"]),
    (44, &["=/∞", "=∞"]),
    (132, &["⇆"]),
    (140, &["∆", "Δ"]),
    (142, &["⌓"]),
    (145, &["RR"]),
    (146, &["N", "TN"]),
    (201, &["D"]),
];
const MAX_TIME: Duration = Duration::from_secs(1_000_000 * 3600);

/// A Numeric Annotation Glyph (NAG), as in `$2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nag(pub u8);

impl Nag {
    pub const FORCED: Self = Self(7);
    pub const MISTAKE: Self = Self(2);
    pub const BLUNDER: Self = Self(4);
    pub const DUBIOUS: Self = Self(6);

    /// The NAG that the `!` and `?` in `signs` stand for.
    pub(super) fn from_suffix(signs: &str) -> Option<Self> {
        let marks = signs.trim_matches(|sign| sign != '!' && sign != '?');
        let marks = marks.get(..2).unwrap_or(marks);
        (1..).zip(SUFFIXES).find(|&(_, known)| known == marks).map(|(number, _)| Self(number))
    }

    /// The NAG that a sign such as `+-` stands for.
    pub(super) fn from_sign(sign: &str) -> Option<Self> {
        SIGNS.iter().find(|(_, spellings)| spellings.contains(&sign)).map(|&(number, _)| Self(number))
    }

    /// The suffix annotation for this NAG, such as `!` or `??`.
    pub fn suffix(self) -> Option<&'static str> {
        SUFFIXES.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    /// The usual sign for a NAG that has no suffix, in ASCII where there is such a spelling.
    pub fn sign(self) -> Option<&'static str> {
        let &(_, spellings) = SIGNS.iter().find(|&&(number, _)| number == self.0)?;
        spellings.iter().find(|sign| sign.is_ascii()).or(spellings.first()).copied()
    }

    /// A move has one assessment, and its position one evaluation.
    fn contradicts(self, other: Self) -> bool {
        let are_both = |kind: std::ops::RangeInclusive<u8>| kind.contains(&self.0) && kind.contains(&other.0);
        self == other || are_both(1..=6) || are_both(10..=21)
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

/// The comments hold only text to show. Embedded commands such as `[%eval 0.3]` are kept apart, as the
/// text between `[%` and `]`, and written back with them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// A comment that opens a variation, before its first move.
    pub starting_comment: String,
    starting_commands: Vec<String>,
    pub comment: String,
    /// All but the clock times.
    pub commands: Vec<String>,
    pub nags: Vec<Nag>,
    /// The mover's time left after the move.
    pub clock: Option<Duration>,
    pub time_spent: Option<Duration>,
}

impl Annotations {
    pub fn add_nag(&mut self, nag: Nag) {
        if !self.nags.contains(&nag) {
            self.nags.push(nag);
        }
    }

    /// Adds `nag` in place of any other of its kind, or removes it if it is there.
    pub fn toggle_nag(&mut self, nag: Nag) {
        let is_there = self.nags.contains(&nag);
        self.nags.retain(|&known| !known.contradicts(nag));
        self.nags.extend((!is_there).then_some(nag));
        self.nags.sort_by_key(|nag| nag.suffix().is_none());
    }

    pub fn assessment(&self) -> Option<Nag> {
        self.nags.iter().copied().find(|nag| nag.suffix().is_some())
    }

    pub fn has_text(&self) -> bool {
        !self.comment.is_empty()
    }

    /// Appends a comment as it stands between braces.
    pub fn add_comment(&mut self, comment: &str) {
        for command in split_commands(comment, &mut self.comment) {
            match command.split_once(' ').map(|(name, value)| (name, read_time(value))) {
                Some(("clk", Some(time))) => self.clock = Some(time),
                Some(("emt", Some(time))) => self.time_spent = Some(time),
                _ => self.commands.push(command),
            }
        }
    }

    /// Replaces the text of both comments. The commands that were there stay.
    pub fn set_comment(&mut self, comment: &str) {
        self.starting_comment.clear();
        self.comment.clear();
        self.add_comment(comment);
    }

    /// The text of both comments.
    pub fn text(&self) -> String {
        format!("{} {}", self.starting_comment, self.comment).trim().into()
    }

    /// Moves the comment before the move to the front of the one after it.
    pub(super) fn merge_starting_comment(&mut self) {
        self.set_comment(&self.text());
        for command in std::mem::take(&mut self.starting_commands) {
            self.add_comment(&format!("[%{command}]"));
        }
    }

    /// The values of the commands with this name, the starting comment's included.
    pub(super) fn values_of(&self, name: &str) -> impl Iterator<Item = &str> {
        let commands = self.starting_commands.iter().chain(&self.commands);
        commands.filter_map(move |command| command.strip_prefix(name)?.strip_prefix(' '))
    }

    pub(super) fn add_starting_comment(&mut self, comment: &str) {
        self.starting_commands.extend(split_commands(comment, &mut self.starting_comment));
    }

    /// The comment as it stands between braces.
    pub(super) fn full_comment(&self) -> String {
        let times = [("clk", self.clock), ("emt", self.time_spent)];
        let times = times.map(|(name, time)| Some(format!("{name} {}", time_text(time?))));
        with_commands(&self.comment, self.commands.iter().chain(times.iter().flatten()))
    }

    pub(super) fn full_starting_comment(&self) -> String {
        with_commands(&self.starting_comment, &self.starting_commands)
    }
}

/// Returns the commands in `comment`, and appends the rest of it to `text`.
fn split_commands(comment: &str, text: &mut String) -> Vec<String> {
    let (mut commands, mut rest) = (Vec::new(), String::new());
    for part in comment.split_inclusive(']') {
        let Some((before, inside)) = part.strip_suffix(']').and_then(|part| part.rsplit_once("[%")) else {
            rest.push_str(part);
            continue;
        };
        let mut command = String::new();
        append_words(&mut command, inside);
        commands.push(command);
        rest.extend([before, " "]);
    }
    append_words(text, &rest);
    commands
}

fn with_commands<'a>(text: &str, commands: impl IntoIterator<Item = &'a String>) -> String {
    let mut text = text.to_owned();
    for command in commands {
        append_words(&mut text, &format!("[%{command}]"));
    }
    text
}

/// Adds `text` as one line that is safe to show and cannot close a comment.
fn append_words(line: &mut String, text: &str) {
    for word in clean(text).split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line.extend(word.chars().map(|letter| if letter == '}' { ')' } else { letter }));
    }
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
