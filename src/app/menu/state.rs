//! What the menu shows.

use std::time::Duration;

use crate::app::context::AppContext;
use crate::game::{Game, Preview, Task};
use crate::net;
use crate::ui::widgets::ListCursor;

/// Starts the line of a game that has a save.
pub const CONTINUE: &str = "Continue";

#[derive(Clone, Copy)]
pub enum Entry {
    Game(&'static dyn Game),
    Today,
    Friends,
    Scores,
    Settings,
    Quit,
}

pub struct Menu {
    /// Each with the line under its name.
    pub(super) entries: Vec<(Entry, String)>,
    pub(super) loading: Option<Task<()>>,
    pub(super) cursor: ListCursor,
    pub(super) preview: Option<Box<dyn Preview>>,
    pub(super) next_frame: Option<Duration>,
    pub(super) animates_until: Duration,
}

impl Menu {
    pub fn new(chosen: Option<&dyn Game>, app: &AppContext) -> Self {
        let index =
            app.games.iter().position(|game| chosen.is_some_and(|chosen| chosen.info().id == game.info().id));
        let games = app.games.iter().map(|&game| Entry::Game(game));
        Self {
            entries: games
                .chain([Entry::Today])
                .chain(net::IS_BUILT_IN.then_some(Entry::Friends))
                .chain([Entry::Scores, Entry::Settings, Entry::Quit])
                .map(|entry| (entry, String::new()))
                .collect(),
            cursor: ListCursor::at(index.unwrap_or(0)),
            loading: None,
            preview: None,
            next_frame: None,
            animates_until: Duration::ZERO,
        }
    }

    pub(super) fn chosen(&self) -> Entry {
        self.entries[self.cursor.index].0
    }
}
