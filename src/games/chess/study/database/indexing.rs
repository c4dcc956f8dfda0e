//! The job that reads a collection, and the database that it fills while the screen goes on.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use anyhow::{Result, ensure};

use super::GameSource;
use super::collection::{Collection, Fetched, Place};
use super::entry::GameEntry;
use super::my_games::MyGames;
use super::position_index::{PositionIndex, PositionIndexBuilder, PositionKey};
use crate::game::{Context, Task, Worker};
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{Move, Variant};

/// The first batch fills a screen at once, and the later ones do not flood the loop.
const FIRST_BATCH: usize = 64;
const BATCH: usize = 1024;
/// An entry takes about 600 bytes.
const MAX_GAMES: usize = 1_000_000;
/// 360 MB, which is some 370,000 games. Later ones are listed, but not searched by position.
const MAX_POSITIONS: usize = 30_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

enum Update {
    /// That of a file's first game, which names the list.
    Variant(Arc<Variant>),
    Batch {
        games: Vec<GameEntry>,
        positions: PositionIndex,
        unindexed: usize,
        progress: Progress,
    },
    Ended(Result<()>),
}

pub struct Database {
    pub collection: Collection,
    /// For games that name no variant.
    pub default_variant: Arc<Variant>,
    pub variant: Arc<Variant>,
    games: Vec<GameEntry>,
    positions: Vec<PositionIndex>,
    pub damaged: usize,
    /// How many games came too late for the position index.
    pub unindexed: usize,
    /// Why the reading stopped short.
    pub failure: Option<anyhow::Error>,
    /// Goes up whenever games change, as opposed to being added.
    pub revision: u32,
    indexing: Option<(Task<Update>, Progress)>,
}

impl Database {
    pub fn open(collection: Collection, default_variant: &Arc<Variant>, cx: &mut Context) -> Self {
        let (to_read, expected) = (collection.clone(), Arc::clone(default_variant));
        let task = cx.spawn(move |worker| Indexer::new(worker).run(&to_read, &expected));
        Self {
            collection,
            default_variant: Arc::clone(default_variant),
            variant: Arc::clone(default_variant),
            games: Vec::new(),
            positions: Vec::new(),
            damaged: 0,
            unindexed: 0,
            failure: None,
            revision: 0,
            indexing: Some((task, Progress::default())),
        }
    }

    /// Starts again on a file that has changed.
    pub fn reload(&mut self, collection: Collection, cx: &mut Context) {
        *self = Self { revision: self.revision + 1, ..Self::open(collection, &self.default_variant, cx) };
    }

    /// Takes in what the job has sent.
    pub fn poll(&mut self) {
        while let Some(update) = self.indexing.as_ref().and_then(|(task, _)| task.answer()) {
            match update {
                Update::Variant(variant) => self.variant = variant,
                Update::Batch { games, positions, unindexed, progress } => {
                    self.damaged += games.iter().filter(|game| game.is_damaged()).count();
                    self.unindexed = unindexed;
                    self.games.extend(games);
                    self.positions.push(positions);
                    self.indexing.iter_mut().for_each(|(_, shown)| *shown = progress);
                }
                Update::Ended(result) => (self.indexing, self.failure) = (None, result.err()),
            }
        }
    }

    /// `None` once all is read.
    pub fn progress(&self) -> Option<Progress> {
        self.indexing.as_ref().map(|&(_, progress)| progress)
    }

    pub fn games(&self) -> &[GameEntry] {
        &self.games
    }

    /// Describes a game anew after its tags have changed.
    pub fn update(&mut self, index: usize, game: &GameTree) {
        if let Some(entry) = self.games.get_mut(index) {
            *entry = GameEntry::new(index + 1, entry.place.clone(), game, entry.my_side, None);
            self.revision += 1;
        }
    }

    /// The index of each game that reaches the position, in order, and its move from there.
    pub fn find(&self, key: PositionKey) -> impl Iterator<Item = (usize, Option<Move>)> {
        self.positions.iter().flat_map(move |batch| batch.find(key))
    }

