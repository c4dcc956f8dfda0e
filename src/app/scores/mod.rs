//! The scores page: each table's best results, totals and games.

mod records;
mod standings;
mod view;

use anyhow::Context as _;

pub use records::{Records, Standing};
pub use standings::Standings;
use standings::Table;

use super::commands::{self, Command, GAMES, REVIEWABLE_GAMES, TABLES};
use super::help::Help;
use super::page::{Page, PageInput, Step};
use super::{AppContext, launcher};
use crate::game::Game;
use crate::store::Replay;
use crate::ui::widgets::ListCursor;
use crate::ui::{Canvas, Control, Role, Scope};

/// Where the items of the tabs start; those below are rows.
const FIRST_TAB: usize = usize::MAX / 2;

/// One table's games, opened as a list.
struct Listing {
    order: Vec<usize>,
    is_by_rank: bool,
    cursor: ListCursor,
}

pub struct Scores {
    tab: usize,
    game: &'static dyn Game,
    standings: Standings,
    cursor: ListCursor,
    listing: Option<Listing>,
}

impl Listing {
    fn of(table: &Table, is_by_rank: bool) -> Self {
        let order = if is_by_rank { table.by_rank() } else { (0..table.games.len()).rev().collect() };
        Self { order, is_by_rank, cursor: ListCursor::default() }
    }
}

impl Scores {
    /// Opens at the first game that has been played.
    pub fn new(shell: &mut AppContext) -> Self {
        let has_scores = |game: &&dyn Game| !shell.store.state(game.info().id).headline.is_empty();
        Self::at(shell.games.iter().position(has_scores).unwrap_or(0), shell)
    }

    fn at(tab: usize, shell: &AppContext) -> Self {
        let tab = tab % shell.games.len();
        let game = shell.games[tab];
        Self {
            tab,
            game,
            standings: Standings::read(game.info(), &shell.store),
            cursor: ListCursor::default(),
            listing: None,
        }
    }

    fn table(&self) -> Option<&Table> {
        self.standings.tables.get(self.cursor.index)
    }

    fn scope(&self) -> Scope {
        match (&self.listing, self.game.info().review) {
            (None, _) => TABLES,
            (Some(_), None) => GAMES,
            (Some(_), Some(_)) => REVIEWABLE_GAMES,
        }
    }

    fn list(&mut self, is_by_rank: bool) {
        self.listing = self.table().map(|table| Listing::of(table, is_by_rank));
    }

    fn chosen_replay(&self, shell: &mut AppContext) -> Option<Replay> {
        let listing = self.listing.as_ref().filter(|_| self.game.info().review.is_some())?;
        let id = self.table()?.games[listing.order[listing.cursor.index]].id;
        shell.store.flush();
        let path = shell.store.record_path(self.game.info().id, id).context("This game was not saved.");
        launcher::or_notice(path.and_then(|path| Replay::read(&path)), shell)
    }

    fn review(&self, shell: &mut AppContext) -> Step {
        let review = self
            .chosen_replay(shell)
            .map(|replay| launcher::review(self.game, &replay, shell.context(self.game), shell));
        review.and_then(|review| launcher::or_notice(review, shell)).map_or(Step::Stay, Step::push)
    }
}

impl Page for Scores {
    fn input(&mut self, input: PageInput, shell: &mut AppContext) -> Step {
        match (Command::of(self.scope(), &input), input, &mut self.listing) {
            (_, PageInput::Item(item @ FIRST_TAB..), _) => *self = Self::at(item - FIRST_TAB, shell),
            (Some(Command::Previous), ..) => *self = Self::at(self.tab + shell.games.len() - 1, shell),
            (Some(Command::Next), ..) => *self = Self::at(self.tab + 1, shell),

            (Some(Command::Move(key)), _, None) => _ = self.cursor.key(key, self.standings.tables.len()),
            (_, PageInput::Item(index), None) if index != self.cursor.index => self.cursor.index = index,
            (Some(Command::Choose), _, None) | (_, PageInput::Item(_), None) => self.list(false),

            (Some(Command::Move(key)), _, Some(listing)) => {
                listing.cursor.key(key, listing.order.len());
            }
            (_, PageInput::Item(index), Some(listing)) if index != listing.cursor.index => {
                listing.cursor.index = index
            }
            (Some(Command::Choose), ..) | (_, PageInput::Item(_), _) => return self.review(shell),
            (Some(Command::Sort), _, Some(Listing { is_by_rank, .. })) => {
                let is_by_rank = !*is_by_rank;
                self.list(is_by_rank);
            }
            (Some(Command::Export), ..) => {
                if let Some(replay) = self.chosen_replay(shell) {
                    launcher::export(&replay, shell);
                }
            }
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &AppContext) {
        view::draw(self, canvas, shell);
    }

    fn footer(&self) -> Vec<&'static Control> {
        commands::footer(self.scope())
            .into_iter()
            .filter(|control| self.table().is_some() || control.label == "game")
            .collect()
    }

    fn help(&mut self, _: &mut AppContext) -> Step {
        let about = "Every finished game is kept. One marked * had a chosen seed, word or position, or used undo or \
                     hints, and sets no record. Of two equal scores, the quicker game ranks higher.";
        Step::push(Help::for_page("Scores", about, self.scope()))
    }

    fn back(&mut self, _: &mut AppContext) -> Step {
        if self.listing.take().is_some() { Step::Stay } else { Step::Pop }
    }

    fn accent(&self) -> Role {
        self.game.info().accent
    }
}
