//! What all stored files share: a name and version, and what happens when one cannot be read.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Notices;
use crate::files::{self, ReadError};
use crate::platform::{Platform, System};

/// The version of every format. Any change but a new optional field raises it, in a game's record too.
pub const VERSION: u32 = 1;

/// Far more than a day of tetris takes.
const MAX_FILE_BYTES: u64 = 64 << 20;

/// A kind of JSON file.
pub trait Format: Serialize + DeserializeOwned {
    const NAME: &'static str;

    fn has_secrets(&self) -> bool {
        false
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("it was written by a newer arcade (format version {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

#[derive(Deserialize)]
struct FileHeader {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    contents: &'a T,
}

pub fn encode<T: Format>(contents: &T) -> io::Result<Vec<u8>> {
    let mut json = serde_json::to_vec(&Versioned { format: T::NAME, version: VERSION, contents })?;
    json.push(b'\n');
    Ok(json)
}

pub fn decode<T: Format>(json: &[u8]) -> Result<T, LoadError> {
    let json = json.strip_prefix(b"\xef\xbb\xbf").unwrap_or(json);
    let foreign = || LoadError::Damaged(format!("it is not an {} file", T::NAME));
    let header: FileHeader =
        serde_json::from_slice(json).map_err(|error| match json.trim_ascii_start().first() {
            None => LoadError::Damaged("it is empty".into()),
            Some(b'{') if error.is_eof() => LoadError::Damaged("it is cut off".into()),
            Some(b'{') if !error.is_data() => LoadError::Damaged(error.to_string()),
            Some(_) => foreign(),
        })?;
    if header.format != T::NAME {
        Err(foreign())
    } else if header.version > u64::from(VERSION) {
        Err(LoadError::Newer(header.version))
    } else {
        serde_json::from_slice(json).map_err(|error| LoadError::Damaged(error.to_string()))
    }
}

pub fn read<T: Format>(path: &Path) -> Result<T, LoadError> {
    decode(&System.read(path, MAX_FILE_BYTES)?)
}

pub fn write<T: Format>(path: &Path, contents: &T) -> io::Result<()> {
    create_folder_for(path)?;
    let replace = if contents.has_secrets() { files::replace_private } else { files::replace };
    replace(path, &encode(contents)?)
}

/// As [`files::update`], in a folder that may not exist yet.
pub fn update(path: &Path, write: impl FnMut(&mut dyn io::Write) -> io::Result<bool>) -> io::Result<bool> {
    create_folder_for(path)?;
    files::update(path, write)
}

pub fn create_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// The result of reading one of the arcade's own files.
pub enum Loaded<T> {
    Contents(T),
    /// There is no file, or no longer: a new one may be written.
    Missing,
    /// There is one that cannot be used and must not be replaced.
    Unusable,
}

impl<T> Loaded<T> {
    /// Tells the player of any error, and moves a damaged file out of the way.
    pub fn of(result: Result<T, LoadError>, path: &Path, notices: &Notices) -> Self {
        match result {
            Ok(contents) => Self::Contents(contents),
            Err(LoadError::Unreadable(error)) if error.is_missing() => Self::Missing,
            Err(LoadError::Unreadable(error)) => {
                notices.add(format!("Cannot read {error}."));
                Self::Unusable
            }
            Err(newer @ LoadError::Newer(_)) => {
                notices.add(format!("{} is left untouched: {newer}.", path.display()));
                Self::Unusable
            }
            Err(LoadError::Damaged(cause)) => {
                let backup = free_backup_name(path);
                let moved = fs::rename(path, &backup).is_ok();
                notices.add(damage_notice(path, &cause, moved.then_some(&backup)));
                if moved { Self::Missing } else { Self::Unusable }
            }
        }
    }

    pub fn contents(self) -> Option<T> {
        if let Self::Contents(contents) = self { Some(contents) } else { None }
    }
}

/// Copies a partly readable file before it is repaired, and returns where. One copy of the same bytes is enough.
pub fn back_up(path: &Path) -> io::Result<PathBuf> {
    let contents = fs::read(path)?;
    let mut copies = backup_names(path).take_while(|name| name.exists());
    if let Some(copy) = copies.find(|name| fs::read(name).is_ok_and(|kept| kept == contents)) {
        return Ok(copy);
    }
    let backup = free_backup_name(path);
    files::create_new(&backup, &contents).map(|()| backup)
}

pub fn damage_notice(path: &Path, cause: &str, backup: Option<&PathBuf>) -> String {
    let name = backup.and_then(|backup| backup.file_name());
    let kept = name.map(|name| format!(" It is kept as {}.", name.display())).unwrap_or_default();
    format!("{} is damaged: {cause}.{kept}", path.display())
}

fn free_backup_name(path: &Path) -> PathBuf {
    backup_names(path).find(|name| !name.exists()).unwrap_or_default()
}

fn backup_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(move |number| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".damaged".into() } else { format!(".damaged-{number}") });
        name.into()
    })
}
