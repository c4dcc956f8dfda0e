//! Reading and writing games. These calls wait for the disk, so a screen makes them in a job.

use std::io::{Cursor, ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use jiff::civil::Date;

use crate::files;
use crate::games::chess::pgn::{GameTree, ImportError, MAX_FILE_BYTES, Reader};
use crate::games::chess::rules::{Game, PositionError, Variant};
use crate::games::chess::table::Table;
use crate::platform::{Platform, System};
use crate::text::shown;

/// Up to this size a file is read in one piece, as a pipe must be. A larger one holds no bare position.
const LARGEST_WHOLE_FILE: u64 = 2 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Yes,
    /// The file was left alone.
    AlreadyExists,
}

/// The game with its players and clocks, which prints as PGN or PDN.
pub fn export(table: &Table, date: Option<Date>) -> GameTree {
    let mut tree = GameTree::of(table.game());
    date.into_iter().for_each(|date| tree.set_date(date));
    for &player in table.variant().players() {
        table.computer_name(player).iter().for_each(|name| tree.set_player(player, name));
    }
    if let Some(control) = table.time_control() {
        let movers = (1..=table.plies()).zip(table.game().positions());
        let left = movers.filter_map(|(ply, before)| table.time_left_after(ply, before.turn()));
        tree.set_clocks(control.base(), control.increment(), left);
    }
    tree
}

pub fn save(path: &Path, game: &GameTree, existing: Existing) -> Result<Written> {
    let write = if existing == Existing::Replace { files::replace } else { files::create_new };
    match write(path, game.to_string().as_bytes()) {
        Ok(()) => Ok(Written::Yes),
        Err(_) if path.is_dir() => bail!("cannot write {}: this is a folder, not a file", shown(path)),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(Written::AlreadyExists),
        Err(error) => bail!("cannot write {}: {}", shown(path), files::cause_of(&error)),
    }
}

/// The position in a file, or else its first game.
pub fn load(path: &Path, likely: &Arc<Variant>) -> Result<GameTree> {
    let failure = || format!("cannot load {}", shown(path));
    let reader: Box<dyn Read> = match System.read_text(path, LARGEST_WHOLE_FILE) {
        Ok(file) if is_a_position(&file.text, likely) => {
            return Ok(GameTree::of(&game_at(&file.text, likely).with_context(failure)?));
        }
        Ok(file) => Box::new(Cursor::new(file.text)),
        Err(_) if path.is_file() => Box::new(System.open(path, MAX_FILE_BYTES)?),
        Err(error) => bail!(error),
    };
    let first = Reader::new(reader, path).expecting(likely).next().ok_or(ImportError::NoGames);
    let entry = first.with_context(failure)??;
    entry.error.map_or(Ok(entry.game), Err).with_context(failure)
}

/// A pipe can be read only once, so it never does.
pub fn holds_several_games(path: &Path, likely: &Arc<Variant>) -> bool {
    path.is_file() && Reader::open(&System, path).is_ok_and(|games| games.expecting(likely).nth(1).is_some())
}

/// Whether `text` was meant as a position, right or wrong, rather than as a game.
pub fn is_a_position(text: &str, variant: &Variant) -> bool {
    let has_tags_or_moves = text.contains('[') || text.contains("1.");
    variant.read_setup(text).is_ok() || (!has_tags_or_moves && text.contains(['/', ':']))
}

/// A game that starts from the position in `text`.
pub fn game_at(text: &str, variant: &Arc<Variant>) -> Result<Game, PositionError> {
    variant.read_position(text).map(|start| Game::new(Arc::clone(variant), start))
}
