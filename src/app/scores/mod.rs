//! The scores page: each table's best results, totals and games.

mod state;
mod view;

use anyhow::{Context as _, Result};

use state::Loaded;
pub use state::Scores;

use super::commands::{Command, GAMES, REVIEWABLE_GAMES, TABLES};
use super::context::AppContext;
use super::event::PageEvent;
use super::help_text::HelpText;
use super::page::{Page, PageStatus};
use super::route::Route;
use crate::store::Replay;
use crate::ui::widgets::{ListRow, Tab};
use crate::ui::{Canvas, Scope};

impl Page for Scores {
    fn status(&self) -> PageStatus {
        let mut status =
            PageStatus::new(self.scope(), self.game.info().accent).cancels_if(self.listing.is_some());
        status.footer.retain(|control| self.table().is_some() || control.label == "game");
        status
    }

    fn handle(&mut self, event: PageEvent, app: &mut AppContext) -> Route {
        let mut command = Command::of(self.scope(), &event);
        let (cursor, length) = match &mut self.listing {
            Some(listing) => (&mut listing.cursor, listing.order.len()),
            None => (&mut self.cursor, self.standings.tables.len()),
        };
        // The first click on a row selects it, and the second opens it.
        if let Some(ListRow(index)) = event.clicked() {
            command = (std::mem::replace(&mut cursor.index, index) == index).then_some(Command::Choose);
        }
        match (command, event.clicked(), event) {
            (Some(Command::Move(key)), ..) => _ = cursor.key(key, length),
            (_, Some(Tab(tab)), _) => *self = Self::at(tab, app),
            (Some(Command::Previous), ..) => *self = Self::at(self.tab + app.games.len() - 1, app),
            (Some(Command::Next), ..) => *self = Self::at(self.tab + 1, app),
            (Some(Command::Choose), ..) if self.listing.is_none() => self.list(false),
            (Some(Command::Choose), ..) => self.load_replay(Loaded::ToReview, app),
            (Some(Command::Export), ..) => self.load_replay(Loaded::ToExport, app),
            (Some(Command::Sort), ..) => {
                self.list(self.listing.as_ref().is_some_and(|listing| !listing.is_by_rank))
            }
            (.., PageEvent::Cancel) => self.listing = None,
            (.., PageEvent::Answer) => return self.finish_loading(app).unwrap_or(Route::Stay),
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, app: &AppContext) {
        view::draw(self, canvas, app);
    }

    fn help(&self, _: &mut AppContext) -> Route {
        let about = "Every finished game is kept. One marked * had a chosen seed, word or position, or used undo or \
                     hints, and sets no record. Of two equal scores, the quicker game ranks higher.";
        Route::Help(HelpText::for_page("Scores", about, self.scope()))
    }
}

impl Scores {
    fn scope(&self) -> Scope {
        match (&self.listing, self.game.info().review) {
            (None, _) => TABLES,
            (Some(_), None) => GAMES,
            (Some(_), Some(_)) => REVIEWABLE_GAMES,
        }
    }

    fn load_replay(&mut self, purpose: fn(Result<Replay>) -> Loaded, app: &mut AppContext) {
        let listing = self.listing.as_ref().filter(|_| self.game.info().review.is_some());
        let Some((listing, table)) = listing.zip(self.table()) else { return };
        let (game, id) = (self.game.info().id, table.games[listing.order[listing.cursor.index]].id);
        self.loading = app.load(move |store, _| {
            store.flush();
            let path = store.record_path(game, id).context("This game was not saved.");
            purpose(path.and_then(|path| Replay::read(&path)))
        });
    }

    fn finish_loading(&mut self, app: &mut AppContext) -> Option<Route> {
        let route = match self.loading.answer()? {
            Loaded::Standings(standings) => {
                self.standings = standings;
                return None;
            }
            Loaded::ToReview(replay) => {
                replay.and_then(|replay| Route::review(self.game, &replay, app.game_context(self.game)))
            }
            Loaded::ToExport(replay) => replay.map(Route::Export),
        };
        app.ok_or_notify(route)
    }
}
