//! A stream of bytes in which ASCII is itself, whatever the file's encoding, with its lines counted.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1252};

use super::MAX_FILE_BYTES;
use crate::files::{ReadError, guess_encoding};

/// How much is read at a time, and how far one can look ahead.
pub const CHUNK: usize = 64 * 1024;

/// Where a game begins, so that it can be found again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    /// In bytes, after UTF-16 has become UTF-8.
    pub(super) offset: u64,
    pub line: u64,
}

pub struct Bytes<R> {
    source: R,
    name: PathBuf,
    encoding: &'static Encoding,
    /// For UTF-16 only. Other encodings are decoded a piece at a time, since files mix them.
    transcoder: Option<Decoder>,
    buffer: Vec<u8>,
    cursor: usize,
    /// How many bytes came before the buffer.
    dropped: u64,
    taken_from_source: u64,
    line: u64,
    previous: u8,
    is_drained: bool,
    failure: Option<ReadError>,
}

impl<R: Read> Bytes<R> {
    pub fn new(mut source: R, name: &Path) -> Result<Self, ReadError> {
        let head = read_chunk(&mut source).map_err(|error| ReadError::io(name, error))?;
        let encoding = Encoding::for_bom(&head)
            .map_or_else(|| guess_encoding(&head, head.len() < CHUNK), |(marked, _)| marked);
        let mut bytes = Self {
            source,
            name: name.into(),
            encoding,
            transcoder: (!encoding.is_ascii_compatible()).then(|| encoding.new_decoder_with_bom_removal()),
            buffer: Vec::new(),
            cursor: 0,
            dropped: 0,
            taken_from_source: 0,
            line: 1,
            previous: b'\n',
            is_drained: false,
            failure: None,
        };
        bytes.append(&head);
        Ok(bytes)
    }

    pub fn location(&self) -> Location {
        Location { offset: self.dropped + self.cursor as u64, line: self.line }
    }

    pub fn taken_from_source(&self) -> u64 {
        self.taken_from_source
    }

    /// Why the stream ended early, once.
    pub fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take()
    }

    pub fn at_line_start(&self) -> bool {
        is_line_end(self.previous)
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        match self.buffer.get(self.cursor) {
            Some(&byte) => Some(byte),
            None => self.ahead(1).first().copied(),
        }
    }

    #[inline]
    pub fn take(&mut self) -> Option<u8> {
        let byte = self.peek()?;
        self.cursor += 1;
        self.line += u64::from(byte == b'\r' || (byte == b'\n' && self.previous != b'\r'));
        self.previous = byte;
        Some(byte)
    }

    #[inline]
    pub fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        self.peek().filter(|&byte| wanted(byte)).and_then(|_| self.take())
    }

    /// Passes over `mark` as if it were not there; `false` if something else comes next.
    pub fn ignore(&mut self, mark: &[u8]) -> bool {
        let is_next = self.ahead(mark.len()).starts_with(mark);
        self.cursor += if is_next { mark.len() } else { 0 };
        is_next
    }

    /// The next `length` bytes, or all that are left.
    pub fn ahead(&mut self, length: usize) -> &[u8] {
        while self.buffer.len() - self.cursor < length && !self.is_drained {
            self.refill();
        }
        &self.buffer[self.cursor..self.buffer.len().min(self.cursor + length)]
    }

    pub fn skip_to(&mut self, location: Location) {
        while self.dropped + (self.buffer.len() as u64) < location.offset && !self.is_drained {
            self.cursor = self.buffer.len();
            self.refill();
        }
        self.cursor = (location.offset.saturating_sub(self.dropped) as usize).min(self.buffer.len());
        self.line = location.line;
    }

    /// A piece of the stream as text. A file that began as UTF-8 may go on in an older encoding.
    pub fn decode<'a>(&self, piece: &'a [u8]) -> Cow<'a, str> {
        if let Ok(text) = str::from_utf8(piece) {
            return text.into();
        }
        let is_old = |encoding: &&'static Encoding| encoding.is_ascii_compatible() && *encoding != UTF_8;
        let encoding =
            Some(self.encoding).filter(is_old).or_else(|| Some(guess_encoding(piece, true)).filter(is_old));
        encoding.unwrap_or(WINDOWS_1252).decode_without_bom_handling(piece).0
    }

    fn refill(&mut self) {
        self.dropped += self.cursor as u64;
        self.buffer.drain(..self.cursor);
        self.cursor = 0;
        match read_chunk(&mut self.source) {
            Ok(chunk) => self.append(&chunk),
            Err(error) => self.fail(ReadError::io(&self.name, error)),
        }
        if self.taken_from_source > MAX_FILE_BYTES {
            self.fail(ReadError::too_large(&self.name, MAX_FILE_BYTES));
        }
    }

    fn fail(&mut self, error: ReadError) {
        self.failure = Some(error);
        self.is_drained = true;
    }

    fn append(&mut self, chunk: &[u8]) {
        self.taken_from_source += chunk.len() as u64;
        self.is_drained = chunk.len() < CHUNK;
        let Some(transcoder) = &mut self.transcoder else { return self.buffer.extend_from_slice(chunk) };
        let mut text = String::with_capacity(transcoder.max_utf8_buffer_length(chunk.len()).unwrap_or(0));
        // With that much room it takes the whole chunk.
        let _ = transcoder.decode_to_string(chunk, &mut text, self.is_drained);
        self.buffer.extend_from_slice(text.as_bytes());
    }
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn read_chunk(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut chunk = Vec::with_capacity(CHUNK);
    source.take(CHUNK as u64).read_to_end(&mut chunk)?;
    Ok(chunk)
}
