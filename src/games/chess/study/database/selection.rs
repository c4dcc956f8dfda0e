//! A database's games as one list shows them: filtered and sorted.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use super::collection::Collection;
use super::columns::{Column, UsedColumns};
use super::indexing::Database;
use super::position_index::PositionKey;
use super::query::Query;
use super::sort::{Sort, SortKey};

pub struct Selection {
    /// Shared with the other lists of the same file.
    database: Rc<RefCell<Database>>,
    query: Query,
    position: Option<PositionKey>,
    sort: Sort,
    /// The database's revision that all below was made from.
    revision: u32,
    /// Whether each game fits the query, and all the games in order. Both grow as games arrive.
    fits: Vec<bool>,
    order: Vec<(Option<SortKey>, usize)>,
    /// The indices of the games that are listed.
    rows: Vec<usize>,
    pub columns: UsedColumns,
    /// The game that was last reached from an open game, to which the list's cursor goes.
    pub last_opened: Option<usize>,
}

impl Selection {
    pub fn new(database: Rc<RefCell<Database>>, position: Option<PositionKey>) -> Self {
        let is_newest_first = matches!(database.borrow().collection, Collection::Mine(_));
        let mut selection = Self {
            database,
            query: Query::default(),
            position,
            sort: Sort { column: Column::Number, is_descending: is_newest_first },
            revision: 0,
            fits: Vec::new(),
            order: Vec::new(),
            rows: Vec::new(),
            columns: UsedColumns::default(),
            last_opened: None,
        };
        selection.poll();
        selection
    }

    /// Another list of the same database, with the games that reach a position.
    pub fn with_position(&self, position: PositionKey) -> Self {
        Self::new(Rc::clone(&self.database), Some(position))
    }

    pub fn database(&self) -> Ref<'_, Database> {
        self.database.borrow()
    }

    pub fn database_mut(&self) -> RefMut<'_, Database> {
        self.database.borrow_mut()
    }

    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub fn row_of(&self, game: usize) -> Option<usize> {
        self.rows.iter().position(|&listed| listed == game)
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn fits_query(&self, game: usize) -> bool {
        self.fits.get(game) == Some(&true)
    }

    pub fn position(&self) -> Option<PositionKey> {
        self.position
    }

    pub fn sort(&self) -> Sort {
        self.sort
    }

    pub fn set_query(&mut self, query: Query) {
        self.query = query;
        self.fits.clear();
        self.update_rows();
    }

    pub fn set_position(&mut self, position: Option<PositionKey>) {
        self.position = position;
        self.update_rows();
    }

    pub fn set_sort(&mut self, sort: Sort) {
        self.sort = sort;
        self.order.clear();
        self.update_rows();
    }

    /// Takes in the games that have been read since the last call.
    pub fn poll(&mut self) {
        self.database_mut().poll();
        let is_current =
            self.database().revision == self.revision && self.database().games().len() == self.fits.len();
        if !is_current {
            self.update_rows();
        }
    }

    fn update_rows(&mut self) {
        let (database, sort) = (self.database.borrow(), self.sort);
        let games = database.games();
        if database.revision != self.revision {
            (self.revision, self.fits, self.order) = (database.revision, Vec::new(), Vec::new());
        }
        self.fits.extend(games[self.fits.len()..].iter().map(|game| self.query.fits(game)));
        if self.order.len() < games.len() {
            let added = self.order.len()..games.len();
            games[added.clone()].iter().for_each(|game| self.columns.add(game));
            self.order.extend(added.map(|index| (sort.key(index, &games[index]), index)));
            // A stable sort keeps equal games in the file's order, and only merges a batch into the rest.
            self.order.sort_by(|(one, _), (other, _)| sort.compare(one, other));
        }
        let mut has_position = vec![self.position.is_none(); games.len()];
        for (game, _) in self.position.into_iter().flat_map(|position| database.find(position)) {
            has_position[game] = true;
        }
        let in_order = self.order.iter().map(|&(_, game)| game);
        self.rows = in_order.filter(|&game| self.fits[game] && has_position[game]).collect();
    }
}
