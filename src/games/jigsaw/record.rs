//! A game as it is stored: its deal and its moves, which are played again through the rules.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rules::puzzle::{Advice, BadDeal, Deal};
use super::rules::{Refusal, Shape, blocks, classic, puzzle};
use super::screen::{Clock, Hand};

/// Days of play, and still quick to replay.
const MAX_MOVES: usize = 100_000;

/// Why a record cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("this is no jigsaw game: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("this game has more than {MAX_MOVES} moves")]
    TooLong,
    #[error("move {number} of this game breaks the rules: {refusal}")]
    Move { number: usize, refusal: Refusal },
    #[error("this puzzle is damaged: {0}")]
    Deal(#[from] BadDeal),
    #[error("the selected piece does not belong to this game")]
    Hand,
    #[error("this game is finished but has no time")]
    Clock,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub game: SavedGame,
    pub sitting: Sitting,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedGame {
    Classic { seed: u64, moves: Vec<classic::Move> },
    Blocks { seed: u64, moves: Vec<blocks::Move> },
    Puzzle(SavedPuzzle),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedPuzzle {
    /// Only a daily puzzle has one.
    pub date: Option<Date>,
    pub deal: Deal,
    pub moves: Vec<puzzle::Move>,
    pub facing: Vec<Shape>,
    pub hints: u32,
    pub advice: Option<Advice>,
}

/// What there is to a game besides its moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Sitting {
    /// The first piece, if none is given.
    pub hand: Option<Hand>,
    pub clock: Clock,
    pub chosen_seed: bool,
}

impl SavedPuzzle {
    pub fn unplayed(deal: Deal, date: Option<Date>) -> Self {
        Self { date, facing: deal.pieces.clone(), deal, moves: Vec::new(), hints: 0, advice: None }
    }
}

pub fn replay<M: Copy>(moves: &[M], mut play: impl FnMut(M) -> Result<(), Refusal>) -> Result<(), Damage> {
    if moves.len() > MAX_MOVES {
        return Err(Damage::TooLong);
    }
    (1..)
        .zip(moves)
        .try_for_each(|(number, &next)| play(next).map_err(|refusal| Damage::Move { number, refusal }))
}
