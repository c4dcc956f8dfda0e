//! Sanitises, measures, wraps and formats text that a player will read.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthChar;

const MAX_QUOTE_WIDTH: u16 = 40;

/// One line of `text` that cannot command a terminal: breaks become spaces, other controls go.
pub fn clean(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() && c.is_control() { ' ' } else { c });
    spaced.filter(|&c| !is_control(c)).collect()
}

/// Whether `c` commands a terminal, or reorders the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// TOML as it is saved on any system, or copied from a web page.
pub fn with_plain_spacing(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// The number of the line that holds the byte at `offset`, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Someone else's text, made short and safe to repeat in a message.
pub fn quoted(text: &str) -> String {
    truncate(&clean(text), MAX_QUOTE_WIDTH)
}

/// A path or a part of one, made safe to show.
pub fn shown(path: impl AsRef<Path>) -> String {
    clean(&path.as_ref().to_string_lossy())
}

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    text.chars().fold(0, |sum, c| sum.saturating_add(char_width(c)))
}

pub fn char_width(c: char) -> u16 {
    if c.is_ascii() { (!c.is_ascii_control()).into() } else { c.width().unwrap_or(0) as u16 }
}

/// `text`, ending in an ellipsis if it is wider than `columns`.
pub fn truncate(text: &str, columns: u16) -> String {
    truncated(text, columns).into_owned()
}

/// As [`truncate`], without copying a text that fits.
pub fn truncated(text: &str, columns: u16) -> Cow<'_, str> {
    if width(text) <= columns {
        text.into()
    } else if let Some(room) = columns.checked_sub(1) {
        format!("{}…", text.unicode_truncate(room.into()).0).into()
    } else {
        Cow::default()
    }
}

/// Breaks `text` into lines of at most `columns`, at spaces where it can and at every newline.
pub fn wrap(text: &str, columns: u16) -> Vec<Cow<'_, str>> {
    // Splitting at hyphens would break up `O-O` and `Ctrl-C`.
    let options = Options::new(columns.max(2).into()).word_splitter(WordSplitter::NoHyphenation);
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).collect()
}

/// `MM:SS`, with minutes that grow past 99.
pub fn clock(time: Duration) -> String {
    format!("{:02}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// `M:SS.hh`, for races.
pub fn stopwatch(time: Duration) -> String {
    format!("{}:{:02}.{:02}", time.as_secs() / 60, time.as_secs() % 60, time.subsec_millis() / 10)
}

/// When a [`clock`] that shows `now` next changes.
pub fn next_second(now: Duration) -> Duration {
    Duration::from_secs(now.as_secs() + 1)
}

/// "1 move", "2 moves".
pub fn count<N: std::fmt::Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let ending = if number == N::from(1) { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// An error's message as a sentence.
pub fn sentence(text: &str) -> String {
    capitalised(text) + if text.ends_with(['.', '?']) { "" } else { "." }
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    first.to_uppercase() + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_keeps_words_apart_and_drops_escapes() {
        assert_eq!(clean("a\tb\n\x1b[31mc\u{202e}"), "a b [31mc");
    }

    #[test]
    fn wrapping_breaks_at_spaces_and_splits_only_what_cannot_fit() {
        assert_eq!(wrap("one two three\n\nabcdefghij", 7), ["one two", "three", "", "abcdefg", "hij"]);
    }

    #[test]
    fn truncating_counts_columns() {
        assert_eq!(truncate("将棋将棋", 6), "将棋…");
        assert_eq!(truncate("жираф", 5), "жираф");
        assert_eq!(truncate("жираф", 0), "");
    }

    #[test]
    fn clocks_keep_counting_past_an_hour() {
        assert_eq!(clock(Duration::from_secs(6005)), "100:05");
        assert_eq!(stopwatch(Duration::from_millis(61_239)), "1:01.23");
    }
}
