//! The best result in each table, which a game is measured against.

use std::collections::HashMap;
use std::sync::Arc;

use crate::game::{Best, Score};
use crate::store::{FinishedGame, Replay, Store};

#[derive(Clone, Default)]
pub struct BestScores(HashMap<Box<str>, FinishedGame>);

/// Where a game that has just ended stands in its table.
pub struct Ranking {
    pub is_personal_best: bool,
    /// The best score, this game's included.
    pub best: Option<Score>,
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
            let path = store.record_path(game, finished.id);
            let load_record = Arc::new(move || Some(Replay::read(path.as_ref()?).ok()?.record));
            Some((finished.table.to_string(), Best { score: finished.score?, load_record }))
        };
        self.0.values().filter_map(best).collect()
    }

    pub fn add(&mut self, finished: &FinishedGame) -> Ranking {
        let is_personal_best = finished.rank() > self.0.get(&finished.table).and_then(FinishedGame::rank);
        if is_personal_best {
            self.0.insert(finished.table.clone(), finished.clone());
        }
        Ranking { is_personal_best, best: self.0.get(&finished.table).and_then(|best| best.score) }
    }
}

impl Ranking {
    /// What the menu says until the next game ends.
    pub fn headline(&self, finished: &FinishedGame) -> String {
        match self.best {
            Some(best) => format!("Best {best}, {}", finished.table),
            None => format!("Last: {}", finished.summary),
        }
    }
}
