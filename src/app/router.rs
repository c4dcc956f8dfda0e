//! The stack of pages. Every page is built here, from a [`Route`].

use std::time::Duration;

use anyhow::Result;

use super::confirm_overwrite::ConfirmOverwrite;
use super::confirm_reference::ConfirmReference;
use super::context::AppContext;
use super::event::PageEvent;
use super::friends::{HostOrJoin, Lobby, Party};
use super::game_page::GamePage;
use super::help::Help;
use super::invitation::Invitation;
use super::launch::Launcher;
use super::menu::Menu;
use super::page::{Page, PageKind, PageStatus};
use super::play::{Autosaver, Play};
use super::route::Route;
use super::scores::Scores;
use super::settings::{Keys, Settings};
use super::today::Today;
use crate::files::cause_of;
use crate::game::{Config, Discarding, Game, Reference, Setup, Task};
use crate::platform::Platform;
use crate::store::{Replay, Save, Store};

/// The part of a route that has to wait until a worker has read the files.
type Continuation = Box<dyn FnOnce(&mut Router, &mut AppContext) -> Result<()> + Send>;

struct OpenPage {
    page: Box<dyn Page>,
    is_visible: bool,
}

#[derive(Default)]
pub struct Router {
    /// Empty once the player has quit.
    stack: Vec<OpenPage>,
    pending: Option<Task<Continuation>>,
}

impl Router {
    /// Opens at `route`, above the pages that Esc leads back through.
    pub fn new(route: Route, app: &mut AppContext) -> Self {
        let game = match route {
            Route::Start(game, _) | Route::Continue(game) | Route::Open(game, ..) => Some(game),
            _ => None,
        };
        let mut router = Self::default();
        router.push(Menu::new(game, app));
        if let Some(game) = game {
            router.push(GamePage::new(game));
        }
        router.follow(route, app);
        router
    }

    pub fn top(&self) -> Option<&dyn Page> {
        self.stack.last().map(|open| open.page.as_ref())
    }

    pub fn status(&self) -> Option<PageStatus> {
        self.top().map(Page::status)
    }

    /// The top page and, if that is a dialog, what shows around it. The lowest comes first.
    pub fn shown(&self) -> impl Iterator<Item = &dyn Page> {
        self.stack[self.first_shown()..].iter().map(|open| open.page.as_ref())
    }

    /// Whether the window is large enough for the top page.
    pub fn fits(&self, app: &AppContext) -> bool {
        let area = app.page_area();
        self.status().is_none_or(|top| top.min_size.width <= area.width && top.min_size.height <= area.height)
    }

    /// Gives an event to the top page, and goes where that leads.
    pub fn send(&mut self, event: PageEvent, app: &mut AppContext) {
        if let Some(top) = self.stack.last_mut() {
            let route = top.page.handle(event, app);
            self.follow(route, app);
        }
    }

    /// As [`Self::send`], for the passing of time, which covered pages may need too.
    pub fn send_to_running(&mut self, event: PageEvent, app: &mut AppContext) {
        for open in self.stack.iter_mut().rev().skip(1).filter(|open| open.page.runs_hidden()) {
            open.page.handle(event.clone(), app);
        }
        self.send(event, app);
    }

    /// When a running page next needs a tick.
    pub fn deadline(&self) -> Option<Duration> {
        let covered = self.stack.iter().rev().skip(1).filter(|open| open.page.runs_hidden());
        self.stack.last().into_iter().chain(covered).filter_map(|open| open.page.status().deadline).min()
    }

    /// Gives an event to every page. Only the top one can navigate.
    pub fn broadcast(&mut self, event: PageEvent, app: &mut AppContext) {
        for open in self.stack.iter_mut().rev().skip(1) {
            open.page.handle(event.clone(), app);
        }
        self.send(event, app);
    }

