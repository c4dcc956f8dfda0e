//! Everything that is kept between runs. Reading is immediate; writing happens on a thread.
//!
//! No failure here stops play: each becomes a notice. `docs/files.md` describes the formats.

mod folders;
mod format;
mod notices;
mod replay;
mod saves;
mod scores;
mod settings;
mod state;
mod themes;
mod writer;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use folders::Folders;
use notices::Notices;
pub use replay::Replay;
pub use saves::{Save, SaveHeader, SaveRevision};
pub use scores::FinishedGame;
pub use state::GameState;
pub use themes::Themes;
use writer::Writer;

/// Tells the loop, from any thread, that there is news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Store {
    folders: Option<Folders>,
    writer: Writer,
    notices: Notices,
    /// By game. They stand in for the disk while it is behind or failing.
    saves: HashMap<&'static str, Vec<Save>>,
    states: HashMap<&'static str, GameState>,
    unwritten: Vec<scores::Unwritten>,
}

impl Store {
    pub fn new(folders: Option<Folders>, wake: Wake) -> Self {
        let notices = Notices::new(wake);
        let writer = Writer::new(folders.clone(), notices.clone());
        Self {
            folders,
            writer,
            notices,
            saves: HashMap::new(),
            states: HashMap::new(),
            unwritten: Vec::new(),
        }
    }

    pub fn config_folder(&self) -> Option<&Path> {
        self.folders.as_ref().map(|folders| folders.config.as_path())
    }

    /// What has gone wrong since the last call. Nothing is told twice.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// Waits until everything asked for so far is on the disk.
    pub fn flush(&self) {
        self.writer.flush();
    }

    fn game_folder(&self, game: &str) -> Option<PathBuf> {
        self.folders.as_ref().map(|folders| folders.game(game))
    }
}

#[cfg(test)]
mod tests;
