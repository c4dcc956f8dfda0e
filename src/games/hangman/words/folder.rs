//! Finding and reading players' lists: the one place where hangman touches files.

use std::path::{Path, PathBuf};

use super::{WordList, own};
use crate::files::ReadError;
use crate::games::hangman::rules::Language;
use crate::platform::{Platform, System};
use crate::text::shown;

const MAX_BYTES: u64 = 64 << 20;
const EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{path}: there is no usable word in it{details}")]
    NoWords { path: String, details: String },
}

/// Where lists are kept under the config folder.
pub fn path(config_folder: &Path) -> PathBuf {
    config_folder.join("words")
}

pub fn lists(config_folder: &Path) -> Vec<PathBuf> {
    System.list(&path(config_folder), &EXTENSIONS)
}

/// The file that `--words` means: the one at `given`, or else a kept list of that name.
pub fn locate(given: &Path, config_folder: Option<&Path>) -> PathBuf {
    let is_named = |list: &PathBuf| [list.file_name(), list.file_stem()].contains(&Some(given.as_os_str()));
    let kept =
        config_folder.filter(|_| !given.exists()).and_then(|config| lists(config).into_iter().find(is_named));
    kept.unwrap_or_else(|| given.into())
}

/// The file's name, which is its words' category.
pub fn title(path: &Path) -> String {
    shown(path.file_stem().unwrap_or_default())
}

pub fn read(path: &Path, language: Language) -> Result<WordList, ListError> {
    let file = System.read_text(path, MAX_BYTES)?;
    own::parse(&title(path), &file, language).map_err(|report| {
        let skipped = report.skipped().join("; ");
        let details = if skipped.is_empty() { skipped } else { format!(" (skipped {skipped})") };
        ListError::NoWords { path: shown(path), details }
    })
}
