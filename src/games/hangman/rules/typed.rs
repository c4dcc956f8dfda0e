//! Parses a typed line in the context of a round.

use super::command::Command;
use super::game::GameError;
use super::letters::normalised;
use super::round::{MoveError, Round};

/// How to read text that is both a command and as long as the word, such as `quit`.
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
    Ok(if is_phrase && has_word_length(&rest, round) { Command::TryWord(rest) } else { command })
}

/// Reads the screen's line, which also takes a bare word or letter. A bare word in the wrong keyboard layout is
/// refused, so that it costs nothing.
pub fn line(text: &str, prefer: Prefer, round: &Round) -> Result<Command, MoveError> {
    let text = normalised(text.trim());
    match command(&text, round) {
        Ok(guess @ (Command::TryLetter(_) | Command::TryWord(_))) => Ok(guess),
        Ok(other) if prefer == Prefer::Command || !has_word_length(&text, round) => Ok(other),
        _ if has_word_length(&text, round) => {
            round.check_letters(&text).map(|()| Command::TryWord(text.into()))
        }
        _ => text.parse().map(Command::TryLetter).map_err(|_| MoveError::WrongLength(round.length())),
    }
}

fn has_word_length(text: &str, round: &Round) -> bool {
    round.alphabet().language.keys(text).count() == round.length()
}
