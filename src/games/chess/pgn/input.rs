//! The lexer's input: a stream decoded to UTF-8, with lookahead and line numbers.
//!
//! Each game is decoded by itself, since collections are joined from files in different encodings.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::mem;
use std::path::{Path, PathBuf};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{ImportError, MAX_FILE_BYTES, MAX_GAME_BYTES};
use crate::files::{self, ReadError};

pub const EVENT_TAG: &[u8] = b"[Event \"";
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Text without an `Event` tag is decoded in blocks of about this size.
const BLOCK_BYTES: u64 = 64 * 1024;

/// Where a token begins, so that a game can be found again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    block: BlockStart,
    /// In bytes of decoded text.
    pub(super) offset: u64,
    pub line: u64,
}

/// A block's offset before and after decoding, which lets a reader skip the earlier blocks undecoded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct BlockStart {
    encoded: u64,
    decoded: u64,
}

pub struct Input<R> {
    /// Transcodes UTF-16 that has a byte order mark, and passes all else through.
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    pub name: PathBuf,
    /// The first bytes of the next block, which were read to find the end of the last one.
    pending: Vec<u8>,
    /// The block at the cursor and those after it in `buffer`.
    blocks: VecDeque<BlockStart>,
    next_block: BlockStart,
    buffer: Vec<u8>,
    cursor: usize,
    line: u64,
    previous: u8,
    is_finished: bool,
    /// Why the stream ended early.
    pub error: Option<ImportError>,
}

impl<R: Read> Input<R> {
    pub fn new(source: R, name: &Path) -> Self {
        Self {
            source: BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)),
            name: name.into(),
            pending: Vec::new(),
            blocks: VecDeque::new(),
            next_block: BlockStart::default(),
            buffer: Vec::new(),
            cursor: 0,
            line: 1,
            previous: b'\n',
            is_finished: false,
            error: None,
        }
    }

    pub fn location(&mut self) -> Location {
        let offset = self.next_block.decoded - (self.buffer.len() - self.cursor) as u64;
        while self.blocks.get(1).is_some_and(|next| next.decoded <= offset) {
            self.blocks.pop_front();
        }
        Location { block: self.blocks.front().copied().unwrap_or_default(), offset, line: self.line }
    }

    pub fn bytes_read(&self) -> u64 {
        self.next_block.encoded
    }

    pub fn at_line_start(&self) -> bool {
        is_line_end(self.previous)
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.buffer.get(self.cursor).copied().or_else(|| self.ahead(1).first().copied())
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

    /// Skips `prefix` without leaving the start of a line; `false` if something else comes next.
    pub fn skip_prefix(&mut self, prefix: &[u8]) -> bool {
        let is_next = self.ahead(prefix.len()) == prefix;
        self.cursor += if is_next { prefix.len() } else { 0 };
        is_next
    }

    /// The next `length` bytes, or all that are left.
    pub fn ahead(&mut self, length: usize) -> &[u8] {
        while self.buffer.len() - self.cursor < length && !self.is_finished {
            self.refill();
        }
        &self.buffer[self.cursor..self.buffer.len().min(self.cursor + length)]
    }

    /// Must be called before anything is read.
    pub fn skip_to(&mut self, Location { block, offset, line }: Location) {
        if let Err(error) = io::copy(&mut self.source.by_ref().take(block.encoded), &mut io::sink()) {
            self.fail(ReadError::io(&self.name, error));
        }
        (self.next_block, self.line) = (block, line);
        self.cursor = self.ahead((offset - block.decoded) as usize).len();
    }

    /// Ends the stream with an error.
    pub fn fail(&mut self, error: impl Into<ImportError>) {
        (self.error, self.is_finished, self.cursor) = (Some(error.into()), true, self.buffer.len());
    }

    fn refill(&mut self) {
        self.buffer.drain(..mem::take(&mut self.cursor));
        let block = match self.read_block() {
            Ok(block) => block,
            Err(error) => return self.fail(ReadError::io(&self.name, error)),
        };
        let text = files::decode(&block).text;
        self.is_finished = block.is_empty();
        self.buffer.extend_from_slice(text.as_bytes());
        self.blocks.push_back(self.next_block);
        self.next_block.encoded += block.len() as u64;
        self.next_block.decoded += text.len() as u64;
        if self.next_block.encoded > MAX_FILE_BYTES {
            self.fail(ReadError::too_large(&self.name, MAX_FILE_BYTES));
        }
    }

    /// Reads up to the next `Event` tag, or else up to a space, which never splits a character.
    fn read_block(&mut self) -> io::Result<Vec<u8>> {
        let mut block = mem::take(&mut self.pending);
        let mut limited = self.source.by_ref().take(BLOCK_BYTES - block.len() as u64);
        while limited.read_until(b'"', &mut block)? > 0 {
            let before = block.strip_suffix(EVENT_TAG).unwrap_or_default();
            let end = before.strip_suffix(BYTE_ORDER_MARK).unwrap_or(before).len();
            if end > 0 {
                self.pending = block.split_off(end);
                return Ok(block);
            }
        }
        self.source.by_ref().take(MAX_GAME_BYTES).read_until(b' ', &mut block)?;
        Ok(block)
    }
}

impl Location {
    /// Its index in the `bytes` that were read, which must not be UTF-16.
    pub(super) fn index_in(self, bytes: &[u8]) -> usize {
        let block_start = (self.block.encoded as usize).min(bytes.len());
        let block = Input::new(&bytes[block_start..], Path::new("")).read_block().unwrap_or_default();
        let mut decoder = files::guess_encoding(&block).new_decoder();
        let (mut index, mut offset) = (0, self.block.decoded);
        while offset < self.offset && index < block.len() {
            let (_, _, written, _) = decoder.decode_to_utf8(&block[index..=index], &mut [0; 32], false);
            (index, offset) = (index + 1, offset + written as u64);
        }
        (block_start + index).min(bytes.len())
    }
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
