//! What a game says about itself. The menu, its page, its help and its settings are built from this.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::{Console, Context, Field, HelpPage, Launch, Record, Session, Values};
use crate::ui::{Canvas, Control, Role, Scope};

pub struct Info {
    /// The game's word on the command line and in files.
    pub id: &'static str,
    pub name: &'static str,
    pub accent: Role,
    /// A few words under its name in the menu, until there is something to continue or boast of.
    pub tagline: &'static str,
    /// A sentence or two under its preview.
    pub about: &'static str,
    /// The first is the default.
    pub modes: &'static [Mode],
    /// The label of the button that opens [`Game::review`], if finished games can be gone through.
    pub review: Option<&'static str>,
    /// Characters are the game's moves, so none of them can be bound to a control.
    pub letters_are_moves: bool,
}

impl Info {
    pub fn mode(&self, id: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.id == id)
    }
}

pub struct Mode {
    /// Its value for `--mode`.
    pub id: &'static str,
    pub name: &'static str,
    /// One line of at most 34 columns, for the list of modes.
    pub tagline: &'static str,
    /// A few sentences for the game's page.
    pub about: &'static str,
    /// Whose keys its Controls page lists.
    pub scope: Scope,
}

/// What to start: the choices made on the game's page or on the command line.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub mode: String,
    /// Any of them may be missing, and those from the command line need not be on the page.
    pub options: Values,
    /// Something already loaded, such as a word list. It is not saved, so the options must lead to it too.
    #[serde(skip)]
    pub loaded: Option<Arc<dyn Any + Send + Sync>>,
}

impl Setup {
    pub fn new(mode: &str) -> Self {
        Self { mode: mode.into(), ..Self::default() }
    }

    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.set(option, value);
        self
    }
}

/// What it would mean to give up a saved game for a new one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Discarding {
    Free,
    /// What it costs besides the game, as a sentence.
    Costs(&'static str),
    /// There is no other game to start, so this one goes on.
    Impossible,
}

pub trait Game: Sync {
    fn info(&self) -> &'static Info;

    /// All of its controls: `Action::controls()`.
    fn controls(&self) -> Vec<&'static Control>;

    /// The options on a mode's page. They are asked for anew whenever `chosen` changes.
    fn options(&self, _mode: &str, _chosen: &Values, _cx: &mut Context) -> Vec<Field> {
        Vec::new()
    }

    /// Its part of the settings, whose values arrive in [`Context::settings`].
    fn settings(&self) -> Vec<Field> {
        Vec::new()
    }

    /// The rules of a mode with these options. The app adds the keys.
    fn rules(&self, setup: &Setup, cx: &Context) -> Vec<HelpPage>;

    fn preview(&self) -> Box<dyn Preview>;

    /// Games with the same slot replace each other's save.
    fn slot(&self, setup: &Setup) -> String {
        setup.mode.clone()
    }

    fn start(&self, setup: &Setup, cx: &mut Context) -> Result<Box<dyn Session>>;

    /// Plays a record again through the rules. `cx.now` is the time at which it was saved.
    fn resume(&self, record: &Record, cx: &mut Context) -> Result<Box<dyn Session>>;

    /// Opens a finished game to be watched or stepped through.
    fn review(&self, _record: &Record, _cx: &mut Context) -> Result<Box<dyn Session>> {
        bail!("{} games cannot be replayed", self.info().name)
    }

    fn discarding(&self, _record: &Record, _cx: &Context) -> Discarding {
        Discarding::Free
    }

    /// Hears that the player gave up this saved game for a new one.
    fn discard(&self, _record: &Record, _cx: &mut Context) {}

    /// Adds its options and commands to `arcade GAME`, which already has `--mode`.
    fn arguments(&self, command: clap::Command) -> clap::Command;

    /// Acts on `arcade GAME` with at least one option or a command.
    fn launch(
        &self,
        mode: Option<&str>,
        arguments: &clap::ArgMatches,
        console: &mut Console,
    ) -> Result<Launch>;
}

/// A game's picture in the menu. The first frame must be quick to make: it is part of start-up.
pub trait Preview {
    /// Draws in the middle of the canvas, which is at least 28x11 and grows with the window.
    fn draw(&self, canvas: &mut Canvas);

    /// Moves on by one frame of a show that never runs out, and says how long that frame stays.
    fn step(&mut self) -> Duration;
}
