//! The best result in each table, which a game is measured against.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use crate::game::{Best, Record, RecordSource, Score};
use crate::store::{FinishedGame, Replay, Store};

#[derive(Clone, Default)]
pub struct BestScores(HashMap<Box<str>, FinishedGame>);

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

impl BestScores {
    /// Reads the disk, so it belongs on a worker.
    pub fn read(game: &'static str, store: &Store) -> Self {
        let mut best = Self::default();
        store.finished_games(game, |finished| _ = best.add(&finished));
        best
    }

    pub fn by_table(&self, game: &str, store: &Store) -> HashMap<String, Best> {
        let best = |finished: &FinishedGame| {
            let record = Arc::new(RecordFile(store.record_path(game, finished.id)));
            Some((finished.table.to_string(), Best { score: finished.score?, record }))
        };
        self.0.values().filter_map(best).collect()
    }

    pub fn add(&mut self, finished: &FinishedGame) -> Standing {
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
