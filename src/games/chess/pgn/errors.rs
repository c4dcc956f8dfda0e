//! What can be wrong with a game or a file of games.

use super::{MAX_GAME_BYTES, MAX_MOVES, MAX_TAGS, MAX_VARIATION_DEPTH};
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
    #[error("{0}: this is not PGN; if it is text in UTF-16, save it as UTF-8")]
    NotPgn(String),
}

/// An error in one game, which does not affect the games around it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct GameError {
    pub line: u64,
    pub kind: GameErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameErrorKind {
    #[error("move {number} {text}: {cause}")]
    Move { number: String, text: String, cause: ReadMoveError },
    #[error("move {number} --: a player in check cannot pass")]
    PassInCheck { number: String },
    #[error("move {number} {text}: this is {} but {}; rewrite the game with the English piece letters K Q R B N", .meanings[0], .meanings[1])]
    AmbiguousLetters { number: String, text: String, meanings: [String; 2] },
    #[error("{kind} (the game was read {assumption})")]
    Assuming { kind: Box<Self>, assumption: String },
    #[error("FEN tag: {0}")]
    Start(PositionError),
    #[error("{tag} tag: \"{value}\" is not a game that this program plays")]
    UnknownVariant { tag: &'static str, value: String },
    #[error("VariantRules tag: {0}")]
    Rules(String),
    #[error("the comment that opens here has no closing }}")]
    UnclosedComment,
    #[error("the variation that opens here has no closing )")]
    UnclosedVariation,
    #[error("this variation has no move before it to replace")]
    NothingToReplace,
    #[error("variations are nested more than {MAX_VARIATION_DEPTH} deep")]
    TooDeep,
    #[error("the game has more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("the game has more than {MAX_TAGS} tags")]
    TooManyTags,
    #[error("the game is longer than {} MiB", MAX_GAME_BYTES >> 20)]
    TooLong,
}

impl GameError {
    /// Adds what the reader had to guess, since the guess may be the real mistake.
    pub(super) fn assuming(self, assumption: String) -> Self {
        GameErrorKind::Assuming { kind: Box::new(self.kind), assumption }.at(self.line)
    }
}

impl GameErrorKind {
    pub(super) fn at(self, line: u64) -> GameError {
        GameError { line, kind: self }
    }
}
