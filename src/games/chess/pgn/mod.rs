//! Reads and writes PGN, which here serves every variant, and PDN for checkers.
//!
//! Bytes become tokens (`input`, `lexer`), and `reader` collects them into one `raw_game` at a time.
//! `interpret` chooses its variant and language, for which `builder` replays it into a [`GameTree`]. `writer`
//! exports a tree, and `splice` puts that into a file among other games. `docs/chess-files.md` describes the format.

mod annotations;
pub mod bench;
mod builder;
mod embedded_commands;
mod errors;
mod file_update;
mod input;
mod interpret;
mod languages;
mod lexer;
mod raw_game;
mod reader;
mod splice;
mod symbol;
mod tags;
#[cfg(test)]
mod tests;
mod tree;
mod variants;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use annotations::{Annotations, Nag};
pub use embedded_commands::{Brush, DrawnShape};
pub use errors::{GameError, ImportError};
pub use file_update::{FileOrigin, SavedGame, append_games};
pub use input::Location;
pub use reader::{ParsedGame, Reader};
pub use symbol::UNFINISHED;
pub use tree::{GameTree, NodeId};
pub use writer::{extension, move_number};

use super::rules::Variant;

pub const MAX_FILE_BYTES: u64 = 1 << 30;
const MAX_GAME_BYTES: u64 = 2 << 20;
/// In one game, variations included.
const MAX_MOVES: usize = 50_000;
const MAX_TAGS: usize = 500;
const MAX_VARIATION_DEPTH: usize = 1000;

/// The first game in `text`, to play on from. One that names no variant is tried in `default_variant`.
pub fn read_game(text: &str, default_variant: &Arc<Variant>) -> Result<GameTree, ImportError> {
    let mut games = Reader::new(text.as_bytes(), Path::new("the text")).expecting(default_variant);
    Ok(games.next().ok_or(ImportError::NoGames)??.playable()?)
}

/// The one game in text that this program wrote. Unlike [`read_game`], it may be a diagram.
pub fn read_back(text: &str, variant: &Arc<Variant>) -> Result<GameTree, ImportError> {
    let mut games = Reader::new(text.as_bytes(), Path::new("the text")).expecting(variant);
    let parsed = games.next().ok_or(ImportError::NoGames)??;
    parsed.error.or(parsed.warning).map_or(Ok(parsed.game), |error| Err(error.into()))
}

/// The file that a typed name means: `~` is the home folder, and quotes around it are dropped.
pub fn typed_path(name: &str) -> PathBuf {
    let name = name.trim().trim_matches(['"', '\'']);
    match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
