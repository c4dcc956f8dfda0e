//! Reading within a limit, with errors that name the file and the cause.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::text::{Decoded, decode};
use crate::text::shown;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", shown(path))]
pub struct ReadError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("there is no such file")]
    Missing,
    #[error("this is a folder, not a file")]
    Folder,
    #[error("the file is over the limit of {}", size(*.0))]
    TooLarge(u64),
    #[error("this is not a text file")]
    Binary,
    #[error("{}", cause_of(.0))]
    Unreadable(io::Error),
}

/// What the system says went wrong, without its error number.
pub fn cause_of(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

impl ReadError {
    pub fn too_large(path: &Path, limit: u64) -> Self {
        Self { path: path.to_owned(), cause: Cause::TooLarge(limit) }
    }

    pub fn binary(path: &Path) -> Self {
        Self { path: path.to_owned(), cause: Cause::Binary }
    }

    pub fn io(path: &Path, error: io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Cause::Missing,
            _ if path.is_dir() => Cause::Folder,
            _ => Cause::Unreadable(error),
        };
        Self { path: path.to_owned(), cause }
    }

    /// Whether the file could be read, but what it holds will not do.
    pub fn is_about_contents(&self) -> bool {
        matches!(self.cause, Cause::Binary | Cause::TooLarge(_))
    }

    pub fn is_missing(&self) -> bool {
        matches!(self.cause, Cause::Missing)
    }
}

fn size(bytes: u64) -> String {
    if bytes >= 1 << 20 { format!("{} MiB", bytes >> 20) } else { format!("{} KiB", bytes >> 10) }
}

/// Opens a file that claims to be within `limit` bytes. A pipe claims nothing, so count while reading.
pub fn open(path: &Path, limit: u64) -> Result<File, ReadError> {
    let file = File::open(path).map_err(|error| ReadError::io(path, error))?;
    let facts = file.metadata().map_err(|error| ReadError::io(path, error))?;
    if facts.is_dir() {
        Err(ReadError { path: path.to_owned(), cause: Cause::Folder })
    } else if facts.len() > limit {
        Err(ReadError::too_large(path, limit))
    } else {
        Ok(file)
    }
}

/// Reads a whole text file of at most `limit` bytes, in whichever encoding it has.
pub fn read_text(path: &Path, limit: u64) -> Result<Decoded, ReadError> {
    let mut bytes = Vec::new();
    open(path, limit)?.take(limit + 1).read_to_end(&mut bytes).map_err(|error| ReadError::io(path, error))?;
    if bytes.len() as u64 > limit {
        return Err(ReadError::too_large(path, limit));
    }
    decode(bytes).ok_or_else(|| ReadError::binary(path))
}

/// The visible files in `folder` with one of the extensions, in any case, sorted by name.
pub fn list(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let wanted = |path: &PathBuf| {
        let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let extension = path.extension().unwrap_or_default();
        !hidden && extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted)) && path.is_file()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(wanted).collect();
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_names_the_file_and_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("big"), [b'a'; 2048]).unwrap();
        fs::write(folder.path().join("zeros"), [0; 64]).unwrap();
        fs::create_dir(folder.path().join("sub")).unwrap();
        for (name, cause) in [
            ("none", "there is no such file"),
            ("sub", "this is a folder, not a file"),
            ("big", "the file is over the limit of 1 KiB"),
            ("zeros", "this is not a text file"),
        ] {
            let message = read_text(&folder.path().join(name), 1024).unwrap_err().to_string();
            assert!(message.ends_with(&format!("{name}: {cause}")), "{message}");
        }
    }
}
