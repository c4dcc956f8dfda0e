//! What all pages share, and how a game's requests are met.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::notices::Notices;
use super::preferences::{Preferences, Section};
use super::workers::Workers;
use crate::game::{Context, Game, Request};
use crate::rng::SeededRng;
use crate::store::{Folders, Store, Wake};
use crate::terminal::{self, Capabilities};
use crate::ui::Look;

/// Everything about the machine that changes what the arcade does, so that tests can fix it.
pub struct Environment {
    pub folders: Option<Folders>,
    /// Where exported files go, and typed names start from. Empty for the process's own.
    pub current_folder: PathBuf,
    pub capabilities: Capabilities,
    pub rng: SeededRng,
    pub today: fn() -> Date,
}

impl Environment {
    pub fn of_this_machine() -> Self {
        Self {
            folders: Folders::find(),
            current_folder: PathBuf::new(),
            capabilities: Capabilities::detect(),
            rng: SeededRng::from_os_rng(),
            today: || jiff::ZonedDateTime::now().date(),
        }
    }
}

pub struct AppContext {
    pub games: &'static [&'static dyn Game],
    pub store: Store,
    pub preferences: Preferences,
    pub(super) environment: Environment,
    pub(super) look: Look,
    pub(super) size: Size,
    /// Since the start of the run.
    pub(super) now: Duration,
    /// Whether the terminal reports key releases, once a game has found out.
    pub(super) releases: Option<bool>,
    pub(super) workers: Workers,
    pub(super) notices: Notices,
    pub(super) clipboard: Option<String>,
}

impl AppContext {
    pub fn new(games: &'static [&'static dyn Game], environment: Environment, wake: Wake) -> Self {
        let store = Store::new(environment.folders.clone(), Arc::clone(&wake));
        let preferences = Preferences::load(&store, games);
        Self {
            games,
            look: preferences.look(environment.capabilities),
            store,
            preferences,
            environment,
            size: Size::default(),
            now: Duration::ZERO,
            releases: terminal::ALWAYS_REPORTS_RELEASES.then_some(true),
            workers: Workers::new(wake),
            notices: Notices::default(),
            clipboard: None,
        }
    }

    pub fn game(&self, id: &str) -> Option<&'static dyn Game> {
        self.games.iter().copied().find(|game| game.info().id == id)
    }

    /// Uses a theme for this run only.
    pub fn try_theme(&mut self, number: usize) {
        self.preferences.theme = number;
        self.look = self.preferences.look(self.environment.capabilities);
    }

    /// Changes a setting at once and for good.
    pub(super) fn set(&mut self, section: Section, id: &'static str, value: &str) {
        self.preferences.set(&self.store, section, id, value);
        self.look = self.preferences.look(self.environment.capabilities);
    }

    /// The window without the footer.
    pub(super) fn page_area(&self) -> Rect {
        Rect::new(0, 0, self.size.width, self.size.height.saturating_sub(1))
    }

    pub(super) fn notify(&mut self, notice: impl AsRef<str>) {
        self.notices.add(crate::text::clean(notice.as_ref()), self.now);
    }

    /// Puts the store's notices on show, and says whether it had any.
    pub(super) fn collect_notices(&mut self) -> bool {
        let fresh = self.store.take_notices();
        fresh.iter().for_each(|notice| self.notify(notice));
        !fresh.is_empty()
    }

    pub(super) fn notices_hide_the_game(&mut self) -> bool {
        self.collect_notices();
        self.notices.are_tall(self.size.width)
    }

    /// Everything that is waiting to be told, for a command that has no screen.
    pub fn take_notices(&mut self) -> Vec<String> {
        [self.notices.take_all(), self.store.take_notices()].concat()
    }

    /// A number for a save or a finished game, small enough for any JSON reader.
    pub(super) fn new_id(&mut self) -> u64 {
        self.environment.rng.next_u64() >> 11
    }

    /// A context without the best results, which take a while to read.
    pub fn context(&mut self, game: &dyn Game) -> Context {
        let id = game.info().id;
        Context {
            now: Duration::ZERO,
            area: self.page_area(),
            look: self.look.clone(),
            keys: self.preferences.keys(id).clone(),
            settings: self.preferences.values(Section::Game(id)).clone(),
            releases_seen: self.releases == Some(true),
            config_folder: self.store.config_folder().map(PathBuf::from),
            current_folder: self.environment.current_folder.clone(),
            rng: SeededRng::new(self.environment.rng.next_u64()),
            today: self.environment.today,
            bests: HashMap::new(),
            progress: self.store.state(id).progress.clone(),
            requests: Vec::new(),
            platform: Arc::new(crate::platform::System),
        }
    }

    /// Meets the requests that need no screen, and returns the others.
    pub fn serve(&mut self, game: &dyn Game, cx: &mut Context) -> Vec<Request> {
        let (game, mut others) = (game.info().id, Vec::new());
        for request in std::mem::take(&mut cx.requests) {
            match request {
                Request::Copy(text) => self.clipboard = Some(text),
                Request::Notify(notice) => self.notify(notice),
                Request::Set { id, value } => {
                    self.set(Section::Game(game), id, &value);
                    cx.settings.set(id, value);
                }
                Request::Run(job) => {
                    if let Err(error) = self.workers.run(job) {
                        self.notify(format!("Cannot start a thread: {error}"));
                    }
                }
                Request::UpdateProgress(update) => {
                    self.store.update_state(game, move |state| update(&mut state.progress))
                }
                other => others.push(other),
            }
        }
        others
    }
}
