//! What a typed line means in a round.

use super::command::Command;
use super::game::GameError;
use super::letters::normalised;
use super::round::{Refusal, Round};

/// What wins where a text could be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    Word,
    Command,
}

/// Reads a command. After `try word`, a phrase may be given whole.
pub fn command(text: &str, round: &Round) -> Result<Command, GameError> {
    let text = normalised(text);
    let command = text.parse()?;
    let rest = text.split_whitespace().skip(2).collect::<Vec<_>>().join(" ");
    let is_phrase = matches!(command, Command::TryWord(_)) && round.word().contains(char::is_whitespace);
    Ok(if is_phrase && fits(&rest, round) { Command::TryWord(rest) } else { command })
}

/// Reads the screen's line, which also takes a bare word or letter.
pub fn line(text: &str, prefer: Prefer, round: &Round) -> Result<Command, Refusal> {
    let text = normalised(text.trim());
    match command(&text, round) {
        Ok(guess @ (Command::TryLetter(_) | Command::TryWord(_))) => Ok(guess),
        Ok(other) if prefer == Prefer::Command || !fits(&text, round) => Ok(other),
        _ if fits(&text, round) => Ok(Command::TryWord(text.into())),
        _ => text.parse().map(Command::TryLetter).map_err(|_| Refusal::WrongLength(round.length())),
    }
}

fn fits(text: &str, round: &Round) -> bool {
    round.alphabet().language.keys(text).count() == round.length()
}
