//! What can be wrong with a game or a file of games.

use super::{DEEPEST_VARIATION, LARGEST_GAME, MAX_MOVES, MAX_TAGS};
use crate::files::ReadError;
use crate::games::chess::rules::{PositionError, ReadMoveError};

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Game(#[from] GameError),
    #[error("there is no game in it")]
    NoGames,
}

/// A fault in one game. The games around it are unharmed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct GameError {
    pub line: u64,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("move {number} {text}: {cause}")]
    Move { number: String, text: String, cause: ReadMoveError },
    #[error("move {number} --: a player in check cannot pass")]
    PassInCheck { number: String },
    #[error("FEN tag: {0}")]
    Start(PositionError),
    #[error("{tag} tag: \"{value}\" is not a game that this program plays")]
    UnknownVariant { tag: &'static str, value: String },
    #[error("VariantRules tag: {0}")]
    Rules(String),
    #[error("the comment that opens here has no closing }}")]
    OpenComment,
    #[error("the variation that opens here has no closing )")]
    OpenVariation,
    #[error("this variation has no move before it to replace")]
    NothingToReplace,
    #[error("variations are nested more than {DEEPEST_VARIATION} deep")]
    TooDeep,
    #[error("the game has more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("the game has more than {MAX_TAGS} tags")]
    TooManyTags,
    #[error("the game is longer than {} MiB", LARGEST_GAME >> 20)]
    TooLong,
}

impl Fault {
    pub(super) fn at(self, line: u64) -> GameError {
        GameError { line, fault: self }
    }
}
