//! Keeps a game: its save while it goes on, and its score when it ends.

use std::time::{Duration, SystemTime};

use crate::app::AppContext;
use crate::app::scores::{Records, Standing};
use crate::game::{Game, Outcome, Setup, Snapshot, Verdict};
use crate::store::{FinishedGame, Save, SaveHeader, SaveRevision};

/// With the time that a write takes, a crash loses two seconds at most.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

pub struct Keeper {
    game: &'static dyn Game,
    pub setup: Setup,
    pub records: Records,
    /// This sitting's save, once there is one.
    saved: Option<SaveRevision>,
    id: Option<u64>,
    /// The save that this sitting continues, until its own replaces it.
    resumed_from: Option<SaveRevision>,
    /// The entry in the scores that the next ending replaces.
    entered_as: Option<u64>,
    is_unsaved: bool,
    next_save: Duration,
}

impl Keeper {
    pub fn new(game: &'static dyn Game, setup: Setup, records: Records, save: Option<&Save>) -> Self {
        Self {
            game,
            setup,
            records,
            saved: None,
            id: None,
            resumed_from: save.map(Save::revision),
            entered_as: save.and_then(|save| save.header.entered_as),
            is_unsaved: save.is_none(),
            next_save: Duration::ZERO,
        }
    }

    pub fn note_change(&mut self) {
        self.is_unsaved = true;
    }

    /// Brings the next save forward, so that nothing is left to wake for.
    pub fn hurry(&mut self) {
        self.next_save = Duration::ZERO;
    }

    pub fn save_due(&self) -> Option<Duration> {
        self.is_unsaved.then_some(self.next_save)
    }

    pub fn autosave(&mut self, snapshot: Option<Snapshot>, elapsed: Duration, shell: &mut AppContext) {
        (self.is_unsaved, self.next_save) = (false, shell.now + SAVE_INTERVAL);
        if let Some(snapshot) = snapshot {
            let header = self.header(&snapshot, elapsed, shell);
            shell.store.autosave(self.game.info().id, header, snapshot);
            self.retire_old_save(shell);
        }
    }

    pub fn save_now(&mut self, snapshot: &Snapshot, elapsed: Duration, shell: &mut AppContext) {
        match snapshot.record() {
            Ok(record) => {
                let header = self.header(snapshot, elapsed, shell);
                shell.store.save(self.game.info().id, header, record);
                self.retire_old_save(shell);
            }
            Err(error) => shell.notify(format!("The game could not be saved: {error}")),
        }
    }

    /// Enters the game in the scores, and only then removes its save.
    pub fn finish(&mut self, outcome: &Outcome, snapshot: Snapshot, shell: &mut AppContext) -> Standing {
        let finished = FinishedGame {
            id: self.entered_as.unwrap_or_else(|| shell.new_id()),
            date: (shell.environment.today)(),
            mode: self.setup.mode.as_str().into(),
            table: outcome.table.as_str().into(),
            summary: outcome.summary.as_str().into(),
            result: outcome.verdict,
            score: outcome.score,
            elapsed_ms: outcome.time.as_millis() as u64,
            aids: outcome.aids.as_slice().into(),
        };
        let standing = self.records.enter(&finished);
        // Undo makes one game of two endings, but it can erase neither a record nor a loss.
        self.entered_as =
            Some(finished.id).filter(|_| !standing.is_record && outcome.verdict != Verdict::Lost);
        let (game, headline) = (self.game.info().id, standing.headline(&finished));
        shell.store.add_finished_game(game, finished, snapshot);
        self.take_saves().for_each(|save| shell.store.supersede_save(game, save));
        shell.store.update_state(game, move |state| state.headline.clone_from(&headline));
        standing
    }

    pub fn discard(&mut self, shell: &mut AppContext) {
        let game = self.game.info().id;
        self.take_saves().for_each(|save| shell.store.remove_save(game, save));
    }

    fn take_saves(&mut self) -> impl Iterator<Item = SaveRevision> + use<> {
        self.is_unsaved = false;
        self.resumed_from.take().into_iter().chain(self.saved.take())
    }

    fn retire_old_save(&mut self, shell: &mut AppContext) {
        if let Some(old) = self.resumed_from.take() {
            shell.store.supersede_save(self.game.info().id, old);
        }
    }

    fn header(&mut self, snapshot: &Snapshot, elapsed: Duration, shell: &mut AppContext) -> SaveHeader {
        let header = SaveHeader {
            id: *self.id.get_or_insert_with(|| shell.new_id()),
            saved_at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64,
            slot: self.game.slot(&self.setup),
            setup: Setup { loaded: None, ..self.setup.clone() },
            summary: snapshot.summary.clone(),
            has_progress: snapshot.has_progress,
            elapsed_ms: elapsed.as_micros().div_ceil(1000) as u64,
            entered_as: self.entered_as,
        };
        self.saved = Some(header.revision());
        header
    }
}
