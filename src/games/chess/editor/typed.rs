//! Text for the editor: what is typed on its `:` line, and what is pasted.

use std::sync::Arc;

use crate::files::clean;
use crate::games::chess::pgn::{self, ImportError};
use crate::games::chess::rules::{Player, PositionError, Setup, SetupError, Variant};
use crate::ui::text;

const LONGEST_QUOTE: u16 = 20;

#[derive(Debug, thiserror::Error)]
pub enum TypedError {
    #[error(
        "\"{0}\" is not a piece on a cell, such as Ke1; you can also type a position, remove, turn, clear or start"
    )]
    NotAPiece(String),
    #[error("\"{0}\" is not a cell of this board")]
    NotACell(String),
    #[error("\"{0}\" is not a colour in this game")]
    NotAColour(String),
    #[error(transparent)]
    Misplaced(#[from] SetupError),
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

/// The position that `line` makes of `setup`.
pub fn applied(variant: &Variant, mut setup: Setup, line: &str) -> Result<Setup, TypedError> {
    let line = line.trim();
    let (command, rest) = line.split_once(' ').map_or((line, ""), |(command, rest)| (command, rest.trim()));
    match command.to_lowercase().as_str() {
        "clear" => setup.clear(),
        "turn" => {
            setup.turn = variant.player_named(rest).ok_or_else(|| TypedError::NotAColour(quoted(rest)))?
        }
        "remove" => {
            for name in rest.split(' ') {
                setup.remove(
                    variant.board().cell_named(name).ok_or_else(|| TypedError::NotACell(quoted(name)))?,
                );
            }
        }
        "put" => put(variant, &mut setup, rest)?,
        "position" => setup = variant.read_setup(rest)?,
        "start" => setup = variant.read_setup(command)?,
        _ if line.contains(':') || command.matches('/').count() > 1 => setup = variant.read_setup(line)?,
        _ => put(variant, &mut setup, line)?,
    }
    Ok(setup)
}

/// Puts pieces such as `Ke1`. A colour's name holds for those after it; before any, lower case is Black.
fn put(variant: &Variant, setup: &mut Setup, words: &str) -> Result<(), TypedError> {
    let black = variant.players().last().copied().unwrap_or_default();
    let mut named = None;
    for word in words.split_whitespace() {
        if let Some(player) = variant.player_named(word) {
            named = Some(player);
            continue;
        }
        let is_small = word.starts_with(char::is_lowercase) && variant.board().cell_named(word).is_none();
        let owner = named.unwrap_or(if is_small { black } else { Player::First });
        let (cell, piece) =
            variant.read_placed_piece(word, owner).ok_or_else(|| TypedError::NotAPiece(quoted(word)))?;
        variant.check_placing(cell, piece)?;
        setup.put(cell, piece);
    }
    Ok(())
}

fn quoted(word: &str) -> String {
    text::cut(&clean(word), LONGEST_QUOTE)
}
