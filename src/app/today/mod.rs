//! The Today page: every game's dailies, how they stand, and their streaks.

mod state;
mod view;

use state::GoButton;
pub use state::Today;

use super::commands::{Command, MODES};
use super::context::AppContext;
use super::event::PageEvent;
use super::help_text::HelpText;
use super::page::{Page, PageStatus};
use super::route::Route;
use crate::game::Task;
use crate::ui::widgets::ListRow;
use crate::ui::{Canvas, Role};

impl Page for Today {
    fn status(&self) -> PageStatus {
        let accent = self.chosen().map_or(Role::Blue, |entry| entry.game.info().accent);
        // A finished daily leads back here, to the next one.
        PageStatus { stays_open: true, ..PageStatus::new(MODES, accent) }
    }

    fn handle(&mut self, event: PageEvent, app: &mut AppContext) -> Route {
        if let Some(ListRow(index)) = event.clicked() {
            self.choose(index, app);
            return self.go();
        }
        match (Command::of(MODES, &event), &event) {
            _ if event.clicked::<GoButton>().is_some() => return self.go(),
            (Some(Command::Choose), _) => return self.go(),
            (Some(Command::Move(key)), _) => {
                self.cursor.key(key, self.entries.len());
                self.choose(self.cursor.index, app);
            }
            (_, PageEvent::Shown) => {
                let games = app.games;
                self.loading = Some(
                    app.load(move |store, _| games.iter().for_each(|game| store.reload(game.info().id))),
                );
            }
            (_, PageEvent::Answer) if self.loading.as_ref().and_then(Task::answer).is_some() => {
                self.update_entries(app)
            }
            // Every key comes after a tick, so a page left open past midnight needs no timer.
            (_, PageEvent::Tick) if self.date.is_some_and(|date| date != (app.environment.today)()) => {
                self.update_entries(app)
            }
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &AppContext) {
        view::draw(self, canvas);
    }

    fn help(&self, _: &mut AppContext) -> Route {
        let about = "These games are the same for everyone, and new ones come at midnight. Each has its own \
                     streak, which counts the days in a row on which you solved it. None needs a network.";
        Route::Help(HelpText::for_page("Today", about, MODES))
    }
}

impl Today {
    fn go(&self) -> Route {
        let Some(entry) = self.chosen() else { return Route::Stay };
        match &entry.save {
            Some(save) => Route::Resume(entry.game, Box::new(save.clone())),
            None => Route::Start(entry.game, entry.game.configure(&entry.daily.setup)),
        }
    }
}
