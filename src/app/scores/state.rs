//! What the scores page shows.

use anyhow::Result;

use crate::app::context::AppContext;
use crate::app::standings::{ScoreTable, Standings};
use crate::game::{Game, Task};
use crate::store::Replay;
use crate::ui::widgets::ListCursor;

/// One table's games, opened as a list.
pub struct Listing {
    /// Indices into the table's games.
    pub order: Vec<usize>,
    pub is_by_rank: bool,
    pub cursor: ListCursor,
}

/// What a worker has read for the page.
pub enum Loaded {
    Standings(Standings),
    ToReview(Result<Replay>),
    ToExport(Result<Replay>),
}

pub struct Scores {
    pub(super) tab: usize,
    pub(super) game: &'static dyn Game,
    pub(super) standings: Standings,
    pub(super) cursor: ListCursor,
    pub(super) listing: Option<Listing>,
    pub(super) loading: Task<Loaded>,
}

impl Scores {
    /// Opens at the first game that has been played.
    pub fn new(app: &mut AppContext) -> Self {
        let has_scores = |game: &&dyn Game| !app.store.state(game.info().id).headline.is_empty();
        Self::at(app.games.iter().position(has_scores).unwrap_or(0), app)
    }

    pub(super) fn at(tab: usize, app: &mut AppContext) -> Self {
        let tab = tab % app.games.len();
        let game = app.games[tab];
        let loading = app.load(move |store, _| Loaded::Standings(Standings::read(game.info(), store)));
        Self {
            tab,
            game,
            standings: Standings::default(),
            cursor: ListCursor::default(),
            listing: None,
            loading,
        }
    }

    pub(super) fn table(&self) -> Option<&ScoreTable> {
        self.standings.tables.get(self.cursor.index)
    }

    pub(super) fn list(&mut self, is_by_rank: bool) {
        self.listing = self.table().map(|table| {
            let order = if is_by_rank { table.by_rank() } else { (0..table.games.len()).rev().collect() };
            Listing { order, is_by_rank, cursor: ListCursor::default() }
        });
    }
}