    /// Reads a whole game on a worker. `None` if it is not listed, or not yet.
    pub fn fetch(&self, index: usize, cx: &mut Context) -> Option<Task<Result<Fetched>>> {
        let (place, collection) = (self.games.get(index)?.place.clone(), self.collection.clone());
        let default_variant = Arc::clone(&self.default_variant);
        Some(
            cx.spawn(move |worker| {
                worker.send(collection.fetch(&place, &default_variant, worker.platform()))
            }),
        )
    }
}

struct Indexer<'a> {
    worker: &'a Worker<Update>,
    batch: Vec<GameEntry>,
    positions: PositionIndexBuilder,
    games_read: usize,
    positions_read: usize,
    unindexed: usize,
    progress: Progress,
}

impl<'a> Indexer<'a> {
    fn new(worker: &'a Worker<Update>) -> Self {
        let (batch, positions) = (Vec::new(), PositionIndexBuilder::new(0));
        Self {
            worker,
            batch,
            positions,
            games_read: 0,
            positions_read: 0,
            unindexed: 0,
            progress: Progress::default(),
        }
    }

    fn run(mut self, collection: &Collection, default_variant: &Arc<Variant>) {
        let result = match collection {
            Collection::File(source) => self.read_file(source, default_variant),
            Collection::Mine(mine) => self.read_my_games(mine),
        };
        self.send_batch();
        self.worker.send(Update::Ended(result));
    }

    fn read_file(&mut self, source: &GameSource, default_variant: &Arc<Variant>) -> Result<()> {
        let mut games = source.games(self.worker.platform())?.expecting(default_variant);
        while let Some(parsed) = games.next().transpose()? {
            if self.games_read == 0 {
                self.worker.send(Update::Variant(Arc::clone(parsed.game.variant())));
            }
            self.progress = Progress { done: games.bytes_read(), total: source.size() };
            let (place, error) = (Place::File(parsed.location), parsed.error.map(|error| error.to_string()));
            self.add(GameEntry::new(self.games_read + 1, place, &parsed.game, None, error), &parsed.game)?;
        }
        Ok(())
    }

    fn read_my_games(&mut self, mine: &MyGames) -> Result<()> {
        mine.archive.flush();
        let all = mine.archive.finished_games();
        self.progress.total = all.len() as u64;
        for stored in all {
            self.progress.done += 1;
            let (tree, my_side, error) = match mine.read(&stored) {
                Ok(None) => continue,
                Ok(Some(game)) => (game.tree, game.my_side, None),
                Err(error) => {
                    let empty = GameTree::new(Variant::standard(), Variant::standard().start());
                    (empty, None, Some(format!("the game of {}: {error:#}", stored.date)))
                }
            };
            self.add(
                GameEntry::new(self.games_read + 1, Place::Stored(stored), &tree, my_side, error),
                &tree,
            )?;
        }
        Ok(())
    }

    fn add(&mut self, entry: GameEntry, game: &GameTree) -> Result<()> {
        ensure!(!self.worker.cancelled().load(Ordering::Relaxed), "the reading was stopped");
        ensure!(self.games_read < MAX_GAMES, "only the first {MAX_GAMES} games are listed");
        if self.positions_read >= MAX_POSITIONS {
            self.unindexed += 1;
        } else if !entry.is_damaged() {
            self.positions.add(self.games_read, game);
            self.positions_read += entry.moves as usize * game.variant().players().len();
        }
        self.batch.push(entry);
        self.games_read += 1;
        if self.games_read == FIRST_BATCH || self.batch.len() == BATCH || self.positions.is_full() {
            self.send_batch();
        }
        Ok(())
    }

    fn send_batch(&mut self) {
        let positions = mem::replace(&mut self.positions, PositionIndexBuilder::new(self.games_read)).build();
        let (games, unindexed, progress) = (mem::take(&mut self.batch), self.unindexed, self.progress);
        self.worker.send(Update::Batch { games, positions, unindexed, progress });
    }
}
