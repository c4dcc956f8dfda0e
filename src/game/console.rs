//! A game's part of the command line.

use std::io::{BufRead, Write};
use std::process::ExitCode;

use super::{Config, Context};
use crate::platform::Platform;

/// What a command that prints is handed.
pub struct Console<'a> {
    pub input: &'a mut (dyn BufRead + Send),
    /// Buffered: flush it before waiting for input. A closed pipe may be passed up as an error.
    pub output: &'a mut (dyn Write + Send),
    pub errors: &'a mut dyn Write,
    /// Settings, progress and folders. Navigation is ignored.
    pub cx: &'a mut Context,
    /// With `--host` a game returns [`Launch::Start`], even for `--plain`, and the app does the rest.
    pub is_hosting: bool,
    /// No screen is open yet, so a command may block on it.
    pub platform: &'a dyn Platform,
}

pub enum Launch {
    /// The command has printed all that it had to.
    Done(ExitCode),
    /// Opens the screen with a new game.
    Start(Box<dyn Config>),
}

/// A wrong argument. It exits with 2, where any other error exits with 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);
