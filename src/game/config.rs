//! What to start: typed inside a game, and as strings on the game's page and in files.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::{Context, Record, Screen, Terms, Values};
use crate::platform::Platform;

/// A mode and its options as the form edits them and a save stores them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub mode: String,
    /// Any of them may be missing, and those from the command line need not be on the page.
    pub options: Values,
}

impl Setup {
    pub fn new(mode: &str) -> Self {
        Self { mode: mode.into(), ..Self::default() }
    }

    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.set(option, value);
        self
    }

    pub fn with_some(self, option: &str, value: Option<impl ToString>) -> Self {
        match value {
            Some(value) => self.with(option, value),
            None => self,
        }
    }
}

/// A program or a file that a configuration or a record names. A save is only data, so the app allows one
/// only if the settings or the command line name it too, or the player agrees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    /// With its arguments.
    Program(String),
    File(PathBuf),
}

/// A game's own typed configuration. It comes from the command line, from a screen, or from a [`Setup`]
/// through [`super::Game::configure`].
pub trait Config: Send {
    /// The same choices as strings, which a save keeps so that "New game" can repeat them.
    fn setup(&self) -> Setup;

    /// Games with the same slot replace each other's save.
    fn slot(&self) -> String {
        self.setup().mode
    }

    /// Every program that it would run and every file that it would read.
    fn references(&self) -> Vec<Reference> {
        Vec::new()
    }

    /// Falls back on something built in, because the player has refused one of [`Self::references`].
    fn remove_reference(&mut self, _refused: &Reference) {}

    /// Reads the files that it names, unless it already holds them. It runs on a worker before every start.
    fn load(&mut self, _platform: &dyn Platform) -> Result<()> {
        Ok(())
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>>;

    /// The same choices as a game to host. It is called after [`Self::load`], in place of [`Self::start`].
    fn terms(&self, _cx: &mut Context) -> Result<Box<dyn Terms>> {
        bail!("this cannot be played over a network")
    }

    /// Becomes the configuration of the game after `previous`, for example by dropping a chosen seed.
    fn prepare_next(&mut self, _previous: &Record) {}
}
