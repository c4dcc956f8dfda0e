//! Where a list's games come from. A file is read again for each game that is opened, never held.

use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::files::ReadError;
use crate::games::chess::pgn::{MAX_FILE_BYTES, Reader};
use crate::platform::{Platform, System};
use crate::text::shown;

/// A pipe can be read only once, so it has to fit in memory.
const LARGEST_PIPE: u64 = 64 << 20;

#[derive(Clone)]
pub struct Source {
    name: PathBuf,
    text: Option<Arc<[u8]>>,
}

/// Tells whether a file is still the one that was listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub size: u64,
    modified: Option<SystemTime>,
}

impl Source {
    /// Refuses at once a file that is missing or too large.
    pub fn file(path: &Path) -> Result<Self, ReadError> {
        let text = if path.is_file() { None } else { Some(System.read_text(path, LARGEST_PIPE)?.text) };
        let source = Self { name: path.into(), text: text.map(|text| text.into_bytes().into()) };
        source.games()?;
        Ok(source)
    }

    pub fn pasted(text: &str) -> Self {
        Self { name: "pasted text".into(), text: Some(text.as_bytes().into()) }
    }

    pub fn title(&self) -> String {
        shown(self.name.file_name().unwrap_or_default())
    }

    pub fn stamp(&self) -> Stamp {
        if let Some(text) = &self.text {
            return Stamp { size: text.len() as u64, modified: None };
        }
        let stamp = |facts: fs::Metadata| Stamp { size: facts.len(), modified: facts.modified().ok() };
        fs::metadata(&self.name).map(stamp).unwrap_or_default()
    }

    pub fn games(&self) -> Result<Reader<Box<dyn Read>>, ReadError> {
        let bytes: Box<dyn Read> = match &self.text {
            Some(text) => Box::new(Cursor::new(Arc::clone(text))),
            None => Box::new(System.open(&self.name, MAX_FILE_BYTES)?),
        };
        Ok(Reader::new(bytes, &self.name))
    }
}
