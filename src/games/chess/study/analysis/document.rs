//! Where the board's game came from, and how the work on it is kept until it is saved into a file.
//!
//! Work on a game that was opened is kept as notes under that game's fingerprint, so it comes back whenever the
//! same game is opened. The latest work is a save too, for Continue.

use std::collections::HashSet;
use std::sync::Arc;

use crate::game::{Context, Setup, Task};
use crate::games::chess::options;
use crate::games::chess::pgn::{FileOrigin, GameTree};
use crate::games::chess::study::database::KeptAnalysis;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The empty board of the mode `analysis`. Nothing opens it again, so it has a save but no notes.
    Blank,
    /// All games from lists share one save.
    Listed,
    /// The text may be gone, so each has a save of its own.
    Pasted,
    /// A match that was finished here. Its notes are its place in My games, so it needs no save.
    MyGame,
}

pub struct Document {
    pub source: Source,
    /// The game as it was opened or last saved.
    pub original: Arc<GameTree>,
    pub origin: Option<FileOrigin>,
    notes: Option<KeptAnalysis>,
    loading: Option<Task<Option<GameTree>>>,
    /// Until the notes have been read once, writing them could destroy earlier work.
    has_loaded: bool,
    /// Whether `original` was made from the notes, so that their first reading brings nothing new.
    includes_notes: bool,
    /// The fingerprints of the versions that this board has shown, which tell another board's notes from its own.
    shown: HashSet<u64>,
}

impl Document {
    pub fn new(source: Source, original: Arc<GameTree>) -> Self {
        Self {
            source,
            shown: HashSet::from([original.fingerprint()]),
            original,
            origin: None,
            notes: None,
            loading: None,
            has_loaded: false,
            includes_notes: false,
        }
    }

    pub fn of_my_game(game: Arc<GameTree>, notes: KeptAnalysis, includes_notes: bool) -> Self {
        Self { notes: Some(notes), includes_notes, ..Self::new(Source::MyGame, game) }
    }

    /// Whether `tree` has changes that belong in a file.
    pub fn is_unsaved(&self, tree: &Arc<GameTree>) -> bool {
        self.source != Source::MyGame && !Arc::ptr_eq(tree, &self.original)
    }

    pub fn setup_for_save(&self) -> Option<Setup> {
        match self.source {
            Source::Listed => Some(options::opened_setup(0)),
            Source::Pasted => Some(options::opened_setup(self.original.fingerprint())),
            Source::Blank | Source::MyGame => None,
        }
    }

    /// Starts to read the notes. Another board may have changed them whenever this one was covered.
    pub fn load(&mut self, cx: &mut Context) {
        if self.notes.is_none() && self.source != Source::Blank {
            self.notes = Some(KeptAnalysis::of_game(&self.original, cx));
        }
        if self.loading.is_none() {
            self.loading = self.notes.as_ref().map(|notes| notes.load(cx));
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Returns the notes once they have been read, if they hold work that this board has not shown.
    pub fn poll(&mut self, current: &Arc<GameTree>) -> Option<GameTree> {
        let kept = self.loading.as_ref()?.answer()?;
        (self.loading, self.has_loaded) = (None, true);
        let includes_notes = std::mem::take(&mut self.includes_notes);
        let news = kept.filter(|kept| self.shown.insert(kept.fingerprint()) && !includes_notes);
        let news = news.filter(|kept| kept.fingerprint() != current.fingerprint());
        if news.is_none() && !Arc::ptr_eq(current, &self.original) {
            self.keep(current);
        }
        news
    }

    /// Call it after every change.
    pub fn keep(&mut self, tree: &GameTree) {
        if let Some(notes) = self.notes.as_ref().filter(|_| self.has_loaded) {
            self.shown.insert(tree.fingerprint());
            notes.keep(tree);
        }
    }

    /// `saved` is now in a file, and takes the original's place.
    pub fn mark_saved(&mut self, saved: Arc<GameTree>, origin: Option<FileOrigin>, cx: &mut Context) {
        if self.source != Source::MyGame {
            // Notes that are the game itself bring nothing back.
            self.notes.iter().for_each(|notes| notes.keep(&self.original));
            *self = Self::new(Source::Listed, Arc::clone(&saved));
            self.load(cx);
        }
        (self.original, self.origin) = (saved, origin);
    }
}
