//! What a game that was opened from a list keeps of that list.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Result, anyhow, bail};

use super::collection::{Collection, Fetched};
use super::game_list::GameList;
use super::position_index::PositionKey;
use super::selection::Selection;
use super::{GameSource, KeptAnalysis, ReviewOptions};
use crate::game::{Context, Screen, Task};
use crate::games::chess::pgn::{FileOrigin, GameError, GameTree, NodeId};
use crate::games::chess::rules::{Player, Position, Variant};
use crate::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Previous,
    Next,
}

/// A game from a list, with all that the analysis board needs to open it.
pub struct ListedGame {
    pub game: GameTree,
    /// Why the main line stops short, and why a variation does.
    pub error: Option<GameError>,
    pub warning: Option<GameError>,
    /// The position that was searched for, or else the start.
    pub node: NodeId,
    /// In one of My games: whose side is at the bottom, and where its analysis is kept.
    pub my_side: Option<Player>,
    pub kept: Option<KeptAnalysis>,
    pub origin: Option<FileOrigin>,
    pub list: ListHandle,
}

/// Its screen must call [`Self::poll`] on every answer, because the list under it gets no events.
pub struct ListHandle {
    pub(super) selection: Rc<RefCell<Selection>>,
    /// The open game's index in the database.
    game: usize,
    wanted: Option<WantedGame>,
}

struct WantedGame {
    index: usize,
    /// `None` while a changed file is being listed again, up to that game.
    reading: Option<Task<Result<Fetched>>>,
}

impl ListedGame {
    /// `None` if the file had changed. It is then listed again.
    pub(super) fn new(
        fetched: Fetched,
        index: usize,
        shared: &Rc<RefCell<Selection>>,
        cx: &mut Context,
    ) -> Option<Self> {
        let mut selection = shared.borrow_mut();
        let (game, error, warning, my_side, kept) = match fetched {
            Fetched::FromFile(parsed) => (parsed.game, parsed.error, parsed.warning, None, None),
            Fetched::Mine(mine) => (mine.tree, None, None, mine.my_side, Some(mine.kept)),
            Fetched::Changed(collection) => {
                selection.database_mut().reload(collection, cx);
                selection.poll();
                return None;
            }
        };
        selection.last_opened = Some(index);
        let origin = match &selection.database().collection {
            Collection::File(GameSource::File(path, metadata)) => {
                Some(FileOrigin { path: path.clone(), metadata: *metadata, number: index + 1 })
            }
            _ => None,
        };
        let node = selection.position().and_then(|position| position.find_in(&game)).unwrap_or(NodeId::START);
        let list = ListHandle { selection: Rc::clone(shared), game: index, wanted: None };
        Some(Self { game, error, warning, node, my_side, kept, origin, list })
    }
}

impl ListHandle {
    /// As in `game 3 of 232`, in the list as it is filtered and sorted. `None` if there is no other game.
    pub fn place(&self) -> Option<String> {
        let selection = self.selection.borrow();
        let row = selection.row_of(self.game).filter(|_| selection.rows().len() > 1)?;
        Some(format!("game {} of {}", row + 1, selection.rows().len()))
    }

    /// Starts to read the list's next or previous game that is not damaged. [`Self::poll`] delivers it.
    pub fn step(&mut self, direction: Direction, cx: &mut Context) -> Result<()> {
        let selection = self.selection.borrow();
        let database = selection.database();
        // Counting from a game that is still being read lets a held key run through the list.
        let from = selection.row_of(self.wanted.as_ref().map_or(self.game, |wanted| wanted.index));
        let (rows, is_whole) = (selection.rows(), |&&game: &&usize| !database.games()[game].is_damaged());
        let found = match (direction, from) {
            (_, None) if database.progress().is_some() => None,
            (_, None) => rows.iter().find(is_whole),
            (Direction::Previous, Some(row)) => rows[..row].iter().rfind(is_whole),
            (Direction::Next, Some(row)) => rows[row + 1..].iter().find(is_whole),
        };
        match (found, direction) {
            (Some(&index), _) => self.wanted = Some(WantedGame { index, reading: database.fetch(index, cx) }),
            (None, _) if database.progress().is_some() => bail!("the list is still being read"),
            (None, Direction::Previous) => bail!("this is the first game of the list"),
            (None, Direction::Next) => bail!("this is the last game of the list"),
        }
        Ok(())
    }

    /// Lets the list go on filling, and returns the game that [`Self::step`] asked for once it has been read.
    pub fn poll(&mut self, cx: &mut Context) -> Option<Result<ListedGame>> {
        self.selection.borrow_mut().poll();
        let wanted = self.wanted.as_mut()?;
        if wanted.reading.is_none() {
            let selection = self.selection.borrow();
            wanted.reading = selection.database().fetch(wanted.index, cx);
            if wanted.reading.is_none() && selection.database().progress().is_none() {
                self.wanted = None;
                return Some(Err(anyhow!("the file has changed, and no longer has that game")));
            }
        }
        let (index, fetched) = (wanted.index, wanted.reading.as_ref()?.answer()?);
        let listed = fetched.map(|fetched| ListedGame::new(fetched, index, &self.selection, cx)).transpose();
        self.wanted = listed.is_none().then_some(WantedGame { index, reading: None });
        listed
    }

    /// Opens a list of the games that reach this position. Each opens there.
    pub fn games_with(
        &self,
        variant: &Variant,
        position: &Position,
        options: ReviewOptions,
    ) -> Result<Box<dyn Screen>> {
        let selection = self.selection.borrow().with_position(PositionKey::of(variant, position));
        if selection.rows().is_empty() && selection.database().progress().is_none() {
            bail!("none of the {} reaches this position", count(selection.database().games().len(), "game"));
        }
        Ok(Box::new(GameList::new(selection, options)))
    }

    /// Shows one of My games in the list with the tags that it has now, such as its accuracy.
    pub fn update_entry(&self, game: &GameTree) {
        let mut selection = self.selection.borrow_mut();
        selection.database_mut().update(self.game, game);
        selection.poll();
    }
}
