//! Text for the editor: what is typed on its `:` line, and what is pasted.

use std::sync::Arc;

use crate::games::chess::commands::{CommandError, GameCommand};
use crate::games::chess::pgn::{self, ImportError};
use crate::games::chess::rules::{PositionError, Setup, Variant};
use crate::text::clean;

#[derive(Debug, thiserror::Error)]
pub enum TextInputError {
    #[error("the editor takes a position, put, remove, turn, rights, clear, start or play")]
    OtherCommand,
    #[error(transparent)]
    Refused(#[from] CommandError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Game(#[from] ImportError),
    #[error("that is a game of {0}; open the editor in that variant")]
    OtherVariant(String),
}

/// A position, or the last one of a game.
pub fn pasted(variant: &Arc<Variant>, text: &str) -> Result<Setup, TextInputError> {
    let start = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    if !start.starts_with('[') && !start.starts_with("1.") {
        return Ok(variant.read_setup(text)?);
    }
    let game = pgn::read_game(start, variant)?.main_game();
    if game.variant().id() != variant.id() || game.variant().source() != variant.source() {
        return Err(TextInputError::OtherVariant(clean(game.variant().name())));
    }
    Ok(Setup::of(game.position()))
}

/// A game's commands, except that a position needs no `position` before it and pieces no `put`.
pub fn command(variant: &Variant, line: &str) -> Result<GameCommand, CommandError> {
    let is_position =
        |text: &str| text.contains(':') || text.split(' ').any(|word| word.matches('/').count() > 1);
    match GameCommand::parse(line, variant)? {
        GameCommand::Move(text) if is_position(&text) => Ok(GameCommand::SetPosition(text)),
        GameCommand::Move(text) => GameCommand::parse(&format!("put {text}"), variant),
        command => Ok(command),
    }
}

/// The position that `command` makes of `setup`.
pub fn applied(variant: &Variant, mut setup: Setup, command: &GameCommand) -> Result<Setup, TextInputError> {
    match command {
        GameCommand::Edit(edit) => edit.apply(&mut setup, variant)?,
        GameCommand::SetPosition(text) => setup = variant.read_setup(text)?,
        _ => return Err(TextInputError::OtherCommand),
    }
    Ok(setup)
}
