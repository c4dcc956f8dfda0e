//! Removes the temporary files that a crash in the middle of a write leaves behind.

use std::fs;

use super::Store;
use crate::files;

impl Store {
    /// Lists folders on the disk, so it belongs on a worker.
    pub fn remove_temporary_files(&self, games: impl Iterator<Item = &'static str>) {
        let Some(folders) = &self.folders else { return };
        let of_games = games
            .flat_map(|game| ["", "saves", "records", "notes"].map(|folder| folders.game(game).join(folder)));
        let all = of_games.chain([folders.config.clone()]);
        let found: Vec<_> = all.flat_map(|folder| files::temporary_files(&folder, "")).collect();
        // Under the lock, a file that another copy was still writing has been renamed by now.
        if !found.is_empty() {
            self.writer.submit(move |_| {
                found.iter().for_each(|path| _ = fs::remove_file(path));
                Ok(())
            });
        }
    }
}