    pub fn follow(&mut self, route: Route, app: &mut AppContext) {
        match route {
            Route::Stay => {}
            Route::Back => self.pop(app),
            Route::BackThen(next) => {
                self.pop(app);
                self.follow(*next, app);
            }
            Route::Exit => {
                self.pop(app);
                while self.stack.len() > 1 && self.status().is_some_and(|top| !top.stays_open) {
                    self.pop(app);
                }
            }
            Route::Quit => (0..self.stack.len()).for_each(|_| self.pop(app)),
            Route::Today => self.push(Today::default()),
            Route::Scores => self.push(Scores::new(app)),
            Route::Settings => self.push(Settings::new(app)),
            Route::HostOrJoin(game) => self.push(HostOrJoin::new(game, app)),
            Route::Invitation(invitation) => self.open_lobby(invitation, app),
            Route::Help(text) => self.push(Help::new(text)),
            Route::GamePage(game) => self.push(GamePage::new(game)),
            Route::Keys(game) => self.push(Keys::new(game)),
            Route::Start(game, config) => self.start(game, config, None, app),
            Route::Restart(game, config) => {
                self.close_game(app);
                self.start(game, config, None, app);
            }
            Route::Overwrite(game, config, id) => self.start(game, config, Some(id), app),
            Route::Resume(game, save) => self.resume(game, *save, app),
            Route::Continue(game) => self.resume_latest(game, app),
            Route::Open(game, screen, cx) => {
                let autosaver = screen.setup_for_save().map(|setup| Autosaver::for_opened(game, &setup, app));
                self.push(Play::new(game, screen, *cx, autosaver, app))
            }
            Route::Export(replay) => self.export(replay, app),
        }
    }

    /// Finishes the route that was waiting for files, if they have been read, or else abandons it.
    pub fn finish_pending(&mut self, app: &mut AppContext) -> Result<()> {
        let continuation = self.pending.take().and_then(|task| task.answer());
        continuation.map_or(Ok(()), |continuation| continuation(self, app))
    }

    /// Tells each page whose visibility has changed.
    pub fn update_visibility(&mut self, app: &mut AppContext) {
        if self.pending.is_some() {
            return;
        }
        let (first_shown, fits, count) = (self.first_shown(), self.fits(app), self.stack.len());
        for (index, open) in self.stack.iter_mut().enumerate() {
            // A game under a dialog is drawn, but its clock must stop.
            let is_covered = index < first_shown || (index + 1 < count && open.page.status().is_game());
            let is_visible = fits && !is_covered;
            if std::mem::replace(&mut open.is_visible, is_visible) != is_visible {
                open.page.handle(if is_visible { PageEvent::Shown } else { PageEvent::Hidden }, app);
            }
        }
    }

    fn first_shown(&self) -> usize {
        self.stack.iter().rposition(|open| open.page.status().kind != PageKind::Dialog).unwrap_or(0)
    }

    fn push(&mut self, page: impl Page + 'static) {
        self.stack.push(OpenPage { page: Box::new(page), is_visible: false });
    }

    fn pop(&mut self, app: &mut AppContext) {
        if let Some(mut open) = self.stack.pop() {
            open.page.handle(PageEvent::Closed, app);
        }
    }

    /// Closes any game and dialog that is open, except screens that stay open. Closing a game saves it.
    fn close_game(&mut self, app: &mut AppContext) {
        let mut kept = Vec::new();
        while let Some(top) = self.status().filter(|top| top.kind != PageKind::FullScreen) {
            if top.stays_open { kept.extend(self.stack.pop()) } else { self.pop(app) }
        }
        self.stack.extend(kept.into_iter().rev());
    }

