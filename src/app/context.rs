//! What all pages share: the store, the settings, the workers and the notices.

use std::collections::HashMap;
use std::path::{self, Component, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::best_scores::BestScores;
use super::notices::Notices;
use super::preferences::{Preferences, Section};
use super::workers::Workers;
use crate::game::{Context, Field, FieldKind, Game, Job, Preview, Reference, Request, Task, Wake};
use crate::net::{Key256, Network, Peers, RealNetwork};
use crate::platform::{Platform, System};
use crate::rng::SeededRng;
use crate::store::{Folders, Store};
use crate::terminal::{self, Capabilities};
use crate::ui::{Key, Look};

const NO_THREAD: &str = "Cannot start a thread";

/// Everything about the machine that changes what the arcade does, so that tests can fix it.
pub struct Environment {
    pub folders: Option<Folders>,
    /// Where exported files go, and typed names start from. Empty for the process's own.
    pub current_folder: PathBuf,
    pub capabilities: Capabilities,
    /// A name such as `sr_RS.UTF-8`, which suggests a keyboard layout. It may be empty.
    pub locale: String,
    pub platform: Arc<dyn Platform>,
    pub network: Arc<dyn Network>,
    /// `ARCADE_RELAY`, which overrides the setting.
    pub relay: Option<String>,
    pub rng: SeededRng,
    /// For secrets, which a seeded generator must not make.
    pub random_key: Box<dyn FnMut() -> anyhow::Result<Key256>>,
    pub today: fn() -> Date,
}

impl Environment {
    pub fn of_this_machine() -> Self {
        Self {
            folders: Folders::find(),
            current_folder: PathBuf::new(),
            capabilities: Capabilities::detect(),
            locale: ["LC_ALL", "LC_CTYPE", "LANG"]
                .into_iter()
                .filter_map(|name| std::env::var(name).ok())
                .find(|locale| !locale.is_empty())
                .unwrap_or_default(),
            platform: Arc::new(System),
            network: Arc::new(RealNetwork),
            relay: std::env::var_os("ARCADE_RELAY").map(|url| url.to_string_lossy().trim().into()),
            rng: SeededRng::from_os_rng(),
            random_key: Box::new(Key256::random),
            today: || jiff::ZonedDateTime::now().date(),
        }
    }
}

pub struct AppContext {
    pub games: &'static [&'static dyn Game],
    pub store: Store,
    pub preferences: Preferences,
    /// What the command line has named, and what the player has allowed or refused, in this run.
    pub permissions: HashMap<Reference, bool>,
    pub(super) environment: Environment,
    pub(super) look: Look,
    pub(super) size: Size,
    /// Since the start of the run.
    pub(super) now: Duration,
    /// Whether the terminal reports key releases, once a game has found out.
    pub(super) releases: Option<bool>,
    pub(super) modifiers_seen: bool,
    /// The keys that are down in a running game that takes held keys. A restarted game is told of them.
    pub(super) held_keys: Vec<Key>,
    /// By game, as of its last ending in this run, for a screen that has stayed open under it.
    pub(super) latest_bests: HashMap<&'static str, BestScores>,
    pub(super) workers: Workers,
    pub(super) notices: Notices,
    pub(super) clipboard: Option<String>,
    pub(super) is_bell_due: bool,
}

