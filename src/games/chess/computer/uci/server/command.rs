//! Parses the arguments of a GUI's commands. Unknown words are skipped, as the protocol asks.

use std::sync::Arc;
use std::time::Duration;

use crate::games::chess::computer::TimeLeft;
use crate::games::chess::computer::time_management::Limits;
use crate::games::chess::rules::{Game, Move, Player, PositionError, ReadMoveError, Variant};

/// A move time is cut short by this, so that the answer arrives within it.
const MOVE_TIME_OVERHEAD: Duration = Duration::from_millis(5);
const MAX_MATE_MOVES: u64 = 40;
pub const NULL_MOVE: &str = "0000";
/// Each of these ends the list of `searchmoves`.
const GO_KEYWORDS: &str = "ponder wtime btime winc binc movestogo depth nodes mate movetime infinite";

/// The words before `separator`, and those after it.
pub fn split_at<'a>(words: &'a [&'a str], separator: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let index = words.iter().position(|&word| word == separator);
    index.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

#[derive(Debug, thiserror::Error)]
pub enum PositionCommandError {
    #[error("a position is startpos or fen")]
    NoStart,
    #[error(transparent)]
    Fen(#[from] PositionError),
    #[error("move {number}: {cause}")]
    Move { number: usize, cause: ReadMoveError },
    #[error("move {0}: a null move cannot answer a check")]
    NullMoveInCheck(usize),
    #[error("the line is too long")]
    TooLong,
}

pub fn parse_position(variant: Arc<Variant>, words: &[&str]) -> Result<Game, PositionCommandError> {
    let (start, moves) = split_at(words, "moves");
    let start = match split_at(start, "fen") {
        (_, fen @ [_, ..]) => variant.read_position(&fen.join(" "))?,
        (words, _) if words.contains(&"startpos") => variant.start(),
        _ => return Err(PositionCommandError::NoStart),
    };
    let mut game = Game::new(Arc::clone(&variant), start);
    for (text, number) in moves.iter().zip(1..) {
        if *text == NULL_MOVE {
            if variant.is_in_check(game.position(), game.position().turn()) {
                return Err(PositionCommandError::NullMoveInCheck(number));
            }
            // No repetition reaches across a null move, so the moves before it can be dropped.
            game = Game::new(Arc::clone(&variant), variant.after(game.position(), Move::PASS));
            continue;
        }
        let played = variant.read_recorded_move(game.position(), text);
        let played = played.and_then(|played| Ok(game.play_past_draws(played)?));
        played.map_err(|cause| PositionCommandError::Move { number, cause })?;
    }
    Ok(game)
}

/// Why a `go` has nothing to search.
#[derive(Debug, thiserror::Error)]
pub enum GoError {
    #[error("the last position was refused")]
    NoPosition,
    #[error("none of the searchmoves is legal")]
    NoLegalSearchMove,
}

pub struct Go {
    pub game: Game,
    pub limits: Limits,
    pub search_moves: Vec<Move>,
}

impl Go {
    pub fn parse(game: Option<&Game>, words: &[&str]) -> Result<Self, GoError> {
        let game = game.ok_or(GoError::NoPosition)?;
        let number = |label| {
            let text = split_at(words, label).1.first()?;
            text.parse::<i128>().ok().map(|number| number.clamp(0, u64::MAX.into()) as u64)
        };
        let time = |label| number(label).map(Duration::from_millis);
        let mut limits = Limits {
            depth: number("depth").map_or(u8::MAX, |depth| depth.clamp(1, u8::MAX.into()) as u8),
            nodes: number("nodes").unwrap_or(u64::MAX),
            mate_moves: number("mate").map_or(0, |moves| moves.min(MAX_MATE_MOVES) as u8),
            stops_without_mate: number("mate").is_some() && !words.contains(&"infinite"),
            ..Limits::NONE
        };
        if let Some(time) = time("movetime") {
            limits = limits.with_hard_time(time.saturating_sub(MOVE_TIME_OVERHEAD));
        }
        let [clock, increment] =
            if game.position().turn() == Player::First { ["wtime", "winc"] } else { ["btime", "binc"] };
        if let Some(remaining) = time(clock) {
            let moves_to_go = number("movestogo").and_then(|moves| moves.try_into().ok());
            let clock = TimeLeft { remaining, increment: time(increment).unwrap_or_default() };
            limits = limits.with_clock(clock, moves_to_go.filter(|&moves| moves > 0));
        }
        Ok(Self { game: game.clone(), limits, search_moves: parse_search_moves(game, words)? })
    }
}

/// Skips any word that is not a legal move. An empty list restricts nothing.
fn parse_search_moves(game: &Game, words: &[&str]) -> Result<Vec<Move>, GoError> {
    let is_keyword = |word: &&str| GO_KEYWORDS.split(' ').any(|keyword| keyword == *word);
    let listed = split_at(words, "searchmoves").1.split(is_keyword).next().unwrap_or_default();
    let read = |text: &&str| game.variant().read_recorded_move(game.position(), text).ok();
    let moves: Vec<_> = listed.iter().filter_map(read).collect();
    if moves.is_empty() && !listed.is_empty() { Err(GoError::NoLegalSearchMove) } else { Ok(moves) }
}
