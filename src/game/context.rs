//! What a game may know of the outside, and ask of it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Job, Record, Score, Session, Setup, Task, Values, Worker};
use crate::platform::Platform;
use crate::rng::SeededRng;
use crate::ui::{Keymap, Look};

pub enum Request {
    Pause,
    /// Leaves the screen as Esc would.
    Leave,
    /// Throws this game away and starts the next, without asking.
    Restart,
    /// Leaves the screen and starts another game, asking first if that would replace a save.
    Start(Setup),
    /// Opens a screen over this one, such as an analysis. Esc comes back.
    Open(Box<dyn Session>),
    /// Opens the help at the page with this title.
    Help(String),
    /// Sends text to the clipboard. No terminal confirms that, so show the text too.
    Copy(String),
    /// Tells the player of something outside the game, such as a mistake in one of their files.
    Notify(String),
    /// Changes one of the game's settings for good.
    Set {
        id: &'static str,
        value: String,
    },
    /// Made by [`Context::spawn`].
    Run(Job),
    /// Made by [`Context::update_progress`].
    UpdateProgress(Box<dyn Fn(&mut Value) + Send>),
}

/// The best result in a score table.
#[derive(Clone, Debug)]
pub struct Best {
    pub score: Score,
    /// Reads its record from the disk, so it belongs in a job.
    pub record: std::sync::Arc<dyn RecordSource>,
}

pub trait RecordSource: Send + Sync + std::fmt::Debug {
    fn load(&self) -> Option<Record>;
}

pub struct Context {
    /// Game time. It starts at zero, carries on from a save, and stands still while the game is hidden.
    /// It runs on after the end, for effects, so a game notes when it ended.
    pub now: Duration,
    /// Where the screen is drawn.
    pub area: Rect,
    pub look: Look,
    pub keys: Keymap,
    /// A valid value for each of [`super::Game::settings`].
    pub settings: Values,
    /// Whether the terminal has reported a key release in this run.
    pub releases_seen: bool,
    /// Where players keep their own files, each kind in a folder.
    pub config_folder: Option<PathBuf>,
    /// What a typed file name is relative to. It may be empty.
    pub current_folder: PathBuf,
    /// For new seeds and for choices that no record depends on.
    pub rng: SeededRng,
    /// Today's local date. Finding it takes a millisecond, so it is asked for only when needed.
    pub today: fn() -> Date,
    /// By [`super::Outcome::table`], from before the game that is on the screen.
    pub bests: HashMap<String, Best>,
    pub progress: Value,
    pub requests: Vec<Request>,
    pub platform: Arc<dyn Platform>,
}

impl Context {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Runs `work` on a thread. Each answer that it sends brings a [`super::Event::Answer`].
    #[must_use = "dropping the task cancels it"]
    pub fn spawn<T: Send + 'static>(&mut self, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Task<T> {
        let (task, job) = Task::new(Arc::clone(&self.platform), work);
        self.request(Request::Run(job));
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
        let update = move |stored: &mut Value| {
            let mut progress = T::deserialize(&*stored).unwrap_or_default();
            change(&mut progress);
            if let Ok(changed) = serde_json::to_value(progress) {
                *stored = changed;
            }
        };
        update(&mut self.progress);
        self.request(Request::UpdateProgress(Box::new(update)));
    }
}
