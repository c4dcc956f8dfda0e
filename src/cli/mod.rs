//! The command line: what it asks for, and the commands that print instead of opening the screen.

mod arguments;
mod scores;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::ArgMatches;
use clap::parser::ValueSource;

use crate::app::{self, AppContext, Environment, Mailbox, Opening};
use crate::game::{Console, Game, Launch, UsageError};
use crate::games;
use crate::text::clean;

const WRONG_ARGUMENT: u8 = 2;

pub struct Streams<'a> {
    pub input: &'a mut (dyn BufRead + Send),
    pub output: &'a mut (dyn Write + Send),
    pub errors: &'a mut dyn Write,
}

pub enum Decision {
    Exit(ExitCode),
    Open(Opening),
}

pub fn run() -> ExitCode {
    let (mut input, mut output, mut errors) =
        (BufReader::new(io::stdin()), BufWriter::new(io::stdout()), io::stderr());
    let mut streams = Streams { input: &mut input, output: &mut output, errors: &mut errors };
    let result = carry_out(&mut streams);
    let flushed = streams.output.flush();
    result.and_then(|code| Ok(flushed.map(|()| code)?)).unwrap_or_else(|error| fail(&error, streams.errors))
}

fn carry_out(streams: &mut Streams) -> Result<ExitCode> {
    let mailbox = Mailbox::default();
    let mut shell = AppContext::new(games::ALL, Environment::of_this_machine(), mailbox.wake());
    let (code, notices) = match decide(std::env::args_os().collect(), &mut shell, streams)? {
        Decision::Open(opening) => (ExitCode::SUCCESS, app::run(shell, opening, mailbox)?),
        Decision::Exit(code) => {
            shell.store.flush();
            (code, shell.take_notices())
        }
    };
    for notice in notices {
        // The terminal may be gone by now.
        let _ = writeln!(streams.errors, "arcade: {notice}");
    }
    Ok(code)
}

fn fail(error: &anyhow::Error, errors: &mut dyn Write) -> ExitCode {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message: Vec<_> = format!("{error:#}").lines().map(clean).collect();
    let _ = writeln!(errors, "arcade: {}", message.join("\n"));
    if error.is::<UsageError>() { ExitCode::from(WRONG_ARGUMENT) } else { ExitCode::FAILURE }
}

/// Runs a command that prints, or says where the screen should open.
pub fn decide(words: Vec<OsString>, shell: &mut AppContext, streams: &mut Streams) -> Result<Decision> {
    if words.len() < 2 {
        return Ok(Decision::Open(Opening::Menu));
    }
    let mut command = arguments::command(shell.games);
    let matches = match command.try_get_matches_from_mut(&words) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(arguments::explain(&error, &command, &words).into()),
        Err(help) => {
            write!(streams.output, "{help}")?;
            return Ok(Decision::Exit(ExitCode::SUCCESS));
        }
    };
    if let Some(theme) = matches.get_one::<String>("theme") {
        let number =
            shell.preferences.themes.find(theme).ok_or_else(|| unknown_theme_or_game(theme, shell))?;
        shell.try_theme(number);
    }
    let Some((name, arguments)) = matches.subcommand() else { return Ok(Decision::Open(Opening::Menu)) };
    if let Some(game) = shell.game(name) {
        return launch(game, arguments, shell, streams);
    }
    match name {
        "replay" => {
            let file: PathBuf = arguments.get_one("file").cloned().unwrap_or_default();
            return Opening::replay(&file, shell).map(Decision::Open);
        }
        "scores" => scores::print(arguments, shell, streams.output)?,
        "themes" => print_themes(shell, streams.output)?,
        "completions" => arguments::print_completions(arguments, command, streams.output)?,
        _ => arguments::print_manual(command, streams.output)?,
    }
    Ok(Decision::Exit(ExitCode::SUCCESS))
}

fn launch(
    game: &'static dyn Game,
    arguments: &ArgMatches,
    shell: &mut AppContext,
    streams: &mut Streams,
) -> Result<Decision> {
    let was_given = |id: &clap::Id| arguments.value_source(id.as_str()) == Some(ValueSource::CommandLine);
    if arguments.subcommand().is_none() && !arguments.ids().any(was_given) {
        return Ok(Decision::Open(Opening::Continue(game)));
    }
    let mut cx = shell.context(game);
    let Streams { input, output, errors } = streams;
    let mode = arguments.get_one::<String>("mode").map(|mode| mode.to_lowercase());
    let launch = game.launch(
        mode.as_deref(),
        arguments,
        &mut Console { input, output, errors, cx: &mut cx, platform: &crate::platform::System },
    );
    shell.serve(game, &mut cx);
    Ok(match launch? {
        Launch::Done(code) => Decision::Exit(code),
        Launch::Start(setup) => Decision::Open(Opening::Start(game, setup)),
    })
}

fn print_themes(shell: &AppContext, output: &mut dyn Write) -> io::Result<()> {
    shell
        .preferences
        .themes
        .names()
        .enumerate()
        .try_for_each(|(number, name)| writeln!(output, "{number} {name}"))
}

fn unknown_theme_or_game(word: &str, shell: &AppContext) -> UsageError {
    let themes =
        shell.preferences.themes.names().enumerate().map(|(number, name)| format!("{number} {name}"));
    let games: Vec<_> = shell.games.iter().map(|game| game.info().id).collect();
    UsageError(format!(
        "\"{word}\" is no theme or game. The themes are {}. The games are {}.",
        themes.collect::<Vec<_>>().join(", "),
        games.join(", ")
    ))
}
