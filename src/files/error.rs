//! Read errors that name the file and the cause.

use std::io;
use std::path::{Path, PathBuf};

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

    pub fn io(path: &Path, error: io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Cause::Missing,
            io::ErrorKind::IsADirectory => Cause::Folder,
            _ => Cause::Unreadable(error),
        };
        Self { path: path.to_owned(), cause }
    }

    pub fn is_too_large(&self) -> bool {
        matches!(self.cause, Cause::TooLarge(_))
    }

    pub fn is_missing(&self) -> bool {
        matches!(self.cause, Cause::Missing)
    }
}

fn size(bytes: u64) -> String {
    if bytes >= 1 << 20 { format!("{} MiB", bytes >> 20) } else { format!("{} KiB", bytes >> 10) }
}
