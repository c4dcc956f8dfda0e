//! The first page: the games, with a preview of the chosen one.

mod illustrations;
mod logo;
mod state;
mod view;

use std::time::Duration;

pub use state::Menu;
use state::{CONTINUE, Entry};

use super::commands::{Command, MENU};
use super::context::AppContext;
use super::event::PageEvent;
use super::help_text::HelpText;
use super::page::{Esc, Page, PageStatus};
use super::preferences::{Section, THEME};
use super::route::Route;
use crate::game::{Info, Task};
use crate::store::Store;
use crate::ui::widgets::ListRow;
use crate::ui::{Canvas, Role};

/// How long the preview moves after a key. Then it stops, so that an idle arcade never wakes.
const ANIMATION_TIME: Duration = Duration::from_secs(12);
const FIRST_FRAME_DELAY: Duration = Duration::from_millis(250);

impl Page for Menu {
    fn status(&self) -> PageStatus {
        let accent = if let Entry::Game(game) = self.chosen() { game.info().accent } else { Role::Blue };
        PageStatus { esc: Esc::Nothing, deadline: self.next_frame, ..PageStatus::new(MENU, accent) }
    }

    fn handle(&mut self, event: PageEvent, app: &mut AppContext) -> Route {
        if let Some(ListRow(index)) = event.clicked() {
            self.cursor.index = index;
            return self.route();
        }
        let command = Command::of(MENU, &event);
        match (command, &event) {
            (Some(Command::Choose), _) => return self.route(),
            (Some(Command::Quit), _) => return Route::Quit,
            (Some(Command::NextTheme), _) => {
                let next = app.preferences.theme_field().step(app.preferences.theme_id(), true);
                app.change_setting(Section::General, THEME, &next);
            }
            (Some(Command::Move(key)), _) => {
                self.cursor.key(key, self.entries.len());
                self.preview_chosen(app);
            }
            (_, PageEvent::Shown) => {
                let games = app.games;
                self.loading = Some(
                    app.load(move |store, _| games.iter().for_each(|game| store.reload(game.info().id))),
                );
                self.preview_chosen(app);
            }
            (_, PageEvent::Hidden) => (self.preview, self.next_frame) = (None, None),
            (_, PageEvent::Answer) if self.loading.as_ref().and_then(Task::answer).is_some() => {
                self.update_entries(&app.store)
            }
            (_, PageEvent::Tick) => self.animate(app.now),
            _ => {}
        }
        if command.is_some() || matches!(event, PageEvent::Key(..)) {
            self.animates_until = app.now + ANIMATION_TIME;
            if app.look.effects && self.preview.is_some() {
                self.next_frame.get_or_insert(app.now + FIRST_FRAME_DELAY);
            }
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, app: &AppContext) {
        view::draw(self, canvas, app);
    }

    fn help(&self, _: &mut AppContext) -> Route {
        let about = "Choose a game with the arrow keys or the mouse. Every game is saved as you play, \
                     so you can leave at any moment and continue later.";
        Route::Help(HelpText::for_page("Arcade", about, MENU))
    }
}

impl Menu {
    fn route(&self) -> Route {
        match self.chosen() {
            Entry::Game(game) => Route::GamePage(game),
            Entry::Today => Route::Today,
            Entry::Friends => Route::HostOrJoin(None),
            Entry::Scores => Route::Scores,
            Entry::Settings => Route::Settings,
            Entry::Quit => Route::Quit,
        }
    }

    fn preview_chosen(&mut self, app: &AppContext) {
        self.preview = if let Entry::Game(game) = self.chosen() { Some(app.preview(game)) } else { None };
        self.next_frame = None;
    }

    fn animate(&mut self, now: Duration) {
        if let Some(preview) = self.preview.as_mut().filter(|_| self.next_frame.is_some_and(|due| due <= now))
        {
            self.next_frame = Some(now + preview.step()).filter(|&due| due < self.animates_until);
        }
    }

    fn update_entries(&mut self, store: &Store) {
        for (entry, line) in &mut self.entries {
            if let Entry::Game(game) = entry {
                *line = status_line(game.info(), store);
            }
        }
    }
}

fn status_line(info: &Info, store: &Store) -> String {
    match (store.saves(info.id).first(), store.state(info.id).headline) {
        (Some(save), _) => format!("{CONTINUE}: {}", save.header.summary),
        (None, headline) if headline.is_empty() => info.tagline.into(),
        (None, headline) => headline,
    }
}
