//! The file that a game came from.

use std::path::PathBuf;

use crate::platform::Metadata;

/// A game's place in a file, so that it can be saved back there.
#[derive(Clone, Debug)]
pub struct FileOrigin {
    pub path: PathBuf,
    /// From when the game was read. A file that has changed since is never written over.
    pub metadata: Metadata,
    /// Counted from 1 in the order of the file, bad games included.
    pub number: usize,
}
