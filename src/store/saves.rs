//! Games in progress.
//!
//! Each run of a game writes a file of its own. It takes over the file that it was resumed from only if that
//! has not changed since, so two copies of the arcade can never overwrite each other's game.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::{self, Format, LoadError, Loaded};
use super::writer::Disk;
use super::{Notices, Store, write_ahead_log};
use crate::game::{Record, Setup, Snapshot};
use crate::net::SavedSession;
use crate::platform::{Platform, System};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub header: SaveHeader,
    pub record: Record,
    /// The file that it was read from, which a player may have renamed.
    #[serde(skip)]
    path: Option<PathBuf>,
    /// The save that it continues, until it has been read back from the disk.
    #[serde(skip)]
    continues: Option<Box<SaveRevision>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SaveHeader {
    /// Names its file. Resuming a game gives it a new one.
    pub id: u64,
    /// Microseconds since 1970.
    pub saved_at: u64,
    pub slot: String,
    pub setup: Setup,
    pub summary: String,
    pub has_progress: bool,
    pub elapsed_ms: u64,
    /// Its entry in the scores, if it has ended once and was taken back into play.
    #[serde(default, rename = "entered_as", skip_serializing_if = "Option::is_none")]
    pub score_id: Option<u64>,
    /// For a game between friends, which is resumed from this and not from the record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<Box<SavedSession>>,
}

/// A save exactly as it was seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveRevision {
    id: u64,
    saved_at: u64,
    path: Option<PathBuf>,
    /// If this save never reached the disk, the file there is still the one that it continues.
    continues: Option<Box<Self>>,
    /// Names the write-ahead log that may belong to it.
    hosted_round: Option<u64>,
}

impl Format for Save {
    const NAME: &'static str = "arcade save";

    fn has_secrets(&self) -> bool {
        self.header.session.is_some()
    }
}

impl Save {
    pub fn revision(&self) -> SaveRevision {
        SaveRevision { path: self.path.clone(), continues: self.continues.clone(), ..self.header.revision() }
    }
}

impl SaveHeader {
    pub fn revision(&self) -> SaveRevision {
        let hosted_round = self.session.as_ref().and_then(|session| session.hosted_round());
        SaveRevision { id: self.id, saved_at: self.saved_at, path: None, continues: None, hosted_round }
    }
}

impl SaveRevision {
    fn path(&self, game_folder: &Path) -> PathBuf {
        self.path.clone().unwrap_or_else(|| game_folder.join("saves").join(format!("{}.json", self.id)))
    }
}

impl Store {
    /// A game's saves as last reloaded or saved, the latest first.
    pub fn saves(&self, game: &str) -> Vec<Save> {
        let mut saves = self.cache().games.get(game).map_or_else(Vec::new, |files| files.saves.clone());
        saves.sort_by_key(|save| Reverse(save.header.saved_at));
        saves
    }

    /// Saves a game that goes on, in place of the save that it `continues`. Even the encoding is left to the writer.
    pub fn autosave(
        &self,
        game: &'static str,
        header: SaveHeader,
        snapshot: Snapshot,
        continues: Option<SaveRevision>,
    ) {
        if let Some(old) = &continues {
            self.forget_save(game, old);
        }
        self.writer.submit_save(header.id, move |disk| {
            let save =
                Save { header: header.clone(), record: snapshot.record()?, path: None, continues: None };
            write(disk, game, &save, continues.as_ref())
        });
    }

    /// Saves a game that is being left, so that it can be continued at once, whatever the disk does.
    pub fn save(
        &self,
        game: &'static str,
        header: SaveHeader,
        record: Record,
        continues: Option<SaveRevision>,
    ) {
        let save = Save { header, record, path: None, continues: continues.clone().map(Box::new) };
        continues.iter().chain([&save.revision()]).for_each(|old| self.forget_save(game, old));
        self.cache().game(game).saves.push(save.clone());
        self.writer.submit_save(save.header.id, move |disk| write(disk, game, &save, continues.as_ref()));
    }

    /// Removes a save, unless another copy of the arcade has played on in it.
    pub fn remove_save(&self, game: &'static str, revision: SaveRevision) {
        self.forget_save(game, &revision);
        self.writer.submit(move |disk| remove(disk, game, &revision));
    }

    /// Sets aside a save whose record the rules refused.
    pub fn reject_save(&self, game: &'static str, revision: SaveRevision, cause: String) {
        self.forget_save(game, &revision);
        self.writer.submit(move |disk| {
            let path = revision.path(&disk.folders.game(game));
            Loaded::<Save>::of(Err(LoadError::Damaged(cause.clone())), &path, &disk.notices);
            Ok(())
        });
    }

    pub(super) fn forget_save(&self, game: &'static str, revision: &SaveRevision) {
        self.writer.cancel_save(revision.id);
        self.cache().game(game).saves.retain(|save| save.header.id != revision.id);
    }
}

fn write(disk: &Disk, game: &str, save: &Save, continues: Option<&SaveRevision>) -> io::Result<()> {
    let path = save.revision().path(&disk.folders.game(game));
    // Renaming first means that a crash at any moment leaves one save of the game, never two.
    if let Some(old) = continues.and_then(|old| unchanged_file(disk, game, old)).filter(|_| !path.exists()) {
        fs::rename(old, &path)?;
    }
    format::write(&path, save)
}

pub(super) fn remove(disk: &Disk, game: &str, revision: &SaveRevision) -> io::Result<()> {
    unchanged_file(disk, game, revision).map_or(Ok(()), fs::remove_file)?;
    if let Some(seed) = revision.hosted_round {
        write_ahead_log::remove(&disk.folders.game(game), seed);
    }
    Ok(())
}

/// The file of a save, unless it is gone or has been played on in since this revision.
fn unchanged_file(disk: &Disk, game: &str, revision: &SaveRevision) -> Option<PathBuf> {
    let path = revision.path(&disk.folders.game(game));
    // The file is older than `revision` if the last write failed, and that counts as unchanged.
    let is_unchanged =
        format::read::<Save>(&path).is_ok_and(|save| save.header.saved_at <= revision.saved_at);
    is_unchanged.then_some(path).or_else(|| unchanged_file(disk, game, revision.continues.as_ref()?))
}

pub(super) fn read_all(game_folder: &Path, notices: &Notices) -> Vec<Save> {
    let read_listed = || -> Vec<_> {
        let paths = System.list(&game_folder.join("saves"), &["json"]);
        paths.into_iter().map(|path| (format::read::<Save>(&path), path)).collect()
    };
    let mut files = read_listed();
    // Another copy of the arcade renames a save when it resumes it, which may be just after the listing.
    if files.iter().any(|(read, _)| matches!(read, Err(LoadError::Unreadable(error)) if error.is_missing())) {
        files = read_listed();
    }
    let save = |(read, path): (_, PathBuf)| {
        let save: Save = Loaded::of(read, &path, notices).contents()?;
        Some(Save { path: Some(path), ..save })
    };
    files.into_iter().filter_map(save).collect()
}
