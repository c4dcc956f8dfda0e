//! Why a command was refused.

use std::fmt::Display;

use super::USAGE;
use crate::games::chess::rules::{ClaimError, MoveError, PositionError, ReadMoveError, SetupError};
use crate::text::{self, clean, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("\"{0}\" is not a move or a command; help lists the commands")]
    Unknown(String),
    #[error("type it like this: {0}")]
    Usage(&'static str),
    #[error("\"{text}\" is not a {expected} here")]
    NotA { text: String, expected: &'static str },
    #[error("\"{0}\" is not a piece on a square of this board, such as Ke1")]
    NotAPiece(String),
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("it is the computer's move")]
    ComputersTurn,
    #[error("it is {0}'s move")]
    RemoteTurn(String),
    #[error("hints and threats are off in this game")]
    AidsAreOff,
    #[error("for fair play, the position stays here until the game is over")]
    NoExport,
    #[error("the others play this game too, so it cannot be edited or replaced")]
    SharedGame,
    #[error("you can only ask to take back your last move, with undo")]
    OnlyTakebacks,
    #[error("you have no move to take back")]
    NothingToTakeBack,
    #[error("an offer is waiting for its answer")]
    AwaitingAnswer,
    #[error("there is no offer to answer")]
    NoOffer,
    #[error("only someone who is playing can do that")]
    NotPlaying,
    #[error("no position is being set up; clear, put and remove do that")]
    NotSettingUp,
    #[error("the rook on {0} and its king do not stand where they could castle")]
    NoCastling(String),
    #[error("this position cannot be played: {0}")]
    Unplayable(SetupError),
    #[error(transparent)]
    Placing(#[from] SetupError),
    #[error("that position cannot be read: {0}")]
    Position(#[from] PositionError),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Claim(#[from] ClaimError),
    #[error(transparent)]
    Reading(ReadMoveError),
}

impl CommandError {
    pub(super) fn usage_of(name: &str) -> Self {
        let usage = USAGE.iter().find(|(usage, _)| usage.starts_with(name));
        Self::Usage(usage.map_or("quit", |(usage, _)| usage))
    }

    pub(super) fn not_a(typed: &str, expected: &'static str) -> Self {
        Self::NotA { text: quoted(typed), expected }
    }
}

impl From<ReadMoveError> for CommandError {
    fn from(error: ReadMoveError) -> Self {
        match error {
            ReadMoveError::Unreadable(text) => Self::Unknown(text),
            other => Self::Reading(other),
        }
    }
}

/// An error's clause as a sentence of its own. A square's name keeps its small letter.
pub fn sentence(clause: impl Display) -> String {
    let clause = clean(&clause.to_string());
    let begins_with_square = clause.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
    format!("{}.", if begins_with_square { clause } else { text::capitalised(&clause) })
}