    /// Runs `read` on a worker, and `then` here once it has finished.
    fn load<T: Send + 'static>(
        &mut self,
        app: &mut AppContext,
        read: impl FnOnce(&Store, &dyn Platform) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T, &mut AppContext) -> Result<()> + Send + 'static,
    ) {
        self.pending = Some(app.load(|store, platform| -> Continuation {
            let loaded = read(store, platform);
            Box::new(|router, app| then(router, loaded, app))
        }));
    }

    fn start(
        &mut self,
        game: &'static dyn Game,
        mut config: Box<dyn Config>,
        agreed: Option<u64>,
        app: &mut AppContext,
    ) {
        if let Some(unknown) = first_unknown_reference(game, config.as_mut(), app) {
            return self.push(ConfirmReference::new(game.info(), unknown, Route::Start(game, config)));
        }
        // The open game may be the one that would be overwritten.
        self.stack.iter_mut().for_each(|open| _ = open.page.handle(PageEvent::Save, app));
        let read = move |store: &Store, platform: &dyn Platform| {
            config.load(platform).map(|()| (Launcher::load(game, store), config))
        };
        self.load(app, read, move |router, loaded, app| {
            let (launcher, config) = loaded?;
            router.start_loaded(&launcher, config, agreed, app)
        });
    }

    /// `agreed` is the id of the save that the player has agreed to overwrite.
    fn start_loaded(
        &mut self,
        launcher: &Launcher,
        config: Box<dyn Config>,
        agreed: Option<u64>,
        app: &mut AppContext,
    ) -> Result<()> {
        let (game, slot) = (launcher.game, config.slot());
        let saves = |app: &AppContext| {
            app.store.saves(game.info().id).into_iter().filter(|save| save.header.slot == slot)
        };
        if let Some(save) = saves(app).find(|save| save.header.has_progress && agreed.is_none()) {
            match game.discarding(&save.record, &app.game_context(game)) {
                Discarding::Free => self.push(ConfirmOverwrite::new(game, config, save, "")),
                Discarding::Costs(cost) => self.push(ConfirmOverwrite::new(game, config, save, cost)),
                Discarding::Impossible if self.open_save(launcher, &save, app) => {}
                // The refused save has left the store, so this ends.
                Discarding::Impossible => return self.start_loaded(launcher, config, agreed, app),
            }
            return Ok(());
        }
        self.close_game(app);
        let overwritten: Vec<_> =
            saves(app).filter(|save| agreed.is_none_or(|id| save.header.id == id)).collect();
        self.push(launcher.start(config, &overwritten, app)?);
        Ok(())
    }

    fn export(&mut self, replay: Replay, app: &mut AppContext) {
        let folder = app.environment.current_folder.clone();
        let write = move |_: &Store, _: &dyn Platform| match replay.export(&folder) {
            Ok(path) => {
                format!("Exported to the current folder. Watch it with: arcade replay {}", path.display())
            }
            Err(error) => format!("Cannot write a replay file in the current folder: {}", cause_of(&error)),
        };
        self.load(app, write, |_, notice, app| {
            app.notify(notice);
            Ok(())
        });
    }

    fn resume(&mut self, game: &'static dyn Game, save: Save, app: &mut AppContext) {
        let read = move |store: &Store, _: &dyn Platform| Launcher::load(game, store);
        self.load(app, read, move |router, launcher, app| {
            if !router.open_save(&launcher, &save, app) {
                // The game's page reloads when it is next told that it is shown, which drops the refused save.
                router.stack.iter_mut().for_each(|open| open.is_visible = false);
            }
            Ok(())
        });
    }

    fn resume_latest(&mut self, game: &'static dyn Game, app: &mut AppContext) {
        let read = move |store: &Store, _: &dyn Platform| Launcher::load(game, store);
        self.load(app, read, move |router, launcher, app| {
            if !app.store.saves(game.info().id).iter().any(|save| router.open_save(&launcher, save, app)) {
                router.start(game, game.configure(&Setup::new(game.info().modes[0].id)), None, app);
            }
            Ok(())
        });
    }

    /// Resumes a save in place of any game that is open; `false` if the rules refuse it.
    fn open_save(&mut self, launcher: &Launcher, save: &Save, app: &mut AppContext) -> bool {
        self.close_game(app);
        let game = launcher.game;
        if save.header.session.is_some() {
            let party = Party::resume(&launcher.latest(save, app), launcher, app);
            return party.map(|party| self.push(Lobby::new(party, app))).is_some();
        }
        let mut references = game.references(&save.record).into_iter();
        if let Some(unknown) = references.find(|named| app.allows(game, named).is_none()) {
            let resume = Route::Resume(game, Box::new(save.clone()));
            self.push(ConfirmReference::new(game.info(), unknown, resume));
            return true;
        }
        launcher.resume(save, app).map(|play| self.push(play)).is_some()
    }

    fn open_lobby(&mut self, mut invitation: Invitation, app: &mut AppContext) {
        if let Invitation::Host(hosting) = &mut invitation
            && let Some(unknown) = first_unknown_reference(hosting.game, hosting.config.as_mut(), app)
        {
            let info = hosting.game.info();
            return self.push(ConfirmReference::new(info, unknown, Route::Invitation(invitation)));
        }
        let games = app.games;
        let read = move |store: &Store, platform: &dyn Platform| {
            Launcher::load_for(&mut invitation, games, store, platform)
                .map(|launchers| (invitation, launchers))
        };
        self.load(app, read, |router, loaded, app| {
            let (invitation, launchers) = loaded?;
            router.push(Lobby::new(Party::open(invitation, launchers, app)?, app));
            Ok(())
        });
    }
}

/// Removes the references that the player has refused, up to the first that they must be asked about.
fn first_unknown_reference(game: &dyn Game, config: &mut dyn Config, app: &AppContext) -> Option<Reference> {
    config.references().into_iter().find(|reference| {
        let is_allowed = app.allows(game, reference);
        if is_allowed == Some(false) {
            config.remove_reference(reference);
        }
        is_allowed.is_none()
    })
}
