//! What a game may know of the outside, and ask of it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Archive, Config, Job, Record, Reference, Score, Screen, Task, Values, Worker};
use crate::net::{Message, Payload, Peers, SeatIndex};
use crate::rng::SeededRng;
use crate::ui::{Keymap, Look};

/// Where a screen wants to go. The page that hosts the screen acts on it.
pub enum Navigation {
    Pause,
    /// Leaves the screen as Esc would.
    Leave,
    /// Discards this game and starts the next, without asking.
    Restart,
    /// Leaves the screen and starts another game, asking first if that would replace a save.
    Start(Box<dyn Config>),
    /// Opens a screen over this one, such as an analysis. Esc comes back.
    Open(Box<dyn Screen>),
    /// Opens the help at the page with this title.
    Help(String),
}

/// A side effect, queued by a method of [`Context`]. The app carries it out, with or without a screen.
pub enum Request {
    Copy(String),
    Notify(String),
    RingBell,
    ChangeSetting { id: &'static str, value: String },
    ChooseOption { mode: &'static str, id: &'static str, value: String },
    Spawn(Job),
    UpdateProgress(ProgressUpdate),
}

/// Changes a game's stored progress. If it replaced progress that it could not read, it returns the cause.
pub type ProgressUpdate = Box<dyn Fn(&mut Value) -> Option<serde_json::Error> + Send>;

/// The best result in a score table.
#[derive(Clone)]
pub struct Best {
    pub score: Score,
    /// Reads the disk, so call it in a job.
    pub load_record: Arc<dyn Fn() -> Option<Record> + Send + Sync>,
}

pub struct Context {
    /// Game time. It starts at zero, carries on from a save, and stops while the game is hidden.
    /// It keeps running after the end, for effects, so a game must note when it ended.
    pub now: Duration,
    /// Where the screen is drawn.
    pub area: Rect,
    pub look: Look,
    pub keys: Keymap,
    /// A valid value for each of [`super::Game::settings`]. A game converts them to its own type.
    pub settings: Values,
    /// Whether the terminal is known to report key releases.
    pub releases_seen: bool,
    /// Whether it has reported Shift or Ctrl alone.
    pub modifiers_seen: bool,
    /// Where players keep their own files, each kind in a folder.
    pub config_folder: Option<PathBuf>,
    /// Where the arcade keeps this game's own files. It may not exist yet.
    pub data_folder: Option<PathBuf>,
    /// What a typed file name is relative to. It may be empty.
    pub current_folder: PathBuf,
    /// For new seeds and for choices that no record depends on.
    pub rng: SeededRng,
    /// Today's local date. Finding it takes a millisecond, so it is asked for only when needed.
    pub today: fn() -> Date,
    /// By [`super::Outcome::table`], from before the game that is on the screen. A screen that stays open under
    /// a game has them anew when it is resumed.
    pub bests: HashMap<String, Best>,
    /// This game's finished games, and the notes on them.
    pub archive: Arc<dyn Archive>,
    /// Those of a resumed record's [`super::Game::references`] that may be used.
    pub allowed: Vec<Reference>,
    /// From the settings. It is safe to show, and may be empty.
    pub player_name: String,
    /// In a game between friends.
    pub peers: Peers,
    pub outbox: Vec<Message>,
    /// What the log cannot tell a player who returns after a crash. It is saved whenever it changes.
    pub secret: Option<Payload>,
    pub progress: Value,
    pub requests: Vec<Request>,
    pub navigation: Option<Navigation>,
}

impl Context {
    pub fn navigate(&mut self, to: Navigation) {
        self.navigation = Some(to);
    }

    /// Sends a message of at most 16 KiB to every side of a round, this one included. It arrives once and in
    /// order, whatever the link does. Keep to 30 a second.
    pub fn send(&mut self, message: &impl Serialize) {
        self.outbox.push(Message { public: Payload::of(message), private: None });
    }

    /// As [`Self::send`], with a part that only this side and `seat` are given.
    pub fn send_private(&mut self, message: &impl Serialize, seat: SeatIndex, secret: &impl Serialize) {
        self.outbox
            .push(Message { public: Payload::of(message), private: Some((seat, Payload::of(secret))) });
    }

    /// Sends text to the clipboard. No terminal confirms that, so show the text too.
    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    /// Tells the player of something outside the game, such as a mistake in one of their files.
    pub fn notify(&mut self, notice: impl ToString) {
        self.requests.push(Request::Notify(notice.to_string()));
    }

    /// Calls a player who may be looking at another window.
    pub fn ring_bell(&mut self) {
        self.requests.push(Request::RingBell);
    }

    /// Changes one of the game's settings, here and in the settings file.
    pub fn change_setting(&mut self, id: &'static str, value: impl ToString) {
        self.settings.set(id, value.to_string());
        self.requests.push(Request::ChangeSetting { id, value: value.to_string() });
    }

    /// Makes the game's page offer this value the next time that the mode is chosen.
    pub fn choose_option(&mut self, mode: &'static str, id: &'static str, value: impl ToString) {
        self.requests.push(Request::ChooseOption { mode, id, value: value.to_string() });
    }

    /// Runs `work` on a thread, where it can reach the platform. Each answer brings a [`super::Event::Answer`].
    #[must_use = "dropping the task cancels it"]
    pub fn spawn<T: Send + 'static>(&mut self, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Task<T> {
        let (task, job) = Task::new(work);
        self.requests.push(Request::Spawn(job));
        task
    }

    /// What the game remembers between games: streaks, words used, dailies solved.
    pub fn progress<T: DeserializeOwned + Default>(&self) -> T {
        T::deserialize(&self.progress).unwrap_or_default()
    }

    /// Changes the progress here at once, and again in its file, where another copy may have changed it too.
    pub fn update_progress<T>(&mut self, change: impl Fn(&mut T) + Send + 'static)
    where
        T: Serialize + DeserializeOwned + Default,
    {
        self.apply_to_progress(Box::new(move |stored| change_stored(stored, &change)));
    }

    /// As [`Self::update_progress`], for the section under `key`. The other sections stay as they are.
    pub fn update_progress_section<T>(&mut self, key: &'static str, change: impl Fn(&mut T) + Send + 'static)
    where
        T: Serialize + DeserializeOwned + Default,
    {
        self.apply_to_progress(Box::new(move |stored| {
            let mut section_damage = None;
            let damage = change_stored(stored, |sections: &mut Map<String, Value>| {
                section_damage = change_stored(sections.entry(key).or_insert(Value::Null), &change);
            });
            damage.or(section_damage)
        }));
    }

    fn apply_to_progress(&mut self, update: ProgressUpdate) {
        update(&mut self.progress);
        self.requests.push(Request::UpdateProgress(update));
    }
}

/// Changes `stored` as a `T`. If it cannot be read as one, it starts from the default and returns the cause.
fn change_stored<T>(stored: &mut Value, change: impl FnOnce(&mut T)) -> Option<serde_json::Error>
where
    T: Serialize + DeserializeOwned + Default,
{
    let (mut value, damage) = match Option::<T>::deserialize(&*stored) {
        Ok(value) => (value.unwrap_or_default(), None),
        Err(error) => (T::default(), Some(error)),
    };
    change(&mut value);
    if let Ok(changed) = serde_json::to_value(value) {
        *stored = changed;
    }
    damage
}
