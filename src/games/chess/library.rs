//! Finds variants: those that are built in, and players' own files.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::rules::{BUILT_IN, Variant, VariantError};
use crate::files::ReadError;
use crate::platform::{Platform, System};
use crate::text::{clean, shown};

const FOLDER: &str = "variants";
const EXTENSION: &str = "toml";
/// Twice the limit of a variant's text, since UTF-16 takes two bytes for a letter.
const MAX_FILE_BYTES: u64 = 128 << 10;

#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error("there is no variant \"{name}\"; use one of {known}, or a FILE.toml")]
    Unknown { name: String, known: String },
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{path}: {mistake}")]
    Mistaken { path: String, mistake: VariantError },
}

pub fn folder(config: &Path) -> PathBuf {
    config.join(FOLDER)
}

/// The files in the player's `variants` folder.
pub fn own_files(config: Option<&Path>) -> Vec<PathBuf> {
    config.map(|config| System.list(&folder(config), &[EXTENSION])).unwrap_or_default()
}

pub fn read(path: &Path) -> Result<Arc<Variant>, LibraryError> {
    let file = System.read_text(path, MAX_FILE_BYTES)?;
    Variant::from_toml(&file.text).map_err(|mistake| LibraryError::Mistaken { path: shown(path), mistake })
}

/// A built-in id or a full path for what the player called a variant, so that it means the same later.
pub fn locate(name: &str, config: Option<&Path>) -> Result<String, LibraryError> {
    if let Some(entry) = BUILT_IN.iter().find(|entry| entry.id.eq_ignore_ascii_case(name)) {
        return Ok(entry.id.into());
    }
    let (given, own) = (Path::new(name), own_files(config));
    let is_named = |path: &&PathBuf| {
        [path.file_stem(), path.file_name()].into_iter().flatten().any(|part| part.eq_ignore_ascii_case(name))
    };
    let in_folder = own.iter().find(is_named).filter(|_| !given.is_file());
    if in_folder.is_none() && !given.is_file() && given.extension().is_none() {
        let built_in = BUILT_IN.iter().map(|entry| entry.id.to_owned());
        let known: Vec<_> = built_in.chain(own.iter().map(|path| stem(path))).collect();
        return Err(LibraryError::Unknown { name: clean(name), known: known.join(", ") });
    }
    let path = in_folder.map_or(given, PathBuf::as_path);
    Ok(path::absolute(path).unwrap_or_else(|_| path.into()).to_string_lossy().into_owned())
}

/// The variant behind an answer of [`locate`].
pub fn open(location: &str) -> Result<Arc<Variant>, LibraryError> {
    Variant::built_in(location).map_or_else(|| read(Path::new(location)), Ok)
}

fn stem(path: &Path) -> String {
    shown(path.file_stem().unwrap_or_default())
}
