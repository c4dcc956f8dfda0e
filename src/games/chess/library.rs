//! Finds variants: those that are built in, and players' own files.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::config::VariantChoice;
use super::rules::{BUILT_IN, Variant, VariantError};
use crate::files::ReadError;
use crate::platform::{FileKind, Platform};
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
    #[error("{path}: {error}")]
    Invalid { path: String, error: VariantError },
}

/// The files in the player's `variants` folder.
pub fn own_files(platform: &dyn Platform, config_folder: Option<&Path>) -> Vec<PathBuf> {
    config_folder.map(|config| platform.list(&config.join(FOLDER), &[EXTENSION])).unwrap_or_default()
}

pub fn read(platform: &dyn Platform, path: &Path) -> Result<Arc<Variant>, LibraryError> {
    let file = platform.read_text(path, MAX_FILE_BYTES)?;
    Variant::from_toml(&file.text).map_err(|error| LibraryError::Invalid { path: shown(path), error })
}

/// Loads the variant that `name` means: a built-in id, a path, or the name of one of the player's own files.
pub fn find(
    platform: &dyn Platform,
    name: &str,
    config_folder: Option<&Path>,
) -> Result<VariantChoice, LibraryError> {
    if let Some(entry) = BUILT_IN.iter().find(|entry| entry.id.eq_ignore_ascii_case(name)) {
        return Ok(VariantChoice::of(&entry.variant()));
    }
    let (given, own) = (Path::new(name), own_files(platform, config_folder));
    let is_named = |path: &&PathBuf| {
        [path.file_stem(), path.file_name()].into_iter().flatten().any(|part| part.eq_ignore_ascii_case(name))
    };
    let path = match own.iter().find(is_named) {
        _ if platform.kind(given) == Some(FileKind::File) => given,
        Some(path) => path,
        None if given.extension().is_some() => given,
        None => {
            let stems = own.iter().map(|path| shown(path.file_stem().unwrap_or_default()));
            let known: Vec<_> = BUILT_IN.iter().map(|entry| entry.id.to_owned()).chain(stems).collect();
            return Err(LibraryError::Unknown { name: clean(name), known: known.join(", ") });
        }
    };
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    Ok(VariantChoice { rules: Some(read(platform, &path)?), name: path.to_string_lossy().into_owned() })
}
