//! Reads a player's file of puzzles on a worker, in little memory however long the file is.

mod problems;
mod table;
#[cfg(test)]
mod tests;
mod zstd;

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::puzzle::{Puzzle, Row};
use crate::files::ReadError;
use crate::games::chess::rules::Variant;
use crate::platform::Platform;
use crate::text::clean;

/// Packed or unpacked. Lichess's download unpacks to about 1 GiB.
pub const MAX_BYTES: u64 = 8 << 30;
/// The start of a file, from which its format is told.
const SNIFFED_BYTES: u64 = 4096;
const MAX_NAMED: usize = 100;

/// What to read.
#[derive(Clone)]
pub struct FileQuery {
    pub path: PathBuf,
    /// Of a table's rows, and of the problems that name none.
    pub variant: Arc<Variant>,
    pub motif: Option<String>,
    /// The problems up to this game of the file are passed over.
    pub after_game: usize,
    pub seed: u64,
}

pub enum Found {
    /// An even sample of a table's rows so far, which replaces the last one.
    Sample(Vec<Arc<Row>>),
    /// With its game's number in the file. Only the next few hundred are sent.
    Problem(usize, Box<Puzzle>),
    End(Summary),
}

#[derive(Debug, Default)]
pub struct Summary {
    /// How many puzzles have the motif.
    pub puzzles: usize,
    /// The number of the last game among them, in a file of problems.
    pub last_game: usize,
    pub skipped: usize,
    /// The first of the skipped rows or games, each with its cause.
    pub named: Vec<String>,
    /// Why the file was not read to its end.
    pub error: Option<String>,
}

/// One pass through a file.
struct Scan<'a> {
    query: &'a FileQuery,
    cancelled: &'a AtomicBool,
    send: &'a mut dyn FnMut(Found),
    summary: Summary,
}

impl Scan<'_> {
    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn skip(&mut self, what: impl Display) {
        self.summary.skipped += 1;
        if self.summary.named.len() < MAX_NAMED {
            self.summary.named.push(clean(&what.to_string()));
        }
    }
}

impl FileQuery {
    /// Sends what it finds as it goes, and always ends with [`Found::End`].
    pub fn read(&self, platform: &dyn Platform, cancelled: &AtomicBool, send: &mut dyn FnMut(Found)) {
        let mut scan = Scan { query: self, cancelled, send, summary: Summary::default() };
        let error = self.scan(platform, &mut scan).err().map(|error| error.to_string());
        (scan.send)(Found::End(Summary { error, ..scan.summary }));
    }

    fn scan(&self, platform: &dyn Platform, scan: &mut Scan) -> Result<()> {
        let file = platform.open(&self.path, MAX_BYTES)?;
        let (start, text) = unpacked(file).map_err(|error| ReadError::io(&self.path, error))?;
        if is_pgn(&self.path, &start) {
            return problems::scan(text, scan);
        }
        let line_end = if start.contains(&b'\r') && !start.contains(&b'\n') { b'\r' } else { b'\n' };
        table::scan(text, line_end, scan)
    }
}

/// The first bytes of the text, and all of it.
fn unpacked(file: Box<dyn Read + Send>) -> io::Result<(Vec<u8>, impl BufRead)> {
    let (magic, file) = peek(file)?;
    let bytes: Box<dyn Read> = match zstd::is_compressed(&magic) {
        true => Box::new(zstd::Decoder::new(file)),
        false => Box::new(file),
    };
    peek(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes))
}

fn peek(mut source: impl Read) -> io::Result<(Vec<u8>, impl BufRead)> {
    let mut start = Vec::new();
    source.by_ref().take(SNIFFED_BYTES).read_to_end(&mut start)?;
    Ok((start.clone(), BufReader::new(Cursor::new(start).chain(source))))
}

fn is_pgn(path: &Path, start: &[u8]) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    let start = String::from_utf8_lossy(start).to_lowercase();
    [".pgn", ".pdn"].iter().any(|extension| name.trim_end_matches(".zst").ends_with(extension))
        || ["[fen ", "[event "].iter().any(|tag| start.contains(tag))
}
