//! Shows how a player's list was read, and lets the player take the words from another column.

use std::sync::Arc;

use crate::game::{Context, Event, HelpPage, Navigation, Screen, Status};
use crate::games::hangman::config::HangmanConfig;
use crate::games::hangman::controls::{Action, VIEWING_LIST};
use crate::games::hangman::words::{Column, OwnList};
use crate::games::hangman::{help, progress, view};
use crate::ui::widgets::{ListCursor, ListRow, Tab};
use crate::ui::{Canvas, Controls, Key, PointerKind};

#[derive(Clone)]
pub struct ListViewer {
    pub list: Arc<OwnList>,
    /// The index of the column on the screen.
    pub shown: usize,
    pub cursor: ListCursor,
    /// The index of the column that the round underneath was started from.
    in_play: usize,
    config: HangmanConfig,
}

impl ListViewer {
    pub fn new(list: Arc<OwnList>, config: HangmanConfig, cx: &Context) -> Self {
        let in_play = list.index_of(config.picked_column(cx));
        Self { list, shown: in_play, cursor: ListCursor::default(), in_play, config }
    }

    pub fn column(&self) -> &Column {
        &self.list.columns[self.shown]
    }

    /// Returns to the round, or starts a new one if the column has changed.
    fn use_column(&self, cx: &mut Context) {
        if self.shown == self.in_play {
            return cx.navigate(Navigation::Leave);
        }
        progress::remember_column(self.config.list_name(), self.column().number, cx);
        cx.navigate(Navigation::Start(Box::new(self.config.clone())));
    }
}

impl Screen for ListViewer {
    fn status(&self, _cx: &Context) -> Status {
        let in_footer = |action: Action| action == Action::UseColumn || self.list.columns.len() > 1;
        Status {
            controls: Controls::of(VIEWING_LIST, in_footer),
            min_size: view::MIN_SIZE,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let (columns, rows) = (self.list.columns.len(), self.column().sample.len());
        match (&event, event.action()) {
            (_, Some(Action::PreviousColumn)) => self.shown = (self.shown + columns - 1) % columns,
            (_, Some(Action::NextColumn)) => self.shown = (self.shown + 1) % columns,
            (_, Some(Action::UseColumn)) => self.use_column(cx),
            (Event::Key(key), _) => _ = self.cursor.key(*key, rows),
            (Event::Pointer(pointer), _) => match pointer.kind {
                PointerKind::WheelUp => _ = self.cursor.key(Key::PageUp, rows),
                PointerKind::WheelDown => _ = self.cursor.key(Key::PageDown, rows),
                _ => {}
            },
            _ => {
                self.shown = event.clicked().map_or(self.shown, |Tab(index)| index);
                self.cursor.index = event.clicked().map_or(self.cursor.index, |ListRow(index)| index);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::list::draw(self, canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        vec![help::own_lists()]
    }
}
