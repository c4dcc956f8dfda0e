//! Builds the page that plays a game, from a configuration or from a save.

use std::time::Duration;

use anyhow::Result;

use super::best_scores::BestScores;
use super::context::AppContext;
use super::play::{Autosaver, Play};
use crate::game::{Config, Context, Game};
use crate::store::{Save, Store};

pub struct Launcher {
    pub game: &'static dyn Game,
    best_scores: BestScores,
}

impl Launcher {
    /// Reads the game's files from the disk, so it belongs on a worker.
    pub fn load(game: &'static dyn Game, store: &Store) -> Self {
        store.reload(game.info().id);
        Self { game, best_scores: BestScores::read(game.info().id, store) }
    }

    /// The overwritten saves are removed only once the new game has started.
    pub fn start(&self, config: Box<dyn Config>, overwritten: &[Save], app: &mut AppContext) -> Result<Play> {
        let (id, mut cx) = (self.game.info().id, self.context(app));
        overwritten.iter().for_each(|save| self.game.discard(&save.record, &mut cx));
        let screen = config.start(&mut cx)?;
        overwritten.iter().for_each(|save| app.store.remove_save(id, save.revision()));
        let mode = config.setup().mode;
        app.store.update_state(id, move |state| state.last_mode.clone_from(&mode));
        let autosaver = Autosaver::new(id, config, self.best_scores.clone(), None);
        let play = Play::new(self.game, screen, cx, Some(autosaver), app);
        Ok(if app.notices_hide_the_game() { play.paused_if_real_time() } else { play })
    }

    /// A save that the rules refuse is set aside, with a notice.
    pub fn resume(&self, save: &Save, app: &mut AppContext) -> Option<Play> {
        // The game may have been saved again since `save` was read, here or by another copy of the arcade.
        let (id, mut cx) = (self.game.info().id, self.context(app));
        let saves = app.store.saves(id);
        let save = saves.iter().find(|latest| latest.header.id == save.header.id).unwrap_or(save);
        cx.now = Duration::from_millis(save.header.elapsed_ms);
        cx.allowed = self.game.references(&save.record);
        cx.allowed.retain(|reference| app.allows(self.game, reference) == Some(true));
        let screen = self.game.resume(&save.record, &mut cx);
        let screen =
            screen.map_err(|error| app.store.reject_save(id, save.revision(), format!("{error:#}"))).ok()?;
        let config = self.game.configure(&save.header.setup);
        let autosaver = Autosaver::new(id, config, self.best_scores.clone(), Some(save));
        Some(Play::new(self.game, screen, cx, Some(autosaver), app).paused_if_real_time())
    }

    fn context(&self, app: &mut AppContext) -> Context {
        Context {
            bests: self.best_scores.by_table(self.game.info().id, &app.store),
            ..app.game_context(self.game)
        }
    }
}
