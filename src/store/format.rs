//! What all stored files share: a name and version, and what happens when one cannot be read.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Notices;
use crate::files::{self, ReadError};
use crate::platform::{Platform, System};

/// The version of every format. A change to any of them, a game's record included, raises it.
pub const VERSION: u32 = 1;

/// Far more than a day of tetris takes.
const MAX_FILE_BYTES: u64 = 64 << 20;

/// A kind of JSON file.
pub trait Format: Serialize + DeserializeOwned {
    const NAME: &'static str;
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("it was written by a newer arcade (format version {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

#[derive(Deserialize)]
struct Label {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct Labelled<'a, T> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    contents: &'a T,
}

pub fn encode<T: Format>(contents: &T) -> io::Result<Vec<u8>> {
    let mut json = serde_json::to_vec(&Labelled { format: T::NAME, version: VERSION, contents })?;
    json.push(b'\n');
    Ok(json)
}

pub fn decode<T: Format>(json: &[u8]) -> Result<T, Fault> {
    let json = json.strip_prefix(b"\xef\xbb\xbf").unwrap_or(json);
    let foreign = || Fault::Damaged(format!("it is not an {} file", T::NAME));
    let label: Label =
        serde_json::from_slice(json).map_err(|error| match json.trim_ascii_start().first() {
            None => Fault::Damaged("it is empty".into()),
            Some(b'{') if error.is_eof() => Fault::Damaged("it is cut off".into()),
            Some(b'{') if !error.is_data() => Fault::Damaged(error.to_string()),
            Some(_) => foreign(),
        })?;
    if label.format != T::NAME {
        Err(foreign())
    } else if label.version > u64::from(VERSION) {
        Err(Fault::Newer(label.version))
    } else {
        serde_json::from_slice(json).map_err(|error| Fault::Damaged(error.to_string()))
    }
}

pub fn read<T: Format>(path: &Path) -> Result<T, Fault> {
    decode(&System.read(path, MAX_FILE_BYTES)?)
}

pub fn write<T: Format>(path: &Path, contents: &T) -> io::Result<()> {
    create_folder_for(path)?;
    files::replace(path, &encode(contents)?)
}

pub fn create_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// What reading one of the arcade's own files came to.
pub enum Found<T> {
    Contents(T),
    /// There is no file, or no longer: a new one may be written.
    Nothing,
    /// There is one that cannot be used and must not be replaced.
    Untouchable,
}

impl<T> Found<T> {
    /// Tells the player of any fault, and moves a damaged file out of the way.
    pub fn of(result: Result<T, Fault>, path: &Path, notices: &Notices) -> Self {
        match result {
            Ok(contents) => Self::Contents(contents),
            Err(Fault::Unreadable(error)) if error.is_missing() => Self::Nothing,
            Err(Fault::Unreadable(error)) => {
                notices.add(format!("Cannot read {error}."));
                Self::Untouchable
            }
            Err(newer @ Fault::Newer(_)) => {
                notices.add(format!("{} is left untouched: {newer}.", path.display()));
                Self::Untouchable
            }
            Err(Fault::Damaged(cause)) => {
                let aside = free_name_beside(path);
                let moved = fs::rename(path, &aside).is_ok();
                notices.add(damage_notice(path, &cause, moved.then_some(&aside)));
                if moved { Self::Nothing } else { Self::Untouchable }
            }
        }
    }

    pub fn contents(self) -> Option<T> {
        if let Self::Contents(contents) = self { Some(contents) } else { None }
    }
}

/// Copies a partly readable file before it is mended, and returns where. One copy of the same bytes is enough.
pub fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let contents = fs::read(path)?;
    let mut copies = names_beside(path).take_while(|name| name.exists());
    if let Some(copy) = copies.find(|name| fs::read(name).is_ok_and(|kept| kept == contents)) {
        return Ok(copy);
    }
    let aside = free_name_beside(path);
    files::create_new(&aside, &contents).map(|()| aside)
}

pub fn damage_notice(path: &Path, cause: &str, aside: Option<&PathBuf>) -> String {
    let name = aside.and_then(|aside| aside.file_name());
    let kept = name.map(|name| format!(" It is kept as {}.", name.display())).unwrap_or_default();
    format!("{} is damaged: {cause}.{kept}", path.display())
}

fn free_name_beside(path: &Path) -> PathBuf {
    names_beside(path).find(|name| !name.exists()).unwrap_or_default()
}

fn names_beside(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(move |number| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".damaged".into() } else { format!(".damaged-{number}") });
        name.into()
    })
}
