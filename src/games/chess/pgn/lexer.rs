//! Splits PGN into tags, comments, parentheses and symbols.

use std::borrow::Cow;
use std::io::Read;

use super::MAX_GAME_BYTES;
use super::input::{BYTE_ORDER_MARK, EVENT_TAG, Input, Location, is_line_end};

const MAX_LOOKAHEAD: usize = 64 * 1024;
/// How many spaces may stand between a tag's closing quote and its bracket.
const MAX_TAG_PADDING: usize = 16;
const MAX_SPACED_SYMBOL_BYTES: usize = 80;

/// The kind of a token. Its text stays in the lexer, so that reading one allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Tag,
    Comment,
    /// A comment that runs into the next game or the end of the file.
    UnclosedComment,
    Open,
    Close,
    Symbol,
    Nul,
}

pub struct Lexer<R> {
    pub input: Input<R>,
    /// Where the last token began.
    pub location: Location,
    tag_name: String,
    text: Vec<u8>,
}

impl<R: Read> Lexer<R> {
    pub fn new(input: Input<R>) -> Self {
        Self { input, location: Location::default(), tag_name: String::new(), text: Vec::new() }
    }

    pub fn tag_name(&self) -> &str {
        &self.tag_name
    }

    /// The last symbol or comment, or the last tag's value.
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.text)
    }

    pub fn token(&mut self) -> Option<Token> {
        self.text.clear();
        loop {
            let byte = self.input.peek()?;
            if byte == BYTE_ORDER_MARK[0] && self.input.skip_prefix(BYTE_ORDER_MARK) {
                continue;
            }
            if byte == b'%' && self.input.at_line_start() {
                self.skip_line();
                continue;
            }
            self.location = self.input.location();
            self.input.take();
            match byte {
                b'[' if self.tag() => return Some(Token::Tag),
                b'{' => return Some(self.comment()),
                b';' => {
                    self.keep_while(|byte| !is_line_end(byte));
                    return Some(Token::Comment);
                }
                0 => return Some(Token::Nul),
                b'(' => return Some(Token::Open),
                b')' => return Some(Token::Close),
                _ if byte == b'$' || is_symbol_byte(byte) => {
                    self.keep(byte);
                    self.keep_while(is_symbol_byte);
                    while self.is_in_spaced_numbers() {
                        self.input.take();
                        self.keep_while(is_symbol_byte);
                    }
                    return Some(Token::Symbol);
                }
                _ => self.text.clear(),
            }
        }
    }

    pub fn skip_line(&mut self) {
        while self.input.take_if(|byte| !is_line_end(byte) && byte != 0).is_some() {}
    }

    /// Text past the limit is dropped: its game is refused anyway.
    #[inline]
    fn keep(&mut self, byte: u8) {
        if self.text.len() as u64 <= MAX_GAME_BYTES {
            self.text.push(byte);
        }
    }

    #[inline]
    fn keep_while(&mut self, wanted: impl Fn(u8) -> bool) {
        while let Some(byte) = self.input.take_if(&wanted) {
            self.keep(byte);
        }
    }

    /// Whether the symbol continues after a space, as in the moves `1- 7` and `32 x 23` and the result `1 -
    /// 0`.
    fn is_in_spaced_numbers(&mut self) -> bool {
        let continues = match self.text[..] {
            [b'0'..=b'9', .., b'-' | b'x'] => matches!(self.input.ahead(2), [b' ', b'0'..=b'9']),
            [b'0'..=b'9'] | [b'0'..=b'9', .., b'0'..=b'9'] => {
                matches!(self.input.ahead(4), [b' ', b'-' | b'x', b' ', b'0'..=b'9'])
            }
            _ => false,
        };
        let is_numeric = |byte: &u8| byte.is_ascii_digit() || b"./x-".contains(byte);
        continues && self.text.len() < MAX_SPACED_SYMBOL_BYTES && self.text.iter().all(is_numeric)
    }

    fn skip_spaces(&mut self) {
        while self.input.take_if(|byte| byte == b' ' || byte == b'\t').is_some() {}
    }

    /// Reads what follows a `[`; `false` if that is no tag, as in `[#]`.
    fn tag(&mut self) -> bool {
        self.skip_spaces();
        self.keep_while(|byte| byte.is_ascii_alphanumeric() || b"_-+".contains(&byte));
        self.tag_name.clear();
        self.tag_name.extend(self.text.drain(..).map(char::from));
        self.skip_spaces();
        if self.input.take_if(|byte| byte == b'"').is_some() {
            self.quoted_value();
        } else {
            self.keep_while(|byte| byte != b']' && !is_line_end(byte));
        }
        !self.tag_name.is_empty()
    }

    /// Old programs leave quotes unescaped or unclosed, so only `"]` or the line's end stops a value.
    fn quoted_value(&mut self) {
        while let Some(byte) = self.input.take_if(|byte| !is_line_end(byte)) {
            match byte {
                b'"' if self.closes_tag() => return,
                b'\\' => {
                    let escaped = self.input.take_if(|next| next == b'"' || next == b'\\');
                    self.keep(escaped.unwrap_or(byte));
                }
                _ => self.keep(byte),
            }
        }
        let value = self.text.trim_ascii_end();
        self.text.truncate(value.strip_suffix(b"]").unwrap_or(value).len());
    }

    fn closes_tag(&mut self) -> bool {
        let next = self.input.ahead(MAX_TAG_PADDING).iter().find(|&&byte| byte != b' ' && byte != b'\t');
        next.is_none_or(|&byte| byte == b']' || is_line_end(byte))
    }

    fn comment(&mut self) -> Token {
        let mut is_known_to_close = false;
        loop {
            if !is_known_to_close && self.input.at_line_start() && self.at_event_tag() {
                // `[Event` inside a comment is only quoted if the next brace closes the comment.
                let brace = self.input.ahead(MAX_LOOKAHEAD).iter().find(|&byte| b"{}".contains(byte));
                is_known_to_close = brace == Some(&b'}');
                if !is_known_to_close {
                    return Token::UnclosedComment;
                }
            }
            match self.input.take() {
                Some(b'}') => return Token::Comment,
                Some(byte) => self.keep(byte),
                None => return Token::UnclosedComment,
            }
        }
    }

    fn at_event_tag(&mut self) -> bool {
        self.input.ahead(EVENT_TAG.len()) == EVENT_TAG
    }
}

#[inline]
fn is_symbol_byte(byte: u8) -> bool {
    !matches!(byte, 0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b',' | b'"' | 0x7f)
}
