//! Games in progress.
//!
//! Each run of a game writes a file of its own, and removes the one it was resumed from only if that has
//! not changed since. So two copies of the arcade can never overwrite each other's game.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::{self, Format, LoadError, Loaded};
use super::writer::Disk;
use super::{Notices, Store};
use crate::game::{Record, Setup, Snapshot};
use crate::platform::{Platform, System};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub header: SaveHeader,
    pub record: Record,
    /// The file that it was read from, which a player may have renamed.
    #[serde(skip)]
    path: Option<PathBuf>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entered_as: Option<u64>,
}

/// A save exactly as it was seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveRevision {
    id: u64,
    saved_at: u64,
    path: Option<PathBuf>,
}

impl Format for Save {
    const NAME: &'static str = "arcade save";
}

impl Save {
    pub fn revision(&self) -> SaveRevision {
        SaveRevision { path: self.path.clone(), ..self.header.revision() }
    }
}

impl SaveHeader {
    pub fn revision(&self) -> SaveRevision {
        SaveRevision { id: self.id, saved_at: self.saved_at, path: None }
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

    /// Saves a game that goes on. Even its encoding is left to the writer.
    pub fn autosave(&self, game: &'static str, header: SaveHeader, snapshot: Snapshot) {
        self.writer
            .submit(move |disk| write(disk, game, &Save { header, record: snapshot.record()?, path: None }));
    }

    /// Saves a game that is being left, so that it can be continued at once, whatever the disk does.
    pub fn save(&self, game: &'static str, header: SaveHeader, record: Record) {
        let save = Save { header, record, path: None };
        let mut cache = self.cache();
        let saves = &mut cache.game(game).saves;
        saves.retain(|known| known.header.id != save.header.id);
        saves.push(save.clone());
        self.writer.submit(move |disk| write(disk, game, &save));
    }

    /// Removes a save, unless another copy of the arcade has played on in it.
    pub fn remove_save(&self, game: &'static str, revision: SaveRevision) {
        self.forget(game, &revision);
        self.writer.submit(move |disk| remove(disk, game, &revision));
    }

    /// As [`Self::remove_save`], but only if what was last written, to take its place, reached the disk.
    pub fn supersede_save(&self, game: &'static str, revision: SaveRevision) {
        self.forget(game, &revision);
        self.writer.submit_dependent(move |disk| remove(disk, game, &revision));
    }

    /// Sets aside a save whose record the rules refused.
    pub fn reject_save(&self, game: &'static str, revision: SaveRevision, cause: String) {
        self.forget(game, &revision);
        self.writer.submit(move |disk| {
            let path = revision.path(&disk.folders.game(game));
            Loaded::<Save>::of(Err(LoadError::Damaged(cause)), &path, &disk.notices);
            Ok(())
        });
    }

    fn forget(&self, game: &'static str, revision: &SaveRevision) {
        self.cache().game(game).saves.retain(|save| save.header.id != revision.id);
    }
}

fn write(disk: &Disk, game: &str, save: &Save) -> io::Result<()> {
    format::write(&save.revision().path(&disk.folders.game(game)), save)
}

fn remove(disk: &Disk, game: &str, revision: &SaveRevision) -> io::Result<()> {
    let path = revision.path(&disk.folders.game(game));
    match format::read::<Save>(&path) {
        // A failed write leaves an earlier revision, which is just as outdated.
        Ok(save) if save.header.saved_at <= revision.saved_at => fs::remove_file(path),
        _ => Ok(()),
    }
}

pub(super) fn read_all(game_folder: &Path, notices: &Notices) -> Vec<Save> {
    let read = |path: PathBuf| {
        let save: Save = Loaded::of(format::read(&path), &path, notices).contents()?;
        Some(Save { path: Some(path), ..save })
    };
    System.list(&game_folder.join("saves"), &["json"]).into_iter().filter_map(read).collect()
}
