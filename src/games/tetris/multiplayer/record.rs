//! A match as it is stored: its set-up, and the inputs of each well of each game.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::state::{FIRST_TO, Match, MatchSetup, PLAYERS};
use crate::game::Record;
use crate::games::tetris::record::{Keyframes, RecordError, Recording};
use crate::games::tetris::recorder::Recorder;
use crate::games::tetris::rules::{GameState, Ms};
use crate::text;

const MAX_NAME_WIDTH: u16 = 20;

#[derive(Debug, thiserror::Error)]
pub enum MatchRecordError {
    #[error("this is not a whole tetris match: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("this tetris match is damaged: its players or its length are out of range")]
    OutOfRange,
    #[error("this tetris match is damaged: game {0} does not follow from the games before it")]
    OutOfOrder(usize),
    #[error("this tetris match is damaged: game {0} has garbage that nobody sent")]
    UnsentGarbage(usize),
    #[error("{cause}, in game {game} of the match")]
    Well { game: usize, cause: RecordError },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRecord {
    #[serde(flatten)]
    setup: MatchSetup,
    /// By game, and then by seat.
    games: Vec<Vec<SideRecord>>,
    is_stopped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SideRecord {
    length: Ms,
    inputs: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_left: bool,
}

impl MatchRecord {
    pub fn of(state: &Match) -> Self {
        let games = state.games().map(|game| {
            let sides = game.sides.iter().map(|side| SideRecord {
                length: side.time(),
                inputs: side.well.recording().inputs().into(),
                has_left: side.has_left,
            });
            sides.collect()
        });
        Self { setup: state.setup.clone(), games: games.collect(), is_stopped: state.is_stopped }
    }

    /// Whether this is a match, as opposed to a game for one player.
    pub fn is(record: &Record) -> bool {
        #[derive(Deserialize)]
        struct Shape {
            games: Option<IgnoredAny>,
        }
        record.read::<Shape>().is_ok_and(|shape| shape.games.is_some())
    }

    /// Reads a record, and validates it by playing every well. The keyframes are by game, and then by seat.
    pub fn open(record: &Record) -> Result<(Match, Vec<Vec<Keyframes>>), MatchRecordError> {
        let Self { mut setup, games, is_stopped } = record.read()?;
        let players = setup.names.len();
        let is_seated = setup.seat.map_or(players == 2, |seat| seat < players);
        let is_in_range = FIRST_TO.contains(&setup.first_to) && PLAYERS.contains(&players) && is_seated;
        if !is_in_range || games.is_empty() || games.iter().any(|sides| sides.len() != players) {
            return Err(MatchRecordError::OutOfRange);
        }
        setup.names.iter_mut().for_each(|name| *name = text::truncate(&text::clean(name), MAX_NAME_WIDTH));
        let (mut state, mut keyframes) = (Match::new(setup), Vec::new());
        for (index, sides) in games.into_iter().enumerate() {
            if index > 0 && !state.start_next_game() {
                return Err(MatchRecordError::OutOfOrder(index + 1));
            }
            keyframes.push(fill_current_game(&mut state, sides)?);
        }
        state.is_stopped = is_stopped;
        Ok((state, keyframes))
    }
}

fn fill_current_game(state: &mut Match, stored: Vec<SideRecord>) -> Result<Vec<Keyframes>, MatchRecordError> {
    let (game, seed) = (state.game_index() + 1, state.setup.seed_of_game(state.game_index()));
    let mut all_keyframes = Vec::new();
    for (side, SideRecord { length, inputs, has_left }) in state.current.sides.iter_mut().zip(stored) {
        if side.has_left && !has_left {
            return Err(MatchRecordError::OutOfOrder(game));
        }
        let (recording, end, keyframes) = Recording::of_match(seed, length, inputs)
            .validate()
            .map_err(|cause| MatchRecordError::Well { game, cause })?;
        (side.well, side.has_left) = (Recorder::resume(recording, end), has_left);
        all_keyframes.push(keyframes);
    }
    let total = |rows: fn(&GameState) -> u64| -> u64 {
        state.current.sides.iter().map(|side| rows(side.well.game())).sum()
    };
    if total(|well| well.rows_received) > total(|well| well.rows_sent) {
        return Err(MatchRecordError::UnsentGarbage(game));
    }
    Ok(all_keyframes)
}
