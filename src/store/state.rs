//! What is remembered of a game between its rounds. It is small, so the menu can afford to read it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::{self, Format, Loaded};
use super::{Notices, Store};
use crate::game::{ProgressUpdate, Values};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GameState {
    pub last_mode: String,
    /// The options last chosen on the game's page, by mode.
    pub options: BTreeMap<String, Values>,
    /// What the menu says of the results so far.
    pub headline: String,
    /// The game's own.
    pub progress: serde_json::Value,
}

impl Format for GameState {
    const NAME: &'static str = "arcade state";
}

fn path_in(game_folder: &Path) -> PathBuf {
    game_folder.join("state.json")
}

pub(super) fn read(game_folder: &Path, notices: &Notices) -> Option<GameState> {
    let path = path_in(game_folder);
    Loaded::of(format::read(&path), &path, notices).contents()
}

impl Store {
    /// A game's state as last reloaded or changed.
    pub fn state(&self, game: &str) -> GameState {
        self.cache().games.get(game).map(|files| files.state.clone()).unwrap_or_default()
    }

    /// Applies `change` here, and to the file as it is by then, so that another copy's changes stay.
    pub fn update_state(&self, game: &'static str, change: impl Fn(&mut GameState) + Send + 'static) {
        self.change_state(game, move |state| {
            change(state);
            None
        });
    }

    pub fn update_progress(&self, game: &'static str, update: ProgressUpdate) {
        self.change_state(game, move |state| update(&mut state.progress));
    }

    /// If `change` reports that it replaced something unreadable, a copy of the file is kept first.
    fn change_state(
        &self,
        game: &'static str,
        change: impl Fn(&mut GameState) -> Option<serde_json::Error> + Send + 'static,
    ) {
        let mut cache = self.cache();
        change(&mut cache.game(game).state);
        self.writer.submit(move |disk| {
            let path = path_in(&disk.folders.game(game));
            let updated = format::update(&path, |file| {
                let mut state = match Loaded::of(format::read(&path), &path, &disk.notices) {
                    Loaded::Contents(state) => state,
                    Loaded::Missing => GameState::default(),
                    Loaded::Unusable => return Ok(false),
                };
                if let Some(cause) = change(&mut state) {
                    let backup = format::back_up(&path)?;
                    disk.notices.add(format::damage_notice(&path, &cause.to_string(), Some(&backup)));
                }
                file.write_all(&format::encode(&state)?).map(|()| true)
            });
            updated.map(drop)
        });
    }
}
