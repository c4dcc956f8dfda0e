//! Going through recorded games: choosing a file, then a game, then stepping and analysing.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::pgn::GameTree;
use super::rules::Variant;
use crate::game::{Context, HelpPage, Session, Setup};
use crate::ui::Control;

/// The review mode: the games of the file that `setup` names, or else a choice of files.
pub fn start(_setup: &Setup, _cx: &mut Context) -> Result<Box<dyn Session>> {
    bail!("there is no review yet")
}

/// The games in pasted text. One that does not name its variant may be in the `likely` one.
pub fn of_text(_text: &str, _likely: &Arc<Variant>, _cx: &mut Context) -> Result<Box<dyn Session>> {
    bail!("there is no review yet")
}

/// One game, such as a finished one.
pub fn of_game(_game: GameTree, _cx: &mut Context) -> Result<Box<dyn Session>> {
    bail!("there is no review yet")
}

pub fn controls() -> Vec<&'static Control> {
    Vec::new()
}

pub fn help() -> Vec<HelpPage> {
    Vec::new()
}
