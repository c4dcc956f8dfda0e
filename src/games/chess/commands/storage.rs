//! Reading and writing games. These calls wait for the disk, so a screen makes them in a job.

use std::io::{Cursor, ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use crate::files;
use crate::games::chess::pgn::{GameTree, ImportError, MAX_FILE_BYTES, Reader};
use crate::games::chess::rules::{PositionError, Variant};
use crate::platform::{FileKind, IfExists, Platform};
use crate::text::shown;

/// A file up to this size is read whole, as a pipe must be. A larger one cannot be a bare position.
const MAX_WHOLE_FILE_BYTES: u64 = 2 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveResult {
    Written,
    /// The file was left unchanged.
    AlreadyExists,
}

pub fn save(platform: &dyn Platform, path: &Path, text: &str, if_exists: IfExists) -> Result<SaveResult> {
    match platform.write(path, text.as_bytes(), if_exists) {
        Ok(()) => Ok(SaveResult::Written),
        Err(_) if platform.kind(path) == Some(FileKind::Folder) => {
            bail!("cannot write {}: this is a folder, not a file", shown(path))
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(SaveResult::AlreadyExists),
        Err(error) => bail!("cannot write {}: {}", shown(path), files::cause_of(&error)),
    }
}

/// The position in a file, or else its first game, which may be a diagram.
pub fn load(platform: &dyn Platform, path: &Path, default_variant: &Arc<Variant>) -> Result<GameTree> {
    let failure = || format!("cannot load {}", shown(path));
    let reader: Box<dyn Read> = match platform.read_text(path, MAX_WHOLE_FILE_BYTES) {
        Ok(file) if is_a_position(&file.text, default_variant) => {
            return game_at(&file.text, default_variant).with_context(failure);
        }
        Ok(file) => Box::new(Cursor::new(file.text)),
        Err(_) if platform.kind(path) == Some(FileKind::File) => platform.open(path, MAX_FILE_BYTES)?,
        Err(error) => bail!(error),
    };
    let first = Reader::new(reader, path).expecting(default_variant).next().ok_or(ImportError::NoGames);
    let parsed = first.with_context(failure)??;
    parsed.error.map_or(Ok(parsed.game), Err).with_context(failure)
}

/// As [`load`], but a diagram is an error.
pub fn load_playable(
    platform: &dyn Platform,
    path: &Path,
    default_variant: &Arc<Variant>,
) -> Result<GameTree> {
    let game = load(platform, path, default_variant)?;
    game.start_error().map_or(Ok(game), Err).with_context(|| format!("cannot play from {}", shown(path)))
}

/// Always `false` for a pipe, which can be read only once.
pub fn holds_several_games(platform: &dyn Platform, path: &Path, default_variant: &Arc<Variant>) -> bool {
    platform.kind(path) == Some(FileKind::File)
        && Reader::open(platform, path).is_ok_and(|games| games.expecting(default_variant).nth(1).is_some())
}

/// Fails for a pipe or a device, because reading one could block a screen's job for ever.
pub fn refuse_stream(platform: &dyn Platform, path: &Path) -> Result<()> {
    if platform.kind(path) == Some(FileKind::Stream) {
        bail!("that is not an ordinary file");
    }
    Ok(())
}

/// Whether `text` was meant as a position, right or wrong, rather than as a game.
pub fn is_a_position(text: &str, variant: &Variant) -> bool {
    let has_tags_or_moves = text.contains('[') || text.contains("1.");
    variant.read_setup(text).is_ok() || (!has_tags_or_moves && text.contains(['/', ':']))
}

/// A game that starts from the position in `text`.
pub fn game_at(text: &str, variant: &Arc<Variant>) -> Result<GameTree, PositionError> {
    variant.read_position(text).map(|start| GameTree::new(Arc::clone(variant), start))
}
