//! Saves games into a file that holds others. These calls wait for the disk, so a screen makes them in a job.

use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, ensure};

use super::splice::{Place, SpliceError, splice};
use super::{GameTree, MAX_FILE_BYTES};
use crate::files::{ReadError, cause_of};
use crate::platform::{FileKind, Metadata, Platform};
use crate::text::shown;

/// A game's place in a file, so that it can be saved back there.
#[derive(Clone, Debug)]
pub struct FileOrigin {
    pub path: PathBuf,
    /// From when the game was read. A file that has changed since is never written over.
    pub metadata: Metadata,
    /// Counted from 1 in the order of the file, bad games included.
    pub number: usize,
}

pub struct SavedGame {
    /// The sentences that tell the player where it went.
    pub message: String,
    /// `None` if the file has gone again.
    pub origin: Option<FileOrigin>,
}

impl SavedGame {
    /// For a file that has just been written from scratch.
    pub fn in_new_file(platform: &dyn Platform, path: &Path) -> Self {
        let path = path::absolute(path).unwrap_or_else(|_| path.into());
        Self { message: format!("Saved to {}.", shown(&path)), origin: FileOrigin::read(platform, &path, 1) }
    }
}

impl FileOrigin {
    fn read(platform: &dyn Platform, path: &Path, number: usize) -> Option<Self> {
        let metadata = platform.metadata(path).ok()?;
        Some(Self { path: path::absolute(path).ok()?, metadata, number })
    }

    pub fn file_name(&self) -> String {
        file_name(&self.path)
    }

    /// Puts `edited` in the place of `original`.
    pub fn save_back(
        &self,
        platform: &dyn Platform,
        original: &GameTree,
        edited: &GameTree,
    ) -> Result<SavedGame> {
        let place = Place::Game { number: self.number, original };
        update(platform, &self.path, Some(self.metadata), &edited.to_string(), place)
            .with_context(|| format!("cannot save into {}", self.file_name()))
    }
}

/// Adds the text of one or more games at the end of a file.
pub fn append_games(platform: &dyn Platform, path: &Path, games: &str) -> Result<SavedGame> {
    update(platform, path, None, games, Place::End)
        .with_context(|| format!("cannot append to {}", file_name(path)))
}

fn update(
    platform: &dyn Platform,
    path: &Path,
    expected: Option<Metadata>,
    games: &str,
    place: Place,
) -> Result<SavedGame> {
    let seen = platform.metadata(path).map_err(|error| anyhow!(cause_of(&error)))?;
    ensure!(seen.kind == FileKind::File, "it is not an ordinary file");
    ensure!(expected.is_none_or(|expected| expected == seen), SpliceError::Changed);
    let mut file = platform.read(path, MAX_FILE_BYTES)?;
    let spliced = splice(&mut file, path, games, place)?;
    ensure!(file.len() as u64 <= MAX_FILE_BYTES, ReadError::too_large(path, MAX_FILE_BYTES));
    let is_written =
        platform.replace_unchanged(path, &file, seen).map_err(|error| anyhow!(cause_of(&error)))?;
    ensure!(is_written, "another program has just changed it");
    let (number, name) = (spliced.number, file_name(path));
    let mut message = match place {
        Place::Game { .. } => format!("Saved as game {number} of {name}."),
        Place::End => format!("Appended as game {number} of {name}."),
    };
    if spliced.has_other_encoding {
        message.push_str(" It is in UTF-8, since its letters would not survive the file's older encoding.");
    }
    Ok(SavedGame { message, origin: FileOrigin::read(platform, path, spliced.number) })
}

fn file_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or_default())
}
