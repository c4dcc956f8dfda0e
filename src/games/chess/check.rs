//! `arcade chess check`: replays every game of a file and prints a line for each.

use std::io::{Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};

use super::pgn::{ImportError, Reader};
use crate::game::Console;
use crate::text::{clean, shown};

/// Checks `file`, or standard input if that is `-`. It fails if any game does.
pub fn run(file: &Path, console: &mut Console) -> Result<ExitCode> {
    if file == Path::new("-") {
        let name = Path::new("standard input");
        report(Reader::new(&mut *console.input, name), name, console.output)
    } else {
        report(Reader::open(console.platform, file)?, file, console.output)
    }
}

fn report(games: Reader<impl Read>, name: &Path, output: &mut dyn Write) -> Result<ExitCode> {
    let mut games = games.peekable();
    if games.peek().is_none() {
        bail!("{}: {}", shown(name), ImportError::NoGames);
    }
    let mut code = ExitCode::SUCCESS;
    for (number, parsed) in (1u64..).zip(games) {
        let parsed = parsed?;
        if let Some(error) = parsed.error {
            writeln!(output, "{number}\terror\t{}", clean(&error.to_string()))?;
            code = ExitCode::FAILURE;
        } else {
            let (plies, end) =
                (parsed.game.main_line().len(), parsed.game.variant().position_text(&parsed.end));
            writeln!(output, "{number}\t{plies}\t{end}")?;
        }
    }
    Ok(code)
}
