//! The screen that lists a database's games. It can be searched, sorted and opened while it still fills.

mod view;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;

use super::collection::{Collection, Fetched};
use super::columns::Column;
use super::controls::{GAME_LIST, ListAction};
use super::filter_list::{FilterList, ListChange};
use super::indexing::Database;
use super::position_index::PositionKey;
use super::query::{Query, QueryError};
use super::selection::Selection;
use super::sort::Sort;
use super::{ListedGame, ReviewOptions, help};
use crate::game::{Context, Event, HelpPage, Navigation, Screen, Status, Task};
use crate::games::chess::components::{Modal, SaveDialog};
use crate::games::chess::pgn;
use crate::games::chess::study::analysis::AnalysisBoard;
use crate::text::count;
use crate::ui::{Canvas, Controls};

pub struct GameList {
    /// Shared with the game that is opened from here.
    selection: Rc<RefCell<Selection>>,
    options: ReviewOptions,
    list: FilterList,
    /// Why the line cannot be searched for, or why no game fits it.
    query_error: Option<QueryError>,
    unknown_tag: Option<String>,
    /// The game that the cursor stays on while rows arrive. With none it stays in its row.
    followed: Option<usize>,
    /// Whether a file of one game has yet to open straight on it.
    opens_only_game: bool,
    /// Whether Esc takes a position filter away, as opposed to leaving a list that was opened for it.
    can_drop_position: bool,
    opening: Option<(usize, Task<Result<Fetched>>)>,
    /// Whether the file has changed while the list was hidden.
    checking: Option<Task<Result<Option<Collection>>>>,
    modal: Modal<String>,
}

impl GameList {
    pub fn open(collection: Collection, options: ReviewOptions, cx: &mut Context) -> Self {
        let opens_only_game = matches!(collection, Collection::File(_));
        let database = Database::open(collection, &options.default_variant, cx);
        Self { opens_only_game, ..Self::new(Selection::new(Rc::new(RefCell::new(database)), None), options) }
    }

    pub fn new(selection: Selection, options: ReviewOptions) -> Self {
        Self {
            selection: Rc::new(RefCell::new(selection)),
            options,
            list: FilterList::default(),
            query_error: None,
            unknown_tag: None,
            followed: None,
            opens_only_game: false,
            can_drop_position: false,
            opening: None,
            checking: None,
            modal: Modal::default(),
        }
    }

    /// Its index in the database.
    fn chosen(&self) -> Option<usize> {
        self.selection.borrow().rows().get(self.list.cursor.index).copied()
    }

    fn open_chosen(&mut self, cx: &mut Context) {
        self.opening =
            self.chosen().and_then(|game| Some((game, self.selection.borrow().database().fetch(game, cx)?)));
    }

    fn search(&mut self) {
        let (query, error) = match Query::parse(self.list.text()) {
            Ok(query) => (query, None),
            Err(error) => (Query::default(), Some(error)),
        };
        self.query_error = error;
        self.selection.borrow_mut().set_query(query);
        self.rows_changed();
    }

    fn rows_changed(&mut self) {
        let selection = self.selection.borrow();
        let (database, rows) = (selection.database(), selection.rows().len());
        let row = self.followed.and_then(|game| selection.row_of(game));
        self.list.cursor.index = row.unwrap_or(self.list.cursor.index.min(rows.saturating_sub(1)));
        let has_found_nothing = rows == 0 && database.progress().is_none();
        let unknown_tag =
            has_found_nothing.then(|| selection.query().unknown_tag(database.games())).flatten();
        self.unknown_tag = unknown_tag.map(Into::into);
    }

    fn show_from_top(&mut self) {
        (self.followed, self.list.cursor.index) = (None, 0);
        self.rows_changed();
    }

    fn sort_by(&mut self, sort: Sort, cx: &Context) {
        self.selection.borrow_mut().set_sort(sort);
        self.show_from_top();
        let name = if sort.column == Column::Number { "number" } else { sort.column.heading() };
        self.list
            .status
            .info(format!("Sorted by {name}. {} reverses the order.", cx.keys.label(ListAction::Reverse)));
    }

    /// Sorts by the next column on the right, or on the left.
    fn sort_by_neighbour(&mut self, is_rightwards: bool, cx: &Context) {
        let (columns, sorted) =
            (self.selection.borrow().columns.list(), self.selection.borrow().sort().column);
        let place = columns.iter().position(|&column| column == sorted).unwrap_or(0);
        let step = if is_rightwards { 1 } else { columns.len() - 1 };
        self.sort_by(Sort::by(columns[(place + step) % columns.len()]), cx);
    }

    /// Returns whether the text is a position, which then filters the list.
    fn search_position(&mut self, text: &str) -> bool {
        let variant = Arc::clone(&self.selection.borrow().database().variant);
        let position = variant.read_position(text).ok().filter(|_| text.contains(['/', ':']));
        position.map(|position| self.filter_by_position(PositionKey::of(&variant, &position))).is_some()
    }

    pub fn filter_by_position(&mut self, position: PositionKey) {
        self.can_drop_position = true;
        self.selection.borrow_mut().set_position(Some(position));
        self.list.status.clear();
        self.show_from_top();
    }

