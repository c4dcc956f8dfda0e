//! Everything that is kept between runs. Workers read it into a cache, and one thread writes it.
//!
//! No failure here stops play: each becomes a notice. `docs/files.md` describes the formats.

mod archive;
mod cleanup;
mod folders;
mod format;
mod notices;
mod replay;
mod saves;
mod scores;
mod settings;
mod state;
mod themes;
mod write_ahead_log;
mod writer;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use folders::Folders;
use notices::Notices;
pub use replay::Replay;
pub use saves::{Save, SaveHeader, SaveRevision};
pub use scores::FinishedGame;
pub use state::GameState;
pub use themes::Themes;
pub use write_ahead_log::WriteAheadLog;
use writer::Writer;

use crate::game::Wake;

/// A handle that workers can share. The methods that say so read the disk, and belong on a worker.
#[derive(Clone)]
pub struct Store {
    folders: Option<Folders>,
    writer: Writer,
    notices: Notices,
    cache: Arc<Mutex<Cache>>,
}

/// What the loop reads instead of the disk. It is ahead of the disk while writes are pending or failing.
#[derive(Default)]
struct Cache {
    games: HashMap<&'static str, GameFiles>,
    unwritten: Vec<scores::Unwritten>,
}

#[derive(Default)]
struct GameFiles {
    saves: Vec<Save>,
    state: GameState,
}

impl Store {
    pub fn new(folders: Option<Folders>, wake: Wake) -> Self {
        let notices = Notices::new(wake);
        let writer = Writer::new(folders.clone(), notices.clone());
        Self { folders, writer, notices, cache: Arc::default() }
    }

    /// Reads a game's saves and state from the disk, where another copy of the arcade may have changed them.
    pub fn reload(&self, game: &'static str) {
        let Some(folder) = self.game_folder(game) else { return };
        let before = self.writer.completed_writes();
        let (saves, state) = (saves::read_all(&folder, &self.notices), state::read(&folder, &self.notices));
        let mut cache = self.cache();
        let is_current = before.is_some() && before == self.writer.completed_writes();
        if is_current || !cache.games.contains_key(game) {
            let cached = cache.game(game);
            cached.saves = saves;
            cached.state = state.unwrap_or_else(|| cached.state.clone());
        }
    }

    pub fn config_folder(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| folders.config.as_path())
    }

    /// What has gone wrong since the last call. No notice is returned twice.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// Waits until everything asked for so far is on the disk.
    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn game_folder(&self, game: &str) -> Option<PathBuf> {
        self.folders.as_ref().map(|folders| folders.game(game))
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Cache {
    fn game(&mut self, game: &'static str) -> &mut GameFiles {
        self.games.entry(game).or_default()
    }
}

#[cfg(test)]
mod tests;
