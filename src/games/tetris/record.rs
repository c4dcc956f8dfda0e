//! A game as it is stored: its set-up, and its inputs as one short string.
//!
//! Each input is the milliseconds since the one before (left out if none) and a sign from [`SIGNS`].
//! A `*` before the sign makes it the bot's move, and `(167,33,20)` sets DAS, ARR and SDF, where an SDF
//! of 0 is instant.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::rules::{Handling, HeldKey, Input, Mode, Move, Ms, Round, Side, SoftDrop, Turn};
use crate::game::Record;

/// A thousand hours.
const LONGEST_GAME: Ms = 3_600_000_000;
const BOT_MARK: char = '*';

const SIGNS: [(char, Input); 17] = [
    ('l', Input::Tap(Move::Shift(Side::Left))),
    ('r', Input::Tap(Move::Shift(Side::Right))),
    ('d', Input::Tap(Move::Down)),
    ('c', Input::Tap(Move::Turn(Turn::Clockwise))),
    ('a', Input::Tap(Move::Turn(Turn::Anticlockwise))),
    ('f', Input::Tap(Move::Turn(Turn::Half))),
    ('x', Input::Tap(Move::Drop)),
    ('h', Input::Tap(Move::Hold)),
    ('L', Input::Press(HeldKey::Shift(Side::Left))),
    ('R', Input::Press(HeldKey::Shift(Side::Right))),
    ('D', Input::Press(HeldKey::Down)),
    ('<', Input::Release(HeldKey::Shift(Side::Left))),
    ('>', Input::Release(HeldKey::Shift(Side::Right))),
    ('^', Input::Release(HeldKey::Down)),
    ('.', Input::ReleaseAll),
    ('!', Input::Charge),
    ('?', Input::ToggleCoach),
];

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("this is not a whole tetris game: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("this tetris game is damaged: its level or its length is out of range")]
    OutOfRange,
    #[error("this tetris game is damaged: its inputs cannot be read from character {0}")]
    Unreadable(usize),
    #[error("this tetris game is damaged: the input at character {0} is against the rules")]
    Illegal(usize),
    #[error("this tetris game is damaged: it does not last as long as it says")]
    WrongLength,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub mode: Mode,
    pub seed: u64,
    pub seed_was_chosen: bool,
    /// The time played.
    pub length: Ms,
    inputs: String,
}

/// A place in a [`Log`]'s inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    offset: usize,
    /// The time of the input before it.
    time: Ms,
}

/// A log being played through the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    pub round: Round,
    pub mark: Mark,
}

impl Log {
    pub fn new(mode: Mode, seed: u64, seed_was_chosen: bool) -> Self {
        Self { mode, seed, seed_was_chosen, length: 0, inputs: String::new() }
    }

    /// Reads a record and plays it to its end, which proves it sound.
    pub fn open(record: &Record) -> Result<(Self, Playback), RecordError> {
        let log: Self = record.read()?;
        if !log.mode.is_valid() || log.length > LONGEST_GAME {
            return Err(RecordError::OutOfRange);
        }
        let mut playback = Playback::new(&log);
        playback.advance(&log, log.length)?;
        if playback.mark.offset < log.inputs.len() || playback.round.now() != log.length {
            return Err(RecordError::WrongLength);
        }
        Ok((log, playback))
    }

    /// Adds an input at `end`, which moves on past it.
    pub fn append(&mut self, end: &mut Mark, time: Ms, input: Input) {
        let sign = |input| SIGNS.iter().find(|&&(_, known)| known == input).map(|&(sign, _)| sign);
        // Writing to a string cannot fail.
        if time > end.time {
            let _ = write!(self.inputs, "{}", time - end.time);
        }
        match input {
            Input::Tune(Handling { das, arr, soft_drop }) => {
                let factor = if let SoftDrop::Times(factor) = soft_drop { factor } else { 0 };
                let _ = write!(self.inputs, "({das},{arr},{factor})");
            }
            Input::Bot(action) => self.inputs.extend([BOT_MARK].into_iter().chain(sign(Input::Tap(action)))),
            _ => self.inputs.extend(sign(input)),
        }
        *end = Mark { offset: self.inputs.len(), time };
    }

    /// The input at `mark` and the mark after it, or `None` at the end.
    fn read(&self, mark: Mark) -> Result<Option<(Input, Mark)>, RecordError> {
        let text = &self.inputs[mark.offset..];
        if text.is_empty() {
            return Ok(None);
        }
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let wait = if digits.is_empty() { Some(0) } else { digits.parse::<u32>().ok() };
        let (wait, (input, rest)) =
            wait.zip(parse_input(rest)).ok_or(RecordError::Unreadable(mark.offset + 1))?;
        Ok(Some((input, Mark { offset: self.inputs.len() - rest.len(), time: mark.time + Ms::from(wait) })))
    }
}

/// The input that `text` starts with, and the text after it.
fn parse_input(text: &str) -> Option<(Input, &str)> {
    if let Some(text) = text.strip_prefix('(') {
        let (numbers, rest) = text.split_once(')')?;
        let numbers: Vec<u32> =
            numbers.splitn(3, ',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [das, arr, factor] = numbers[..] else { return None };
        let soft_drop = if factor == 0 { SoftDrop::Instant } else { SoftDrop::Times(factor) };
        return Some((Input::Tune(Handling { das, arr, soft_drop }), rest));
    }
    let by_bot = text.strip_prefix(BOT_MARK);
    let text = by_bot.unwrap_or(text);
    let (input, rest) = SIGNS.iter().find_map(|&(sign, input)| Some((input, text.strip_prefix(sign)?)))?;
    match (input, by_bot) {
        (_, None) => Some((input, rest)),
        (Input::Tap(action), Some(_)) => Some((Input::Bot(action), rest)),
        _ => None,
    }
}

impl Playback {
    pub fn new(log: &Log) -> Self {
        Self { round: Round::new(log.mode, log.seed), mark: Mark::default() }
    }

    /// Plays on to `time`.
    pub fn advance(&mut self, log: &Log, time: Ms) -> Result<(), RecordError> {
        while let Some((input, after)) = log.read(self.mark)?.filter(|(_, after)| after.time <= time) {
            self.round.advance(after.time);
            if !self.round.allows(input) {
                return Err(RecordError::Illegal(self.mark.offset + 1));
            }
            self.round.apply(input);
            self.mark = after;
        }
        self.round.advance(time);
        Ok(())
    }

    /// When something next happens.
    pub fn next_due(&self, log: &Log) -> Option<Ms> {
        let input = log.read(self.mark).ok().flatten().map(|(_, after)| after.time);
        input.into_iter().chain(self.round.next_due()).min()
    }
}

#[cfg(test)]
mod tests;