    fn export(&mut self) {
        let selection = self.selection.borrow();
        let database = selection.database();
        let listed = selection.rows().iter().map(|&index| (index, &database.games()[index]));
        let games: Vec<_> = listed
            .filter(|(_, game)| !game.is_damaged())
            .map(|(index, game)| (index, game.place.clone()))
            .collect();
        if database.progress().is_some() {
            return self.list.status.error("the list is still being read");
        } else if games.is_empty() {
            return self.list.status.error("there are no games to export");
        }
        let (collection, default_variant) =
            (database.collection.clone(), Arc::clone(&database.default_variant));
        let stem = if matches!(collection, Collection::Mine(_)) { "my-games" } else { "selected-games" };
        let what = count(games.len(), "game");
        let dialog =
            SaveDialog::of_text(stem, pgn::extension(&database.variant), &what, move |platform, cancel| {
                collection.export(&games, &default_variant, platform, cancel)
            });
        self.modal.open(dialog, move |saved| match saved.origin {
            Some(origin) if origin.number > 1 => format!("Appended {what} to {}.", origin.file_name()),
            _ => format!("{} It has {what}.", saved.message),
        });
    }

    fn collect_answers(&mut self, cx: &mut Context) {
        if let Some(Ok(Some(changed))) = self.checking.as_ref().and_then(Task::answer) {
            self.selection.borrow().database_mut().reload(changed, cx);
        }
        self.selection.borrow_mut().poll();
        self.rows_changed();
        if self.selection.borrow().database().progress().is_none()
            && std::mem::take(&mut self.opens_only_game)
        {
            let is_alone = matches!(self.selection.borrow().database().games(), [only] if !only.is_damaged());
            if is_alone {
                self.open_chosen(cx);
            }
        }
        if let Some((game, fetched)) =
            self.opening.as_ref().and_then(|(game, task)| Some((*game, task.answer()?)))
        {
            self.show_game(game, fetched, cx).unwrap_or_else(|error| {
                self.list.status.error(format!("this game cannot be opened: {error:#}"))
            });
        }
        self.handle_modal(&Event::Answer, cx);
    }

    fn show_game(&mut self, game: usize, fetched: Result<Fetched>, cx: &mut Context) -> Result<()> {
        match ListedGame::new(fetched?, game, &self.selection, cx) {
            Some(listed) => cx.navigate(Navigation::Open(Box::new(AnalysisBoard::of_listed(
                listed,
                self.options.clone(),
            )?))),
            None => cx.notify("The file has changed, so it is read again."),
        }
        Ok(())
    }

    /// The game above may have gone on to others of the list, and may have been saved into the file.
    fn resume(&mut self, cx: &mut Context) {
        let Some(game) = self.selection.borrow_mut().last_opened.take() else { return };
        self.followed = Some(game);
        let collection = self.selection.borrow().database().collection.clone();
        self.checking = Some(cx.spawn(move |worker| worker.send(collection.changed(worker.platform()))));
    }

    fn handle_modal(&mut self, event: &Event, cx: &mut Context) {
        if let Some(saved) = self.modal.handle(event, cx) {
            self.list.status.success(saved);
        }
    }

    fn handle_list(&mut self, event: &Event, cx: &mut Context) {
        let (rows, chosen) = (self.selection.borrow().rows().len(), self.chosen());
        match self.list.handle(event, rows) {
            Some(ListChange::Typed) => {
                self.followed = None;
                self.search();
            }
            Some(ListChange::Cleared) => {
                self.followed = chosen;
                self.search();
            }
            Some(ListChange::Entered | ListChange::Clicked) => self.open_chosen(cx),
            None if self.chosen() != chosen => self.followed = self.chosen(),
            None => {}
        }
    }
}

impl Screen for GameList {
    fn status(&self, _: &Context) -> Status {
        let own = || {
            Controls::of(GAME_LIST, |action| !matches!(action, ListAction::Reverse | ListAction::SortLeft))
        };
        let status = self.list.screen_status(self.modal.controls().unwrap_or_else(own));
        Status {
            input: if self.modal.is_open() { self.modal.input_mode() } else { status.input },
            can_cancel: status.can_cancel || self.modal.is_open() || self.can_drop_position,
            ..status
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let sort = self.selection.borrow().sort();
        match (&event, event.action(), event.clicked::<Column>()) {
            (Event::Answer, ..) => self.collect_answers(cx),
            (Event::Resumed, ..) => self.resume(cx),
            (Event::Cancel, ..) if self.modal.close() => {}
            _ if self.modal.is_open() => self.handle_modal(&event, cx),
            (Event::Cancel, ..) if self.list.text().is_empty() => {
                (self.can_drop_position, self.followed) = (false, self.chosen());
                self.selection.borrow_mut().set_position(None);
                self.rows_changed();
            }
            (Event::Paste(text), ..) if self.search_position(text) => {}
            (_, Some(ListAction::SortRight), _) => self.sort_by_neighbour(true, cx),
            (_, Some(ListAction::SortLeft), _) => self.sort_by_neighbour(false, cx),
            (_, Some(ListAction::Reverse), _) => self.sort_by(sort.reversed(), cx),
            (_, Some(ListAction::Export), _) => self.export(),
            (.., Some(column)) if column == sort.column => self.sort_by(sort.reversed(), cx),
            (.., Some(column)) => self.sort_by(Sort::by(column), cx),
            _ => self.handle_list(&event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_list(canvas);
        self.modal.draw(canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        match self.selection.borrow().database().collection {
            Collection::File(_) => help::list_pages(),
            Collection::Mine(_) => help::my_games_pages(),
        }
    }
}
