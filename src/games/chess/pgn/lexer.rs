//! Splits PGN into tags, comments, parentheses and symbols.

use std::borrow::Cow;
use std::io::Read;

use super::MAX_GAME_BYTES;
use super::input::{BYTE_ORDER_MARK, EVENT_TAG, Input, Location, is_line_end};
use crate::games::chess::rules::is_dash;

const MAX_LOOKAHEAD: usize = 64 * 1024;
/// How far to look for the next part of a tag or a move number.
const MAX_PADDING: usize = 32;
const MAX_SPLIT_VALUE_BYTES: usize = 512;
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
    /// How many variations in square brackets are open.
    open_brackets: usize,
}

impl<R: Read> Lexer<R> {
    pub fn new(input: Input<R>) -> Self {
        Self {
            input,
            location: Location::default(),
            tag_name: String::new(),
            text: Vec::new(),
            open_brackets: 0,
        }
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
            if byte == b'$' || (byte != b'%' && self.peek_symbol_char().is_some()) {
                self.symbol();
                return Some(Token::Symbol);
            }
            self.input.take();
            match byte {
                // Books and ChessBase's printouts put variations in square brackets.
                b'[' if starts_with_move_number(self.input.ahead(MAX_PADDING)) => {
                    self.open_brackets += 1;
                    return Some(Token::Open);
                }
                b']' if self.open_brackets > 0 => {
                    self.open_brackets -= 1;
                    return Some(Token::Close);
                }
                b'[' if self.tag() => return Some(Token::Tag),
                b'{' => return Some(self.comment()),
                // PDN allows a `%` comment anywhere in a line.
                b';' | b'%' => {
                    self.keep_while(|byte| !is_line_end(byte));
                    return Some(Token::Comment);
                }
                0 => return Some(Token::Nul),
                b'(' => return Some(Token::Open),
                b')' => return Some(Token::Close),
                _ => self.text.clear(),
            }
        }
    }

    /// Whether the rest of the line begins with `prefix`, after any spaces.
    pub fn is_before(&mut self, prefix: &str) -> bool {
        let ahead = self.input.ahead(MAX_PADDING);
        let spaces = ahead.iter().take_while(|&&byte| byte == b' ').count();
        ahead[spaces..].starts_with(prefix.as_bytes())
    }

    /// Skips a semicolon that only separates two moves, as in a book's `1. e4, e5; 2. Nf3`.
    pub fn skip_separator(&mut self) {
        if self.input.ahead(MAX_PADDING).strip_prefix(b";").is_some_and(starts_with_move_number) {
            self.input.take();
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

    fn symbol(&mut self) {
        if let Some(byte) = self.input.take_if(|byte| byte == b'$') {
            self.keep(byte);
        }
        loop {
            self.keep_while(is_symbol_byte);
            if let Some(letter) = self.peek_symbol_char() {
                (0..letter.len_utf8()).for_each(|_| _ = self.input.take());
                ascii_punctuation(letter, &mut [0; 4]).bytes().for_each(|byte| self.keep(byte));
            } else if self.is_in_spaced_numbers() {
                self.input.take();
            } else if let [b'a'..=b'l', .., b'0'..=b'9'] = self.text[..]
                && let [b'(', piece @ (b'Q' | b'R' | b'B' | b'N'), b')'] = *self.input.ahead(3)
            {
                // This is a promotion, as in `e8(Q)`, and not a variation.
                (0..3).for_each(|_| _ = self.input.take());
                self.keep(piece);
            } else {
                return;
            }
        }
    }

    #[inline]
    fn peek_symbol_char(&mut self) -> Option<char> {
        let byte = self.input.peek()?;
        if byte.is_ascii() {
            return is_symbol_byte(byte).then_some(byte.into());
        }
        let letter = self.input.ahead(4).utf8_chunks().next()?.valid().chars().next()?;
        (!letter.is_whitespace() && letter != '\u{feff}').then_some(letter)
    }

    /// Whether the symbol continues after a space, as in `1- 7`, `32 x 23` and the result `1 - 0`.
    fn is_in_spaced_numbers(&mut self) -> bool {
        let is_numeric = |byte: &u8| byte.is_ascii_digit() || b"./x-".contains(byte);
        let [b'0'..=b'9', ..] = self.text[..] else { return false };
        if self.text.ends_with(b".")
            || self.text.len() > MAX_SPACED_SYMBOL_BYTES
            || !self.text.iter().all(is_numeric)
        {
            return false;
        }
        let ahead = String::from_utf8_lossy(self.input.ahead(8));
        let after_separator = match self.text.last() {
            Some(b'-' | b'x') => Some(&*ahead),
            _ => ahead
                .strip_prefix(' ')
                .and_then(|rest| rest.strip_prefix(|next| is_dash(next) || next == 'x')),
        };
        let number = after_separator.and_then(|rest| rest.strip_prefix(' '));
        number.is_some_and(|number| number.starts_with(|next: char| next.is_ascii_digit() || next == '½'))
    }

    /// Skips spaces, and line breaks too if the next byte after them is `expected`.
    fn skip_padding(&mut self, expected: impl Fn(&u8) -> bool) {
        while self.input.take_if(|byte| byte == b' ' || byte == b'\t').is_some() {}
        if self.input.peek().is_some_and(is_line_end)
            && self.input.ahead(MAX_PADDING).trim_ascii_start().first().is_some_and(expected)
        {
            while self.input.take_if(|byte| byte.is_ascii_whitespace()).is_some() {}
        }
    }

    /// Reads what follows a `[`; `false` if that is no tag, as in `[#]`.
    fn tag(&mut self) -> bool {
        self.skip_padding(u8::is_ascii_uppercase);
        self.keep_while(|byte| byte.is_ascii_alphanumeric() || b"_-+".contains(&byte));
        self.tag_name.clear();
        self.tag_name.extend(self.text.drain(..).map(char::from));
        self.skip_padding(|&byte| byte == b'"');
        if self.input.take_if(|byte| byte == b'"').is_some() {
            self.quoted_value();
        } else {
            self.keep_while(|byte| byte != b']' && !is_line_end(byte));
        }
        !self.tag_name.is_empty()
    }

    /// Old programs leave quotes unescaped or unclosed, so only `"]` or the end of its lines stops a value.
    fn quoted_value(&mut self) {
        while let Some(byte) = self.value_byte() {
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

    /// The next byte of a tag's value, in which a line break reads as a space.
    fn value_byte(&mut self) -> Option<u8> {
        if let Some(byte) = self.input.take_if(|byte| !is_line_end(byte)) {
            return Some(byte);
        }
        // The value goes on if a later line closes it before any other tag or a blank line.
        let ahead = self.input.ahead(MAX_SPLIT_VALUE_BYTES);
        let (value, rest) = ahead.split_at(ahead.iter().position(|byte| b"\"[]".contains(byte))?);
        let has_blank_line = value.windows(2).any(|pair| matches!(pair, b"\n\n" | b"\n\r" | b"\r\r"));
        if has_blank_line || !rest.strip_prefix(b"\"")?.trim_ascii_start().starts_with(b"]") {
            return None;
        }
        while self.input.take_if(|byte| byte.is_ascii_whitespace()).is_some() {}
        self.text.truncate(self.text.trim_ascii_end().len());
        Some(b' ')
    }

    fn closes_tag(&mut self) -> bool {
        let next = self.input.ahead(MAX_PADDING).iter().find(|&&byte| byte != b' ' && byte != b'\t');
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

/// Whether `text` begins with digits and a dot, after any spaces.
fn starts_with_move_number(text: &[u8]) -> bool {
    let text = &text[text.iter().take_while(|&&byte| byte == b' ').count()..];
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (1..=3).contains(&digits)
        && (text[digits..].starts_with(b".") || text[digits..].starts_with("…".as_bytes()))
}

#[inline]
fn is_symbol_byte(byte: u8) -> bool {
    !matches!(byte, 0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b',' | b'"' | 0x7f..)
}

/// Undoes what word processors do to punctuation, and drops invisible characters.
fn ascii_punctuation(letter: char, buffer: &mut [u8; 4]) -> &str {
    match letter {
        _ if is_dash(letter) => "-",
        '×' => "x",
        '…' => "...",
        '½' => "1/2",
        '‼' => "!!",
        '⁇' => "??",
        '⁉' => "!?",
        '⁈' => "?!",
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => "",
        _ => letter.encode_utf8(buffer),
    }
}
