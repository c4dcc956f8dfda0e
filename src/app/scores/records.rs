//! The best result in each table, which a game is measured against.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use crate::app::AppContext;
use crate::game::{Best, Context, Game, Record, RecordSource, Score};
use crate::store::{FinishedGame, Replay};

#[derive(Default)]
pub struct Records(HashMap<Box<str>, FinishedGame>);

/// Where a game that has just ended stands in its table.
pub struct Standing {
    pub is_record: bool,
    /// The best score, this game's included.
    pub best: Option<Score>,
}

#[derive(Debug)]
struct RecordFile(Option<PathBuf>);

impl RecordSource for RecordFile {
    fn load(&self) -> Option<Record> {
        Some(Replay::read(self.0.as_ref()?).ok()?.record)
    }
}

impl Records {
    /// A game's records, and a context that knows them.
    pub fn context(game: &dyn Game, shell: &mut AppContext) -> (Context, Self) {
        let (id, mut records, mut cx) = (game.info().id, Self::default(), shell.context(game));
        shell.store.finished_games(id, |finished| _ = records.enter(&finished));
        for (table, finished) in &records.0 {
            let record = Arc::new(RecordFile(shell.store.record_path(id, finished.id)));
            cx.bests.extend(finished.score.map(|score| (table.to_string(), Best { score, record })));
        }
        (cx, records)
    }

    pub fn enter(&mut self, finished: &FinishedGame) -> Standing {
        let is_record = finished.rank() > self.0.get(&finished.table).and_then(FinishedGame::rank);
        if is_record {
            self.0.insert(finished.table.clone(), finished.clone());
        }
        Standing { is_record, best: self.0.get(&finished.table).and_then(|best| best.score) }
    }
}

impl Standing {
    /// What the menu says until the next game ends.
    pub fn headline(&self, finished: &FinishedGame) -> String {
        match self.best {
            Some(best) => format!("Best {best}, {}", finished.table),
            None => format!("Last: {}", finished.summary),
        }
    }
}
