//! Reads lines from a pipe or a keyboard without letting one line fill the memory.

use std::io::{self, BufRead, Read};

use encoding_rs::UTF_8;

/// Far above anything that a player types.
const MAX_TYPED_BYTES: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// Trimmed. Bytes that are not UTF-8 have become U+FFFD.
    Text(String),
    /// The start of a line that is over the limit.
    TooLong,
    /// Each further piece of such a line, so that even an endless one is noticed.
    Overflow,
}

impl Line {
    /// For a protocol, where a line that cannot be used is ignored.
    pub fn text_or_empty(self) -> String {
        if let Self::Text(text) = self { text } else { String::new() }
    }
}

pub fn lines(reader: impl BufRead, max_bytes: usize) -> impl Iterator<Item = io::Result<Line>> {
    lines_ending_in(b'\n', reader, max_bytes)
}

pub fn lines_ending_in(
    end: u8,
    mut reader: impl BufRead,
    max_bytes: usize,
) -> impl Iterator<Item = io::Result<Line>> {
    let mut is_in_long_line = false;
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        if let Err(error) = reader.by_ref().take(max_bytes as u64).read_until(end, &mut bytes) {
            return Some(Err(error));
        }
        let is_cut = bytes.len() == max_bytes && !bytes.ends_with(&[end]);
        Some(Ok(match std::mem::replace(&mut is_in_long_line, is_cut) {
            _ if bytes.is_empty() => return None,
            true => Line::Overflow,
            false if is_cut => Line::TooLong,
            false => Line::Text(UTF_8.decode_with_bom_removal(&bytes).0.trim().into()),
        }))
    })
}

/// Each line that a player types, or the reason why it cannot be used.
pub fn typed_lines(reader: impl BufRead) -> impl Iterator<Item = io::Result<Result<String, &'static str>>> {
    let checked = |line| match line {
        Line::Text(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
            Some(Err("That line is not valid UTF-8."))
        }
        Line::Text(text) => Some(Ok(text)),
        Line::TooLong => Some(Err("That line is too long.")),
        Line::Overflow => None,
    };
    lines(reader, MAX_TYPED_BYTES).filter_map(move |line| line.map(checked).transpose())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_piece_of_a_long_line_passes_for_a_line() {
        let lines: Vec<_> = lines(&b"uci\r\n12345678quit\n\xffgo"[..], 8).map(Result::unwrap).collect();
        assert_eq!(
            lines,
            [Line::Text("uci".into()), Line::TooLong, Line::Overflow, Line::Text("\u{fffd}go".into())]
        );
    }
}