impl AppContext {
    pub fn new(games: &'static [&'static dyn Game], environment: Environment, wake: Wake) -> Self {
        let store = Store::new(environment.folders.clone(), Arc::clone(&wake));
        let preferences = Preferences::load(&store, games);
        Self {
            games,
            look: preferences.look(environment.capabilities),
            workers: Workers::new(Arc::clone(&environment.platform), wake),
            store,
            preferences,
            environment,
            permissions: HashMap::new(),
            size: Size::default(),
            now: Duration::ZERO,
            releases: terminal::ALWAYS_REPORTS_RELEASES.then_some(true),
            modifiers_seen: false,
            held_keys: Vec::new(),
            latest_bests: HashMap::new(),
            notices: Notices::default(),
            clipboard: None,
            is_bell_due: false,
        }
    }

    pub fn game(&self, id: &str) -> Option<&'static dyn Game> {
        self.games.iter().copied().find(|game| game.info().id == id)
    }

    /// Uses a theme for this run only.
    pub fn use_theme(&mut self, number: usize) {
        self.preferences.theme = number;
        self.look = self.preferences.look(self.environment.capabilities);
    }

    /// Changes a setting, here and in the settings file.
    pub(super) fn change_setting(&mut self, section: Section, id: &'static str, value: &str) {
        self.preferences.set(&self.store, section, id, value);
        self.look = self.preferences.look(self.environment.capabilities);
    }

    /// Whether a game may use a program or a file; `None` if the player must be asked.
    pub(super) fn allows(&self, game: &dyn Game, reference: &Reference) -> Option<bool> {
        let is_the_players_own = match reference {
            Reference::Program(command) => {
                let values = self.preferences.values(Section::Game(game.info().id));
                let names_it = |field: &Field| {
                    matches!(field.kind, FieldKind::Text { .. }) && values.text(field.id) == Some(command)
                };
                game.settings().iter().any(names_it)
            }
            // Players keep their word lists and variants one folder below the config folder.
            Reference::File(file) => {
                let config = self.store.config_folder().and_then(|folder| path::absolute(folder).ok());
                config.zip(path::absolute(file).ok()).is_some_and(|(config, file)| {
                    let inside: Vec<_> =
                        file.strip_prefix(config).iter().flat_map(|rest| rest.components()).collect();
                    matches!(inside[..], [Component::Normal(_), Component::Normal(_)])
                })
            }
        };
        is_the_players_own.then_some(true).or(self.permissions.get(reference).copied())
    }

    /// The window without the footer.
    pub(super) fn page_area(&self) -> Rect {
        Rect::new(0, 0, self.size.width, self.size.height.saturating_sub(1))
    }

    pub(super) fn notify(&mut self, notice: impl AsRef<str>) {
        self.notices.add(crate::text::clean(notice.as_ref()), self.now);
    }

    /// Moves the store's notices to those on the screen.
    pub(super) fn collect_notices(&mut self) {
        self.store.take_notices().iter().for_each(|notice| self.notify(notice));
    }

    pub(super) fn ok_or_notify<T>(&mut self, result: anyhow::Result<T>) -> Option<T> {
        result.map_err(|error| self.notify(format!("{error:#}"))).ok()
    }

    pub(super) fn notices_hide_the_game(&mut self) -> bool {
        self.collect_notices();
        self.notices.are_tall(self.size.width)
    }

    /// Every notice that is waiting, for a command that has no screen.
    pub fn take_notices(&mut self) -> Vec<String> {
        [self.notices.take_all(), self.store.take_notices()].concat()
    }

    /// A number for a save or a finished game, small enough for any JSON reader.
    pub(super) fn new_id(&mut self) -> u64 {
        self.environment.rng.next_u64() >> 11
    }

    /// A context without the best results, which take a while to read.
    pub fn game_context(&mut self, game: &dyn Game) -> Context {
        let seed = self.environment.rng.next_u64();
        self.seeded_context(game, seed)
    }

    fn seeded_context(&self, game: &dyn Game, seed: u64) -> Context {
        let id = game.info().id;
        Context {
            now: Duration::ZERO,
            area: self.page_area(),
            look: self.look.clone(),
            keys: self.preferences.keys(id).clone(),
            settings: self.preferences.values(Section::Game(id)).clone(),
            releases_seen: self.releases == Some(true),
            modifiers_seen: self.modifiers_seen,
            config_folder: self.store.config_folder().map(PathBuf::from),
            data_folder: self.store.game_folder(id),
            current_folder: self.environment.current_folder.clone(),
            rng: SeededRng::new(seed),
            today: self.environment.today,
            bests: HashMap::new(),
            archive: self.store.archive(id),
            allowed: Vec::new(),
            player_name: self.preferences.player_name(),
            peers: Peers::default(),
            outbox: Vec::new(),
            secret: None,
            progress: self.store.state(id).progress,
            requests: Vec::new(),
            navigation: None,
        }
    }

    /// The game's preview, as its settings have it.
    pub(super) fn preview(&self, game: &dyn Game) -> Box<dyn Preview> {
        let mut preview = game.preview();
        preview.apply_settings(self.preferences.values(Section::Game(game.info().id)));
        preview
    }

    /// Runs [`Game::carry_over`]. The game's state must have been reloaded.
    pub fn carry_over(&mut self, game: &dyn Game) {
        let (mut state, mut cx) = (self.store.state(game.info().id), self.seeded_context(game, 0));
        game.carry_over(&state.options.remove(&state.last_mode).unwrap_or_default(), &mut cx);
        self.apply_requests(game, &mut cx);
    }

    /// Carries out the side effects that a game has queued.
    pub fn apply_requests(&mut self, game: &dyn Game, cx: &mut Context) {
        let game = game.info().id;
        for request in std::mem::take(&mut cx.requests) {
            match request {
                Request::Copy(text) => self.clipboard = Some(text),
                Request::Notify(notice) => self.notify(notice),
                Request::RingBell => self.is_bell_due = true,
                Request::ChangeSetting { id, value } => self.change_setting(Section::Game(game), id, &value),
                Request::ChooseOption { mode, id, value } => self.store.update_state(game, move |state| {
                    state.options.entry(mode.into()).or_default().set(id, &value)
                }),
                Request::Spawn(job) => self.spawn(job),
                Request::UpdateProgress(update) => self.store.update_progress(game, update),
            }
        }
    }

    pub(super) fn spawn(&mut self, job: Job) {
        let started = self.workers.run(job);
        self.ok_or_notify(started.context(NO_THREAD));
    }

    /// The player's own relay, which replaces the public ones.
    pub(super) fn relay(&self) -> Option<String> {
        let urls = [self.environment.relay.as_deref(), Some(self.preferences.relay())];
        urls.into_iter().flatten().find(|url| !url.is_empty()).map(String::from)
    }

    /// Removes what crashes have left in the folders, without anything waiting for that.
    pub(super) fn clean_up_files(&mut self) {
        let (store, games) = (self.store.clone(), self.games);
        let ids = games.iter().map(|game| game.info().id);
        // If no thread can be started, the next run cleans up.
        let _ = self.workers.run(Box::new(move |_, _| store.remove_temporary_files(ids)));
    }

    /// Reads what a page needs on a worker. Input is held back until every page has been sent the answer.
    pub(super) fn load<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&Store, &dyn Platform) -> T + Send + 'static,
    ) -> Task<T> {
        let (store, is_wanted) = (self.store.clone(), Arc::downgrade(&self.workers.wanted));
        let (task, job) = Task::new(move |worker| {
            let loaded = read(&store, worker.platform());
            if is_wanted.upgrade().is_some() {
                worker.send(loaded);
            }
        });
        let started = self.workers.load(job, self.now);
        self.ok_or_notify(started.context(NO_THREAD));
        task
    }
}
