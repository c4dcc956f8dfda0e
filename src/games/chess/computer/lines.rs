//! Lines from another program, which may be of any length and in any encoding.

use std::io::{self, BufRead, Read};

/// Yields `None` in place of each piece of a line that is too long, so even an endless line is noticed.
pub struct Lines<R> {
    reader: R,
    longest: usize,
    is_in_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R, longest: usize) -> Self {
        Self { reader, longest, is_in_long_line: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Option<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut bytes = Vec::new();
        match self.reader.by_ref().take(self.longest as u64).read_until(b'\n', &mut bytes) {
            Ok(0) => None,
            Ok(length) => {
                let is_cut = length == self.longest && !bytes.ends_with(b"\n");
                let is_whole = !std::mem::replace(&mut self.is_in_long_line, is_cut) && !is_cut;
                let text =
                    || String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
                Some(Ok(is_whole.then(text)))
            }
            Err(error) => Some(Err(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_piece_of_a_long_line_passes_for_a_line() {
        let lines: Vec<_> = Lines::new(&b"uci\r\n12345678quit\n\xffgo"[..], 8).map(Result::unwrap).collect();
        assert_eq!(lines, [Some("uci".into()), None, None, Some("\u{fffd}go".into())]);
    }
}
