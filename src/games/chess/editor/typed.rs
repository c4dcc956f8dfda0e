//! Text for the editor: what is typed on its `:` line, and what is pasted.

use std::sync::Arc;

use crate::games::chess::commands::{Command, Refusal};
use crate::games::chess::pgn::{self, ImportError};
use crate::games::chess::rules::{PositionError, Setup, Variant};
use crate::text::clean;

#[derive(Debug, thiserror::Error)]
pub enum TypedError {
    #[error("the editor takes a position, put, remove, turn, rights, clear, start or play")]
    OtherCommand,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Game(#[from] ImportError),
    #[error("that is a game of {0}; open the editor in that variant")]
    OtherVariant(String),
}

/// A position, or the last one of a game.
pub fn pasted(variant: &Arc<Variant>, text: &str) -> Result<Setup, TypedError> {
    let start = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    if !start.starts_with('[') && !start.starts_with("1.") {
        return Ok(variant.read_setup(text)?);
    }
    let game = pgn::read_game(start, variant)?.main_game();
    if game.variant().id() != variant.id() || game.variant().source() != variant.source() {
        return Err(TypedError::OtherVariant(clean(game.variant().name())));
    }
    Ok(Setup::of(game.position()))
}

/// A game's commands, except that a position needs no `position` before it and pieces no `put`.
pub fn command(variant: &Variant, line: &str) -> Result<Command, Refusal> {
    let is_position =
        |text: &str| text.contains(':') || text.split(' ').any(|word| word.matches('/').count() > 1);
    match Command::parse(line, variant)? {
        Command::Move(text) if is_position(&text) => Ok(Command::SetPosition(text)),
        Command::Move(text) => Command::parse(&format!("put {text}"), variant),
        command => Ok(command),
    }
}

/// The position that `command` makes of `setup`.
pub fn applied(variant: &Variant, mut setup: Setup, command: &Command) -> Result<Setup, TypedError> {
    match command {
        Command::Edit(edit) => edit.apply(&mut setup, variant)?,
        Command::SetPosition(text) => setup = variant.read_setup(text)?,
        _ => return Err(TypedError::OtherCommand),
    }
    Ok(setup)
}
