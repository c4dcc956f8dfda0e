//! Where a list's games come from. A file is not kept in memory, but read again for each game that is opened.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::ReadError;
use crate::games::chess::pgn::{MAX_FILE_BYTES, Reader};
use crate::platform::{FileKind, Metadata, Platform};
use crate::text::shown;

/// A pipe can be read only once, so it has to fit in memory.
const MAX_PIPE_BYTES: u64 = 64 << 20;

#[derive(Clone)]
pub enum GameSource {
    /// With its metadata from when it was opened.
    File(PathBuf, Metadata),
    Text(PathBuf, Arc<[u8]>),
}

impl GameSource {
    /// Fails at once for a file that is missing or too large.
    pub fn open(platform: &dyn Platform, path: &Path) -> Result<Self, ReadError> {
        match platform.metadata(path) {
            Ok(metadata) if metadata.kind == FileKind::File => {
                platform.open(path, MAX_FILE_BYTES).map(|_| Self::File(path.into(), metadata))
            }
            _ => Ok(Self::Text(
                path.into(),
                platform.read_text(path, MAX_PIPE_BYTES)?.text.into_bytes().into(),
            )),
        }
    }

    pub fn pasted(text: &str) -> Self {
        Self::Text("pasted text".into(), text.as_bytes().into())
    }

    pub fn title(&self) -> String {
        let (Self::File(name, _) | Self::Text(name, _)) = self;
        shown(name.file_name().unwrap_or_default())
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::File(_, metadata) => metadata.size,
            Self::Text(_, text) => text.len() as u64,
        }
    }

    /// The file as it is now, if it has changed since it was opened.
    pub fn changed(&self, platform: &dyn Platform) -> Result<Option<Self>, ReadError> {
        match self {
            Self::File(path, metadata) if platform.metadata(path).ok() != Some(*metadata) => {
                Self::open(platform, path).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn games(&self, platform: &dyn Platform) -> Result<Reader<Box<dyn Read + Send>>, ReadError> {
        match self {
            Self::File(path, _) => Reader::open(platform, path),
            Self::Text(name, text) => Ok(Reader::new(Box::new(Cursor::new(Arc::clone(text))), name)),
        }
    }
}
