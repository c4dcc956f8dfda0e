//! Reading typed lines from a stream, however long or garbled they are.

use std::io::{self, BufRead, Read};

const LONGEST_LINE: usize = 4096;

pub enum Line {
    Text(String),
    Unusable(&'static str),
    End,
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Line::End);
    }
    if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Line::Unusable("That line is too long."));
    }
    Ok(match std::str::from_utf8(&bytes) {
        Ok(text) => Line::Text(text.trim_start_matches('\u{feff}').into()),
        Err(_) => Line::Unusable("That line is not valid UTF-8."),
    })
}
