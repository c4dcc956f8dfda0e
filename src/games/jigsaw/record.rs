//! The stored form of a game: its set-up and its moves, which loading replays through the rules.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rules::puzzle::{Hint, InvalidSpec, Puzzle, PuzzleSpec};
use super::rules::{AnyGame, AnyMove, MoveError, Shape, blocks, classic, daily, puzzle};
use super::screen::{Clock, Selection};

/// Enough for days of play, and still quick to replay.
const MAX_MOVES: usize = 100_000;

/// Why a record cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("this is no jigsaw game: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("this game has more than {MAX_MOVES} moves")]
    TooLong,
    #[error("move {number} of this game breaks the rules: {error}")]
    Move { number: usize, error: MoveError },
    #[error("this puzzle is damaged: {0}")]
    Spec(#[from] InvalidSpec),
    #[error("the selected piece does not belong to this game")]
    Selection,
    #[error("this game is finished but has no time")]
    Clock,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub game: SavedGame,
    #[serde(rename = "sitting")]
    pub ui: SavedUi,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedGame {
    Classic { seed: u64, moves: Vec<classic::Move> },
    Blocks { seed: u64, moves: Vec<blocks::Move> },
    DailyBlocks { date: Date, moves: Vec<blocks::Move> },
    Puzzle(SavedPuzzle),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedPuzzle {
    /// Only a daily puzzle has one.
    pub date: Option<Date>,
    #[serde(rename = "deal")]
    pub spec: PuzzleSpec,
    pub moves: Vec<puzzle::Move>,
    #[serde(rename = "facing")]
    pub orientations: Vec<Shape>,
    #[serde(rename = "hints")]
    pub hints_used: u32,
    #[serde(rename = "advice")]
    pub hint: Option<Hint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<SavedLevel>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SavedLevel {
    pub number: usize,
    /// Whether Show solution has finished it.
    #[serde(rename = "revealed")]
    pub was_revealed: bool,
}

/// The state of the screen that is saved with the moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SavedUi {
    /// `None` selects the first piece in the tray.
    #[serde(rename = "hand")]
    pub selection: Option<Selection>,
    pub clock: Clock,
    pub chosen_seed: bool,
}

impl SavedGame {
    /// The game before its first move, and its moves, which have been checked by the rules.
    pub fn start_and_moves(self) -> Result<(AnyGame, Vec<AnyMove>), RecordError> {
        let (start, moves): (_, Vec<_>) = match self {
            Self::Classic { seed, moves } => (
                AnyGame::Classic(classic::Classic::new(seed)),
                moves.into_iter().map(AnyMove::Classic).collect(),
            ),
            Self::Blocks { seed, moves } => (
                AnyGame::Blocks(blocks::Blocks::new(seed).into()),
                moves.into_iter().map(AnyMove::Blocks).collect(),
            ),
            Self::DailyBlocks { date, moves } => (
                AnyGame::Blocks(blocks::Blocks::daily(daily::seed_for(date)).into()),
                moves.into_iter().map(AnyMove::Blocks).collect(),
            ),
            Self::Puzzle(SavedPuzzle { spec, moves, .. }) => {
                spec.check()?;
                (AnyGame::Puzzle(Puzzle::new(spec)), moves.into_iter().map(AnyMove::Puzzle).collect())
            }
        };
        let mut game = start.clone();
        replay(&moves, |next| game.play(next))?;
        Ok((start, moves))
    }
}

impl SavedPuzzle {
    pub fn start(spec: PuzzleSpec, date: Option<Date>, level: Option<usize>) -> SavedGame {
        let orientations = spec.pieces.clone();
        let level = level.map(|number| SavedLevel { number, was_revealed: false });
        SavedGame::Puzzle(Self {
            date,
            spec,
            moves: Vec::new(),
            orientations,
            hints_used: 0,
            hint: None,
            level,
        })
    }
}

pub fn replay<M: Copy>(
    moves: &[M],
    mut play: impl FnMut(M) -> Result<(), MoveError>,
) -> Result<(), RecordError> {
    if moves.len() > MAX_MOVES {
        return Err(RecordError::TooLong);
    }
    (1..)
        .zip(moves)
        .try_for_each(|(number, &next)| play(next).map_err(|error| RecordError::Move { number, error }))
}
