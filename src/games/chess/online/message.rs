//! What a player sends. This is a released format; `tests/samples/2/chess/friends-round.json` has one of each kind.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::chess::matches::OfferKind;
use crate::games::chess::rules::{CastlingStyle, Game, Move};

/// Names the position that the sender saw. A later position has a greater number, also after a takeback.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TurnNumber {
    pub takebacks: u32,
    pub ply: usize,
}

/// The host also sends the computer's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Move {
        turn: TurnNumber,
        /// In coordinates, with castling as king to rook.
        played: String,
        /// Since the mover saw the position.
        think_ms: u64,
    },
    ClaimDraw {
        turn: TurnNumber,
        /// The move that brings the draw about, if the position does not.
        played: Option<String>,
        think_ms: u64,
    },
    Offer {
        turn: TurnNumber,
        kind: OfferKind,
    },
    /// A round's offers are counted from 1.
    Answer {
        offer: u32,
        accepts: bool,
    },
    /// From the host only.
    ComputerAnswer {
        offer: u32,
        accepts: bool,
    },
    Resign,
    /// From the host only: the mover's time has run out.
    Flag {
        turn: TurnNumber,
    },
}

impl Message {
    /// `game` has the position of `turn`, and may have gone on from it.
    pub fn of_move(game: &Game, turn: TurnNumber, played: Move, think_time: Duration) -> Self {
        Self::Move { turn, played: move_text(game, turn, played), think_ms: think_time.as_millis() as u64 }
    }

    pub fn of_claim(game: &Game, turn: TurnNumber, played: Option<Move>, think_time: Duration) -> Self {
        let played = played.map(|played| move_text(game, turn, played));
        Self::ClaimDraw { turn, played, think_ms: think_time.as_millis() as u64 }
    }
}

fn move_text(game: &Game, turn: TurnNumber, played: Move) -> String {
    game.variant().uci_text(&game.positions()[turn.ply], played, CastlingStyle::KingToRook)
}
