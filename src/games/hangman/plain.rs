//! `--plain`: a round in lines of text, for pipes and screen readers.

use std::io::{self, BufRead, Read, Write};

use super::help::COMMANDS;
use super::rules::{Command, Move, Round, typed};

const LONGEST_LINE: usize = 4096;

enum Line {
    Text(String),
    Unusable(&'static str),
    End,
}

pub fn play(
    mut round: Round,
    category: Option<&str>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    writeln!(output, "{round}")?;
    while !round.is_over() {
        output.flush()?;
        let command = match read_line(&mut input)? {
            Line::Text(text) => typed::command(&text, &round).map_err(|error| error.to_string()),
            Line::Unusable(reason) => Err(reason.into()),
            Line::End => return Ok(()),
        };
        let answer = match command {
            Ok(Command::TryLetter(letter)) => guess(&mut round, &Move::Letter(letter)),
            Ok(Command::TryWord(word)) => guess(&mut round, &Move::Word(word)),
            Ok(Command::Info) => info(&round, category),
            Ok(Command::Help) => {
                COMMANDS.map(|(command, meaning)| format!("{command}: {meaning}")).join("\n")
            }
            Ok(Command::Quit) => return Ok(()),
            Err(complaint) => complaint,
        };
        writeln!(output, "{answer}")?;
    }
    if let Some(confession) = round.confession() {
        writeln!(output, "{confession}")?;
    }
    output.flush()
}

fn guess(round: &mut Round, guess: &Move) -> String {
    match round.play(guess) {
        Ok(true) => format!("A hit!\n{round}"),
        Ok(false) => format!("A miss.\n{round}"),
        Err(refusal) => refusal.to_string(),
    }
}

fn info(round: &Round, category: Option<&str>) -> String {
    let category = category.map(|category| format!("Category: {category}\n")).unwrap_or_default();
    format!("{round}\n{category}{}", round.info())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Line::End);
    }
    if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Line::Unusable("That line is too long."));
    }
    Ok(match std::str::from_utf8(&bytes) {
        Ok(text) => Line::Text(text.trim_start_matches('\u{feff}').into()),
        Err(_) => Line::Unusable("That line is not valid UTF-8."),
    })
}
