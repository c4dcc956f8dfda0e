//! `--plain`: a round in lines of text, for pipes and screen readers.

use std::io::{self, BufRead, Write};

use super::help::COMMANDS;
use super::rules::{Command, Move, MoveError, Round, typed};
use crate::files::typed_lines;

pub fn play(
    mut round: Round,
    category: Option<&str>,
    input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    writeln!(output, "{round}")?;
    let category = category.map(|category| format!("Category: {category}\n")).unwrap_or_default();
    let mut lines = typed_lines(input);
    while !round.is_over() {
        output.flush()?;
        let Some(line) = lines.next() else { return Ok(()) };
        let command = match line? {
            Ok(text) => typed::command(&text, &round).map_err(|error| error.to_string()),
            Err(reason) => Err(reason.into()),
        };
        let answer = match command {
            Ok(Command::TryLetter(letter)) => guess(&mut round, &Move::Letter(letter)),
            Ok(Command::TryWord(word)) => guess(&mut round, &Move::Word(word)),
            Ok(Command::Info) => format!("{round}\n{category}{}", round.guess_summary()),
            Ok(Command::Help) => {
                COMMANDS.map(|(command, meaning)| format!("{command}: {meaning}")).join("\n")
            }
            Ok(Command::Quit) => return Ok(()),
            Err(message) => message,
        };
        writeln!(output, "{answer}")?;
    }
    if let Some(candidate_history) = round.candidate_history() {
        writeln!(output, "{candidate_history}")?;
    }
    output.flush()
}

fn guess(round: &mut Round, guess: &Move) -> String {
    match round.play(guess) {
        Ok(true) => format!("A hit!\n{round}"),
        Ok(false) => format!("A miss.\n{round}"),
        // The usual message advises clicking a letter.
        Err(MoveError::OtherScript(script)) => {
            format!("This word is in {script}. Switch your keyboard layout.")
        }
        Err(error) => error.to_string(),
    }
}
