//! Games as text: PGN, its checkers cousin PDN, and the same format for every other variant.
//!
//! Bytes become tokens (`bytes`, `lexer`), tokens become a [`GameTree`] (`words`, `reader`, `builder`),
//! and a tree prints itself (`write`). `docs/chess-files.md` describes the format.

pub mod bench;
mod builder;
mod bytes;
mod errors;
mod lexer;
mod notes;
mod reader;
mod tags;
#[cfg(test)]
mod tests;
mod tree;
mod variants;
mod words;
mod write;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use bytes::Location;
pub use errors::{GameError, ImportError};
pub use notes::{Annotations, Nag};
pub use reader::{ParsedGame, Reader};
pub use tree::{GameTree, NodeId};
pub use words::UNFINISHED;
pub use write::{extension, move_number};

use super::rules::Variant;

/// In bytes.
pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// In bytes, comments included.
const LARGEST_GAME: u64 = 2 << 20;
/// In one game, variations included.
const MAX_MOVES: usize = 50_000;
const MAX_TAGS: usize = 500;
const DEEPEST_VARIATION: usize = 1000;

/// The first game in `text`. One that does not name its variant may be in the `likely` one.
pub fn read_game(text: &str, likely: &Arc<Variant>) -> Result<GameTree, ImportError> {
    let mut games = Reader::new(text.as_bytes(), Path::new("the text"))?.expecting(likely);
    let entry = games.next().ok_or(ImportError::NoGames)??;
    entry.error.map_or(Ok(entry.game), |error| Err(error.into()))
}

/// The file that a typed name means: `~` is the home folder, and quotes around it are dropped.
pub fn typed_path(name: &str) -> PathBuf {
    let name = name.trim().trim_matches(['"', '\'']);
    match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
