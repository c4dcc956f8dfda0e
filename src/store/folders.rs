//! Where files live.

use std::path::PathBuf;

use directories::ProjectDirs;

#[derive(Clone, Debug)]
pub struct Folders {
    /// What players edit: settings, themes, word lists, variants.
    pub config: PathBuf,
    /// What the arcade writes for itself.
    pub data: PathBuf,
}

impl Folders {
    /// `None` for a user without a home folder.
    pub fn find() -> Option<Self> {
        if let Some(home) = std::env::var_os("ARCADE_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::all_in(home.into()));
        }
        let platform = ProjectDirs::from("", "", "arcade")?;
        Some(Self { config: platform.config_dir().into(), data: platform.data_dir().into() })
    }

    pub fn all_in(home: PathBuf) -> Self {
        Self { config: home.clone(), data: home }
    }

    pub(super) fn game(&self, game: &str) -> PathBuf {
        self.data.join(game)
    }
}
