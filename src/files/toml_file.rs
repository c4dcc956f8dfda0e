//! TOML as people edit it by hand: a mistake is reported with its line and costs only that line.

use std::fmt;
use std::rc::Rc;

use toml_edit::{Document, Table, TableLike};

use crate::text::{clean, with_plain_spacing};

/// A file with more broken lines than this is not TOML at all.
const MAX_BROKEN_LINES: usize = 20;
const FORM: &str = "write name = value, where the value is a number, true, false or \"text in quotes\"";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

pub struct TomlFile {
    text: String,
    root: Rc<Table>,
    mistakes: Vec<Mistake>,
}

impl TomlFile {
    pub fn parse(text: &str) -> Self {
        let mut file = Self { text: with_plain_spacing(text), root: Rc::default(), mistakes: Vec::new() };
        for _ in 0..MAX_BROKEN_LINES {
            match Document::parse(file.text.as_str()) {
                Ok(document) => {
                    file.root = Rc::new(document.into_table());
                    return file;
                }
                Err(error) => file.comment_out(error.span().map_or(0, |span| span.start), error.message()),
            }
        }
        file.text.clear();
        file
    }

    pub fn root(&self) -> Rc<Table> {
        Rc::clone(&self.root)
    }

    /// The text with its broken lines turned into comments.
    pub fn repaired_text(&self) -> &str {
        &self.text
    }

    /// Notes a mistake in the entry `key` of `table`.
    pub fn report(&mut self, table: &dyn TableLike, key: &str, message: impl AsRef<str>) {
        let start = table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
        self.mistakes.push(Mistake { line: self.line_at(start), message: clean(message.as_ref()) });
    }

    pub fn has_mistakes(&self) -> bool {
        !self.mistakes.is_empty()
    }

    pub fn into_mistakes(mut self) -> Vec<Mistake> {
        self.mistakes.sort_by_key(|mistake| mistake.line);
        self.mistakes.dedup_by_key(|mistake| mistake.line);
        self.mistakes
    }

    fn before(&self, offset: usize) -> &[u8] {
        &self.text.as_bytes()[..offset.min(self.text.len())]
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.before(offset).iter().filter(|&&byte| byte == b'\n').count()
    }

    fn comment_out(&mut self, offset: usize, cause: &str) {
        let offset = offset.min(self.text.trim_end().len());
        let message = format!("{}; {FORM}", clean(cause.split(", expected").next().unwrap_or(cause)));
        self.mistakes.push(Mistake { line: self.line_at(offset), message });
        let start = self.before(offset).iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let end = self.text[start..].find('\n').map_or(self.text.len(), |length| start + length);
        let comment = format!("# {}", clean(&self.text[start..end]));
        self.text.replace_range(start..end, &comment);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broken_lines_are_named_and_the_rest_is_read() {
        let file = TomlFile::parse("a = 1\r\nb = oops\r\nc\u{a0}= 3\r\n\u{1}d\r\n");
        assert_eq!(file.root().iter().map(|(key, _)| key).collect::<Vec<_>>(), ["a", "c"]);
        assert_eq!(file.into_mistakes().iter().map(|mistake| mistake.line).collect::<Vec<_>>(), [2, 4]);
    }
}
