//! The log of a hosted round that grows too fast for its save to be rewritten: one line of JSON for each entry.
//!
//! A guest must never hold an entry that a crashed host has lost, so these lines do not wait for the writer
//! thread. They are not synced either: guests give up sooner than a machine restarts.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::format::{self, LoadError};
use super::{Notices, Store};
use crate::files::{self, cause_of};
use crate::net::Logged;
use crate::platform::{Platform, System};

/// More than a session lets a round grow to.
const MAX_FILE_BYTES: u64 = 512 << 20;

pub struct WriteAheadLog {
    /// Closed after a failure, so that the file has no gap.
    file: Option<File>,
    path: PathBuf,
    notices: Notices,
}

impl Store {
    /// Opens the log of the round with this seed, to add to it. `None` without a home folder.
    pub fn open_log(&self, game: &str, seed: u64) -> Option<WriteAheadLog> {
        let path = path_of(&self.game_folder(game)?, seed);
        let opened = format::create_folder_for(&path).and_then(|()| files::append_private(&path));
        let mut log = WriteAheadLog { file: None, path, notices: self.notices.clone() };
        log.file = opened.inspect_err(|error| log.report(error)).ok();
        Some(log)
    }
}

impl WriteAheadLog {
    /// Reads what an earlier run has written. A last line that was cut short is removed.
    pub fn recover(&self) -> Result<Vec<Logged>, LoadError> {
        let path = &self.path;
        let bytes = System.read(path, MAX_FILE_BYTES)?;
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let damaged = |cause| LoadError::Damaged(format!("in its log, {}, {cause}", path.display()));
        let entries = serde_json::Deserializer::from_slice(&bytes[..whole]).into_iter();
        let entries = entries.collect::<Result<_, _>>().map_err(|error| damaged(error.to_string()))?;
        if whole < bytes.len() {
            let shortened =
                File::options().write(true).open(path).and_then(|file| file.set_len(whole as u64));
            shortened.map_err(|error| damaged(cause_of(&error)))?;
        }
        Ok(entries)
    }

    pub fn append(&mut self, entry: &Logged) {
        let Some(file) = &mut self.file else { return };
        let written = line_of(entry).and_then(|line| file.write_all(&line));
        if let Err(error) = written {
            self.file = None;
            self.report(&error);
        }
    }

    fn report(&self, error: &io::Error) {
        let (path, cause) = (self.path.display(), cause_of(error));
        self.notices.add(format!("This game would not outlast a crash: cannot write {path}: {cause}"));
    }
}

/// A log that cannot be removed is only a waste of room, and must not hold up the removal of its save.
pub(super) fn remove(game_folder: &Path, seed: u64) {
    let _ = fs::remove_file(path_of(game_folder, seed));
}

fn path_of(game_folder: &Path, seed: u64) -> PathBuf {
    game_folder.join("logs").join(format!("{seed}.jsonl"))
}

fn line_of(entry: &Logged) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(entry)?;
    // A message is kept as its sender wrote it, and JSON allows a line end between any two tokens.
    line.iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b' ');
    line.push(b'\n');
    Ok(line)
}
