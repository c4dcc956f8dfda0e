//! TOML as people edit it by hand: a mistake is reported with its line and costs only that line.

use std::rc::Rc;

use toml_edit::{Document, Table, TableLike};

use crate::text::{clean, count, line_at, quoted, with_plain_spacing};

/// A file with more broken lines than this is not TOML at all.
const MAX_BROKEN_LINES: usize = 20;
/// More mistakes than this are counted, but not listed.
const MAX_LISTED_MISTAKES: usize = 30;
const FORM: &str = "write name = value, where the value is a number, true, false or \"text in quotes\"";

#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("line {line}: {message}")]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}

#[derive(Default)]
pub struct TomlFile {
    text: String,
    root: Rc<Table>,
    mistakes: Vec<Mistake>,
    unlisted_mistakes: usize,
}

impl TomlFile {
    pub fn parse(text: &str) -> Self {
        let mut file = Self { text: with_plain_spacing(text), ..Self::default() };
        for _ in 0..=MAX_BROKEN_LINES {
            match Document::parse(file.text.as_str()) {
                Ok(document) => {
                    file.root = Rc::new(document.into_table());
                    return file;
                }
                Err(error) => file.comment_out(error.span().map_or(0, |span| span.start), error.message()),
            }
        }
        let message = format!(
            "over {MAX_BROKEN_LINES} lines are not TOML, so the file is not used; save it as UTF-8 text"
        );
        (file.text, file.mistakes) = (String::new(), vec![Mistake { line: file.mistakes[0].line, message }]);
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
        if self.mistakes.len() >= MAX_LISTED_MISTAKES {
            self.unlisted_mistakes += 1;
            return;
        }
        let start = table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
        self.mistakes.push(Mistake { line: line_at(&self.text, start), message: clean(message.as_ref()) });
    }

    pub fn has_mistakes(&self) -> bool {
        !self.mistakes.is_empty()
    }

    pub fn into_mistakes(mut self) -> Vec<Mistake> {
        self.mistakes.sort_by_key(|mistake| mistake.line);
        self.mistakes.dedup_by_key(|mistake| mistake.line);
        if let Some(last) = self.mistakes.last_mut().filter(|_| self.unlisted_mistakes > 0) {
            last.message += &format!(" (and the file has {})", count(self.unlisted_mistakes, "more mistake"));
        }
        self.mistakes
    }

    /// Turns the line at `offset` into a comment. A table's header takes the table's lines with it, which
    /// would otherwise join the table above.
    fn comment_out(&mut self, offset: usize, cause: &str) {
        let offset = offset.min(self.text.trim_end().len());
        let start = memchr::memrchr(b'\n', &self.text.as_bytes()[..offset]).map_or(0, |end| end + 1);
        let is_header = |line: &str| line.trim_start().starts_with('[');
        let mut lines = self.text[start..].split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        let cause = clean(cause.split(", expected").next().unwrap_or(cause));
        let message = match (is_header(first), quoted(first.trim())) {
            (true, header) if cause.contains("duplicate") => {
                format!(
                    "{header} comes twice, so the lines under this one are not used; move them under the first"
                )
            }
            (true, header) => {
                format!("{header} is not a table's name ({cause}), so the lines under it are not used")
            }
            (false, _) => format!("{cause}; {FORM}"),
        };
        let broken = [first].into_iter().chain(lines.take_while(|line| is_header(first) && !is_header(line)));
        let (mut end, mut comments) = (start, String::new());
        for line in broken {
            end += line.len();
            let mark = if line.trim().is_empty() { "" } else { "# " };
            comments += &format!("{mark}{}\n", clean(line.trim_end()));
        }
        self.mistakes.push(Mistake { line: line_at(&self.text, offset), message });
        self.text.replace_range(start..end, &comments);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_under_a_broken_header_join_no_other_table() {
        for header in ["[a]", "[b", "[b c]", "[[a]]", "[a.x]"] {
            let file = TomlFile::parse(&format!("[a]\nx = 1\n{header}\ny = 2\n\n[c]\nz = 3"));
            let keys = |table: &str| file.root()[table].as_table().unwrap().len();
            assert_eq!((keys("a"), keys("c"), file.mistakes.len()), (1, 1, 1), "{header}");
        }
    }

    #[test]
    fn a_flood_of_mistakes_is_counted_instead_of_listed() {
        let mut file =
            TomlFile::parse(&(0..90_000).map(|number| format!("k{number} = 1\n")).collect::<String>());
        let root = file.root();
        root.iter().for_each(|(key, _)| file.report(&*root, key, "unknown"));
        let mistakes = file.into_mistakes();
        assert_eq!(mistakes.len(), MAX_LISTED_MISTAKES);
        assert_eq!(mistakes.last().unwrap().message, "unknown (and the file has 89970 more mistakes)");
    }

    #[test]
    fn a_file_that_is_not_toml_gets_one_message() {
        let utf16_without_a_mark: String =
            "mouse = false\n".repeat(30).chars().flat_map(|c| [c, '\0']).collect();
        let [only] = &TomlFile::parse(&utf16_without_a_mark).into_mistakes()[..] else { panic!("not one") };
        assert!(only.message.contains("the file is not used; save it as UTF-8"));
    }

    #[test]
    fn broken_lines_are_named_and_the_rest_is_read() {
        let file = TomlFile::parse("a = 1\r\nb = oops\r\nc\u{a0}= 3\r\n\u{1}d\r\n");
        assert_eq!(file.root().iter().map(|(key, _)| key).collect::<Vec<_>>(), ["a", "c"]);
        assert_eq!(file.into_mistakes().iter().map(|mistake| mistake.line).collect::<Vec<_>>(), [2, 4]);
    }
}
