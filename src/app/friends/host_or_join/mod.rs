//! The page where a player types a friend's code, or chooses a game to host.

mod state;
mod view;

pub use state::HostOrJoin;
use state::{Entry, GoButton, hostable};

use crate::app::commands::{CODE, Command, FRIENDS, MODE_WITH_OPTIONS, MODES, TYPING};
use crate::app::context::AppContext;
use crate::app::event::PageEvent;
use crate::app::form::{Edit, FormTarget};
use crate::app::help_text::HelpText;
use crate::app::page::{Page, PageStatus};
use crate::app::preferences::{NAME, Section};
use crate::app::route::Route;
use crate::game::{FRIENDS_MODE, InputMode, Task};
use crate::text;
use crate::ui::widgets::ListRow;
use crate::ui::{Canvas, Role, Scope, Stroke};

const ABOUT: &str = "One of you hosts a game, and reads out its code of four or five words. The others join by \
    typing it. There is no account, and nothing touches the network until you host or join.\n\n\
    A code of four words is for one network, such as your home's or your school's. A code of five works over \
    the internet, with the help of a relay. Either way the game is encrypted.";

impl Page for HostOrJoin {
    fn status(&self) -> PageStatus {
        let accent = if let Entry::Host(_, game) = self.chosen() { game.info().accent } else { Role::Blue };
        let status = PageStatus::new(self.scope(), accent).cancels_if(self.is_in_form);
        PageStatus { input: if self.scope() == CODE { InputMode::Text } else { status.input }, ..status }
    }

    fn handle(&mut self, event: PageEvent, app: &mut AppContext) -> Route {
        if let Some(ListRow(index)) = event.clicked() {
            self.is_in_form = false;
            self.choose(index, app);
            return if matches!(self.chosen(), Entry::Back) { Route::Back } else { Route::Stay };
        }
        match (Command::of(self.scope(), &event), &event) {
            _ if event.clicked::<GoButton>().is_some() => return self.go(),
            (_, PageEvent::Shown) => {
                let games = hostable(app);
                self.loading = Some(app.load(move |store, platform| {
                    let loaded = games.inspect(|game| store.reload(game.info().id));
                    loaded.map(|game| game.options(platform, store.config_folder())).collect()
                }));
            }
            (_, PageEvent::Answer) => {
                if let Some(options) = self.loading.as_ref().and_then(Task::answer) {
                    self.options = options;
                    self.find_saved_game(app);
                    self.load_values(app);
                }
            }
            (_, PageEvent::Cancel) => self.is_in_form = self.form.stop_typing(),
            (Some(Command::Choose), _) if !self.form.is_typing() && !self.is_at_empty_text() => {
                return self.go();
            }
            (Some(Command::SwitchPane), _) => self.is_in_form = !self.is_in_form,
            (command, _) if self.is_in_form || event.clicked::<FormTarget>().is_some() => {
                self.edit(command, &event, app)
            }
            (Some(Command::Move(key)), _) => {
                self.cursor.key(key, self.entries.len());
                self.choose(self.cursor.index, app);
            }
            (_, PageEvent::Key(key, Stroke::Press | Stroke::Repeat)) if self.scope() == CODE => {
                self.code.key(*key);
                self.refusal = None;
            }
            (_, PageEvent::Paste(text)) if self.scope() == CODE => self.code.paste(text),
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, app: &AppContext) {
        view::draw(self, canvas, app);
    }

    fn help(&self, _: &mut AppContext) -> Route {
        Route::Help(HelpText::for_page("Play a friend", ABOUT, self.scope()))
    }
}

impl HostOrJoin {
    fn scope(&self) -> Scope {
        match self.chosen() {
            _ if self.form.is_typing() => TYPING,
            _ if self.is_in_form => FRIENDS,
            Entry::Join => CODE,
            Entry::Host(..) => MODE_WITH_OPTIONS,
            Entry::Continue | Entry::Back => MODES,
        }
    }

    /// Enter on a name or an address that is not filled in starts typing it.
    fn is_at_empty_text(&self) -> bool {
        self.is_in_form && self.form.is_at_empty_text()
    }

    fn edit(&mut self, command: Option<Command>, event: &PageEvent, app: &mut AppContext) {
        self.is_in_form = true;
        let Some(Edit::Changed { id, value }) = self.form.handle(command, event) else { return };
        self.refusal = None;
        match self.chosen() {
            _ if id == NAME => app.change_setting(Section::General, NAME, &value),
            Entry::Host(_, game) if !Self::is_about_connection(id) => {
                self.values.set(id, value);
                let values = self.values.clone();
                app.store.update_state(game.info().id, move |state| {
                    state.options.insert(FRIENDS_MODE.into(), values.clone());
                });
            }
            _ => self.connection.set(id, value),
        }
        self.fill_form(app);
    }

    fn go(&mut self) -> Route {
        if let (Entry::Continue, Some((game, save))) = (self.chosen(), &self.saved) {
            return Route::Resume(*game, Box::new(save.clone()));
        }
        match self.invitation() {
            Ok(invitation) => invitation.map_or(Route::Back, Route::Invitation),
            Err(error) => {
                self.refusal = Some(text::sentence(&error.to_string()));
                Route::Stay
            }
        }
    }
}
