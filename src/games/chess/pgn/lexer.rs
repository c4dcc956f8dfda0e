//! Splits a stream into tags, comments, parentheses and words. Blank lines mean nothing.

use std::borrow::Cow;
use std::io::Read;

use super::LARGEST_GAME;
use super::bytes::{Bytes, CHUNK, Location, is_line_end};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const FIRST_TAG: &[u8] = b"[Event \"";
/// How many spaces may stand between a tag's closing quote and its bracket.
const TAG_PADDING: usize = 16;
const LONGEST_SPACED_WORD: usize = 80;

/// The kind of a token. Its text stays in the lexer, so that reading one allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Tag,
    Comment,
    /// A comment that runs into the next game or the end of the file.
    OpenComment,
    Open,
    Close,
    Word,
}

pub struct Lexer<R> {
    pub bytes: Bytes<R>,
    /// Where the last token began.
    pub location: Location,
    tag_name: String,
    text: Vec<u8>,
}

impl<R: Read> Lexer<R> {
    pub fn new(bytes: Bytes<R>) -> Self {
        Self { bytes, location: Location::default(), tag_name: String::new(), text: Vec::new() }
    }

    pub fn tag_name(&self) -> &str {
        &self.tag_name
    }

    /// The last word or comment, or the last tag's value.
    pub fn text(&self) -> Cow<'_, str> {
        self.bytes.decode(&self.text)
    }

    pub fn token(&mut self) -> Option<Token> {
        self.text.clear();
        loop {
            let byte = self.bytes.peek()?;
            if byte == BYTE_ORDER_MARK[0] && self.bytes.ignore(BYTE_ORDER_MARK) {
                continue;
            }
            if byte == b'%' && self.bytes.at_line_start() {
                self.skip_line();
                continue;
            }
            self.location = self.bytes.location();
            self.bytes.take();
            match byte {
                b'[' if self.tag() => return Some(Token::Tag),
                b'{' => return Some(self.comment()),
                b';' => {
                    self.keep_while(|byte| !is_line_end(byte));
                    return Some(Token::Comment);
                }
                b'(' => return Some(Token::Open),
                b')' => return Some(Token::Close),
                _ if byte == b'$' || is_in_word(byte) => {
                    self.keep(byte);
                    self.keep_while(is_in_word);
                    while self.is_in_spaced_numbers() {
                        self.bytes.take();
                        self.keep_while(is_in_word);
                    }
                    return Some(Token::Word);
                }
                _ => self.text.clear(),
            }
        }
    }

    pub fn skip_line(&mut self) {
        while self.bytes.take_if(|byte| !is_line_end(byte)).is_some() {}
    }

    /// Text past the limit is dropped: its game is refused anyway.
    #[inline]
    fn keep(&mut self, byte: u8) {
        if self.text.len() as u64 <= LARGEST_GAME {
            self.text.push(byte);
        }
    }

    #[inline]
    fn keep_while(&mut self, wanted: impl Fn(u8) -> bool) {
        while let Some(byte) = self.bytes.take_if(&wanted) {
            self.keep(byte);
        }
    }

    /// Whether the word goes on after one space, as the moves `1- 7` and `32 x 23` and the result `1 - 0` do.
    fn is_in_spaced_numbers(&mut self) -> bool {
        let continues = match self.text[..] {
            [b'0'..=b'9', .., b'-' | b'x'] => matches!(self.bytes.ahead(2), [b' ', b'0'..=b'9']),
            [b'0'..=b'9'] | [b'0'..=b'9', .., b'0'..=b'9'] => {
                matches!(self.bytes.ahead(4), [b' ', b'-' | b'x', b' ', b'0'..=b'9'])
            }
            _ => false,
        };
        let is_numeric = |byte: &u8| byte.is_ascii_digit() || b"./x-".contains(byte);
        continues && self.text.len() < LONGEST_SPACED_WORD && self.text.iter().all(is_numeric)
    }

    fn skip_spaces(&mut self) {
        while self.bytes.take_if(|byte| byte == b' ' || byte == b'\t').is_some() {}
    }

    /// Reads what follows a `[`; `false` if that is no tag, as in `[#]`.
    fn tag(&mut self) -> bool {
        self.skip_spaces();
        self.keep_while(|byte| byte.is_ascii_alphanumeric() || b"_-+".contains(&byte));
        self.tag_name.clear();
        self.tag_name.extend(self.text.drain(..).map(char::from));
        self.skip_spaces();
        if self.bytes.take_if(|byte| byte == b'"').is_some() {
            self.quoted_value();
        } else {
            self.keep_while(|byte| byte != b']' && !is_line_end(byte));
        }
        !self.tag_name.is_empty()
    }

    /// Old programs leave quotes unescaped or unclosed, so only `"]` or the line's end stops a value.
    fn quoted_value(&mut self) {
        while let Some(byte) = self.bytes.take_if(|byte| !is_line_end(byte)) {
            match byte {
                b'"' if self.closes_tag() => return,
                b'\\' => {
                    let escaped = self.bytes.take_if(|next| next == b'"' || next == b'\\');
                    self.keep(escaped.unwrap_or(byte));
                }
                _ => self.keep(byte),
            }
        }
        let value = self.text.trim_ascii_end();
        self.text.truncate(value.strip_suffix(b"]").unwrap_or(value).len());
    }

    fn closes_tag(&mut self) -> bool {
        let next = self.bytes.ahead(TAG_PADDING).iter().find(|&&byte| byte != b' ' && byte != b'\t');
        next.is_none_or(|&byte| byte == b']' || is_line_end(byte))
    }

    fn comment(&mut self) -> Token {
        let mut is_known_to_close = false;
        loop {
            if !is_known_to_close && self.bytes.at_line_start() && self.at_first_tag() {
                // A comment may quote a tag, but then its own brace is the next one.
                let brace = self.bytes.ahead(CHUNK).iter().find(|&byte| b"{}".contains(byte));
                is_known_to_close = brace == Some(&b'}');
                if !is_known_to_close {
                    return Token::OpenComment;
                }
            }
            match self.bytes.take() {
                Some(b'}') => return Token::Comment,
                Some(byte) => self.keep(byte),
                None => return Token::OpenComment,
            }
        }
    }

    fn at_first_tag(&mut self) -> bool {
        self.bytes.ahead(FIRST_TAG.len()) == FIRST_TAG
    }
}

#[inline]
fn is_in_word(byte: u8) -> bool {
    !matches!(byte, 0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b',' | b'"' | 0x7f)
}
